//! The library page: the list of games, deleting and undoing, "Review all", and backups.

pub(crate) mod backup;
pub(crate) mod queue;
pub(crate) mod state;
pub(crate) mod undo;
