//! A set of homework, to solve or to print. It runs alone, in place of the light and the heavy binary.

fn main() {
    #[cfg(target_arch = "wasm32")]
    blunderscope::start_homework();
}
