//! A shared review or a puzzle in a frame. It runs alone, in place of the other two binaries.

fn main() {
    #[cfg(target_arch = "wasm32")]
    blunderscope::start_framed();
}
