//! Judging a game: the engine's searches, labels, reasons, and sharing the result.

pub(crate) mod chart;
pub(crate) mod engine;
pub(crate) mod reason;
pub(crate) mod scoring;
pub(crate) mod share;
pub(crate) mod view;
