//! Saving a file to the user's device.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use crate::app::platform::file::{FileFormat, OutputFile};

/// Safari reads the blob only once the user has agreed to the download.
const KEEP_FOR: Duration = Duration::from_secs(120);

/// A long text, handed to the browser a piece at a time so that no one step stalls the page.
#[derive(Default)]
pub(crate) struct TextFile(Array);

impl OutputFile for TextFile {
    fn push(&self, text: &str) {
        let bytes = Uint8Array::from(text.as_bytes());
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&bytes));
        self.0
            .push(&blob.map_or_else(|_| bytes.into(), JsValue::from));
    }

    fn save(&self, name: &str, format: FileFormat) {
        let options = BlobPropertyBag::new();
        options.set_type(format.media_type());
        if let Ok(blob) = Blob::new_with_blob_sequence_and_options(&self.0, &options) {
            save_blob(name, &blob);
        }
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
