//! Whether this browser can run the engine at all.

use js_sys::{Uint8Array, WebAssembly};

/// `(module (func (result v128) (i8x16.splat (i32.const 0))))`
const SIMD_MODULE: &[u8] = b"\0asm\x01\0\0\0\
    \x01\x05\x01\x60\0\x01\x7b\
    \x03\x02\x01\0\
    \x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b";

/// Both builds of Stockfish use WebAssembly SIMD, which came to Safari in 16.4.
pub(super) fn has_simd() -> bool {
    WebAssembly::validate(&Uint8Array::from(SIMD_MODULE)).unwrap_or(false)
}
