//! The review page: opening games, searching them, writing in them, saving them, and finding them after a reload.

pub(crate) mod export;
pub(crate) mod game_file;
pub(crate) mod game_review;
pub(crate) mod history;
pub(crate) mod link;
pub(crate) mod live_search;
pub(crate) mod puzzle;
pub(crate) mod search;
pub(crate) mod session;
pub(crate) mod viewer;
pub(crate) mod walk;

mod bookmark;
mod editing;
mod kept_edits;
mod opening;
pub(crate) mod repairing;
mod saving;
