//! Bytes as the text of an address's fragment: `v2.` or the like, the packed bytes, and `.z`.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::error::LinkError;

/// Closes the fragment, so that one that was cut short can be told from one that was altered.
const END: &str = ".z";

pub(super) const MAX_CHARACTERS: usize = 200_000;
pub(super) const MAX_BYTES: usize = 1 << 20;

/// One kind of link.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    pub(crate) letter: char,
    /// The one that is written. Every earlier one is read too.
    pub(crate) version: u32,
}

impl Envelope {
    pub(crate) fn seal(self, bytes: &[u8]) -> String {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 10);
        let text = URL_SAFE_NO_PAD.encode(packed);
        format!("{}{}.{text}{END}", self.letter, self.version)
    }

    pub(crate) fn unseal(self, fragment: &str) -> Result<Vec<u8>, LinkError> {
        let fragment = fragment.trim().trim_start_matches('#');
        if fragment.len() > MAX_CHARACTERS {
            return Err(LinkError::Oversized);
        }
        let rest = fragment
            .strip_prefix(self.letter)
            .ok_or(LinkError::Damaged)?;
        let (version, rest) = rest.split_once('.').ok_or(LinkError::Truncated)?;
        match version.parse::<u32>() {
            Ok(later) if later > self.version => return Err(LinkError::Newer),
            Ok(1..) => {}
            _ => return Err(LinkError::Damaged),
        }
        // What follows the end is the punctuation of the sentence that the link stood in.
        let (text, _) = rest.split_once(END).ok_or(LinkError::Truncated)?;
        let packed = URL_SAFE_NO_PAD
            .decode(text)
            .map_err(|_| LinkError::Damaged)?;
        decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::Oversized,
            _ => LinkError::Damaged,
        })
    }
}
