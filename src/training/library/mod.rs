//! The user's saved games. `docs/library.md` describes the stored formats.

pub(crate) mod backup;
pub(crate) mod edits;
pub(crate) mod entry;
pub(crate) mod fields;
pub(crate) mod filter;
pub(crate) mod id;
pub(crate) mod names;
pub(crate) mod players;
pub(crate) mod record;
pub(crate) mod scores;
pub(crate) mod search;
pub(crate) mod settings;
pub(crate) mod summary;
pub(crate) mod turning_points;

mod checksum;
mod merge;
mod migration;

#[cfg(test)]
pub(crate) mod tests;
