//! Games, positions and PGN, with nothing of how a move is judged.

pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod classics;
pub(crate) mod editor;
pub(crate) mod fold;
pub(crate) mod game;
pub(crate) mod language;
pub(crate) mod material;
pub(crate) mod merge;
pub(crate) mod numbering;
pub(crate) mod opening;
pub(crate) mod pgn;
pub(crate) mod repair;
