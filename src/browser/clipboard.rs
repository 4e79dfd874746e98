//! Copying text.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Whether the browser allowed it. A page served over plain HTTP has no clipboard.
pub(crate) async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
