//! Fetching the heavy binary, which then draws into the shell.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// The element that the shell keeps for it.
pub(crate) const HEAVY_ROOT: &str = "heavy";

#[wasm_bindgen]
extern "C" {
    /// From `src/js/boot.js`.
    #[wasm_bindgen(js_name = loadHeavy)]
    fn load_heavy() -> js_sys::Promise;
}

/// Whether it arrived and started.
pub(crate) async fn load() -> bool {
    JsFuture::from(load_heavy()).await.is_ok()
}
