//! A line of moves in UCI notation, as engines, PGN commands and stored games write it.

use shakmaty::{Chess, Move, uci::UciMove};

use super::null_move;

/// The moves played in turn from `start`. A word that is no legal move gives `None`.
pub(crate) fn read(start: &Chess, text: &str) -> impl Iterator<Item = Option<Move>> {
    read_with(start, text, false)
}

/// As [`read`], for the moves of a game, which may hold null moves.
pub(crate) fn read_played(start: &Chess, text: &str) -> impl Iterator<Item = Option<Move>> {
    read_with(start, text, true)
}

fn read_with(start: &Chess, text: &str, takes_null: bool) -> impl Iterator<Item = Option<Move>> {
    let mut position = start.clone();
    text.split_whitespace().map(move |word| {
        let played = match word.parse().ok()? {
            UciMove::Null if takes_null => null_move::of(&position)?,
            written => written.to_move(&position).ok()?,
        };
        null_move::play(&mut position, played);
        Some(played)
    })
}
