//! Saving a file to the user's device.

use std::time::Duration;

use js_sys::Array;
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// Safari reads the blob only once the user has agreed to the download.
const KEEP_FOR: Duration = Duration::from_secs(120);

pub(crate) fn save_text(name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    if let Ok(blob) = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options) {
        save_blob(name, &blob);
    }
}

pub(crate) fn save_blob(name: &str, blob: &Blob) {
    let (Ok(url), Ok(link)) = (
        Url::create_object_url_with_blob(blob),
        document().create_element("a"),
    ) else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), KEEP_FOR);
}
