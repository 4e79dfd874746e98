//! Bytes to text, for an archive or a file that is not UTF-8. It is too large for the heavy binary.

// The files alone, because linking the whole library would make this build as slow as the others.
#[cfg(target_arch = "wasm32")]
#[path = "../chess/pgn/archive.rs"]
mod archive;
#[cfg(target_arch = "wasm32")]
#[path = "../chess/pgn/encoding.rs"]
mod encoding;

/// For `src/js/worker/decoder-worker.js`. It gives three strings for each file: its name in the
/// archive, its text, and the key of its error.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> Vec<String> {
    let members = match archive::is_archive(&bytes) {
        true => archive::unpack(&bytes).unwrap_or_else(|error| vec![(String::new(), Err(error))]),
        false => vec![(String::new(), Ok(bytes))],
    };
    let strings = |(name, bytes): archive::Member| match bytes {
        Ok(bytes) => [name, encoding::text(bytes), String::new()],
        Err(error) => [name, String::new(), error.key().to_owned()],
    };
    members.into_iter().flat_map(strings).collect()
}

fn main() {}
