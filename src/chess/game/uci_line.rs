//! A line of moves in UCI notation, as engines, PGN commands and stored games write it.

use shakmaty::{Chess, Move, Position, uci::UciMove};

/// The moves played in turn from `start`. A word that is no legal move gives `None`.
pub(crate) fn read(start: &Chess, text: &str) -> impl Iterator<Item = Option<Move>> {
    let mut position = start.clone();
    text.split_whitespace().map(move |word| {
        let played = word.parse::<UciMove>().ok()?.to_move(&position).ok()?;
        position.play_unchecked(played);
        Some(played)
    })
}
