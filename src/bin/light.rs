//! The shell and the calculators: all that a first visit or a calculator embed downloads.

fn main() {
    #[cfg(target_arch = "wasm32")]
    blunderscope::start_light();
}
