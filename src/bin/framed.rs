//! A shared review or a puzzle in a frame. It runs alone, in place of the light and the heavy binary.

fn main() {
    #[cfg(target_arch = "wasm32")]
    blunderscope::start_framed();
}
