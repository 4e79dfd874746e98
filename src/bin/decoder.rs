//! Bytes to text, for a file that is not UTF-8. Its tables are too large for the heavy binary.

// The file alone, because linking the whole library would make this build as slow as the others.
#[cfg(target_arch = "wasm32")]
#[path = "../chess/pgn/encoding.rs"]
mod encoding;

/// For `src/js/worker/decoder-worker.js`.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    encoding::decode(bytes)
}

fn main() {}
