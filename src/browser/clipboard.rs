//! Copying text.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use crate::base::text;

/// Whether the browser allowed it. Otherwise, as on a page served over plain HTTP, the text is
/// shown to be copied by hand.
pub(crate) async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    let is_copied =
        !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok();
    if !is_copied {
        _ = window().prompt_with_message_and_default(text::widget::copy_by_hand(), text);
    }
    is_copied
}
