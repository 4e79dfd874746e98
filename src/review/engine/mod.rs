//! What to ask Stockfish and what to make of its answers, with no I/O. See `docs/engine.md`.

pub(crate) mod build;
mod calibration;
mod consensus;
pub(crate) mod device;
mod doubt;
pub(crate) mod effort;
pub(crate) mod estimate;
mod findings;
mod plan;
pub(crate) mod query;
pub(crate) mod schedule;
pub(crate) mod uci;

#[cfg(test)]
mod tests;
