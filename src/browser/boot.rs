//! What `src/js/boot.js` does for the light binary.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// The element that the shell keeps for the heavy binary to draw into.
pub(crate) const HEAVY_ROOT: &str = "heavy";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadHeavy)]
    fn start_heavy() -> js_sys::Promise;

    /// Notes the settings on the page's root again.
    #[wasm_bindgen(js_name = applyLook)]
    pub(crate) fn apply_look();

    /// Fetches the chosen piece set, and from then on any other that is chosen.
    #[wasm_bindgen(js_name = loadPieces)]
    pub(crate) fn load_pieces();

    /// Sends again each event that came while the drawn page was not yet live.
    #[wasm_bindgen(js_name = replayEvents)]
    pub(crate) fn replay_events();
}

/// Whether it has arrived and started. It is fetched once.
pub(crate) async fn load_heavy() -> bool {
    JsFuture::from(start_heavy()).await.is_ok()
}
