//! What to ask Stockfish and what to make of its answers, with no I/O. See `docs/engine.md`.

pub(crate) mod build;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod by_pipe;
mod calibration;
mod consensus;
mod doubt;
pub(crate) mod effort;
pub(crate) mod estimate;
pub(crate) mod eval_cache;
mod findings;
pub(crate) mod hardware;
mod opening_scores;
mod plan;
pub(crate) mod query;
pub(crate) mod schedule;
pub(crate) mod uci;

#[cfg(test)]
mod tests;
