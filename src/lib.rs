//! Blunderscope: understand your chess mistakes. `docs/architecture.md` explains the layers.

// The pages are the only callers of much of the pure code, so dead code is judged on wasm32.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod analysis;
mod board;
mod game;
mod review;
mod score;
