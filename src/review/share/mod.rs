//! Publishing a review: as a link, as PGN and as a picture. `docs/sharing.md` has the formats.

pub(crate) mod bytes;
pub(crate) mod content;
pub(crate) mod envelope;
pub(crate) mod error;
pub(crate) mod link;
mod moves;
pub(crate) mod pgn;
pub(crate) mod puzzle;
pub(crate) mod puzzle_search;
mod scores;
mod sections;
pub(crate) mod short;
mod tree;

#[cfg(test)]
mod notes_tests;
#[cfg(test)]
mod puzzle_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tree_tests;
