//! The shell and the calculators: all that a first visit or a calculator embed downloads.

fn main() {
    #[cfg(target_arch = "wasm32")]
    blunderscope::start_light();
}

/// For `build/finish.js`.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = drawHomePage)]
pub fn draw_home_page() -> Vec<String> {
    blunderscope::draw_home_page()
}
