//! The library page: the list of games, deleting and undoing, "Review all", and backups.

pub(crate) mod backup;
pub(crate) mod queue;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod simulation;
pub(crate) mod state;
pub(crate) mod undo;
