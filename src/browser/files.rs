//! Files and text that the user hands to the page.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

use crate::{
    app::platform::file::NamedText,
    base::text,
    chess::{
        game::problem::Problem,
        pgn::{self, archive},
    },
};

#[wasm_bindgen]
extern "C" {
    /// From `src/js/boot.js`. It fetches the decoder binary.
    #[wasm_bindgen(js_name = runDecoder)]
    fn run_decoder(bytes: Uint8Array) -> Promise;
}

/// The text of a file of games in any encoding, or that of each file in an archive.
pub(crate) async fn texts(file: &File) -> Result<Vec<NamedText>, Problem> {
    pgn::check_size(file.size() as u64)?;
    let bytes = bytes(file).await;
    let bytes = bytes.ok_or_else(|| Problem::of_file(text::format::unreadable()))?;
    pgn::check_format(&bytes)?;
    let decoding = match String::from_utf8(bytes) {
        Ok(text) if !archive::is_archive(text.as_bytes()) => {
            return Ok(vec![(String::new(), Ok(text))]);
        }
        Ok(text) => run_decoder(text.as_bytes().into()),
        Err(error) => run_decoder(error.as_bytes().into()),
    };
    let answer = JsFuture::from(decoding).await;
    let answer = answer.map_err(|_| Problem::of_file(text::format::decoder_not_downloaded()))?;
    let named = |strings: &[JsValue]| {
        let [name, text, error] = [0, 1, 2].map(|nth| strings.get(nth)?.as_string());
        let error = error
            .filter(|key| !key.is_empty())
            .map(|key| pgn::archive_problem(&key));
        Some((name?, error.map_or(Ok(text?), Err)))
    };
    Ok(Array::from(&answer)
        .to_vec()
        .chunks(3)
        .filter_map(named)
        .collect())
}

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
