//! Files and text that the user hands to the page.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

/// `None` for a file that has gone, or for a folder.
pub(crate) async fn bytes(file: &File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

pub(crate) fn listed(list: Option<FileList>) -> Vec<File> {
    let all = |list: FileList| {
        (0..list.length())
            .filter_map(|index| list.get(index))
            .collect()
    };
    list.map(all).unwrap_or_default()
}

/// What was dropped or pasted.
pub(crate) enum Transferred {
    Files(Vec<File>),
    Text(String),
}

impl Transferred {
    pub(crate) fn over(transfer: &DataTransfer) -> Option<Self> {
        let files = listed(transfer.files());
        if !files.is_empty() {
            return Some(Self::Files(files));
        }
        let text = transfer.get_data("text/plain").ok()?;
        (!text.trim().is_empty()).then_some(Self::Text(text))
    }
}
