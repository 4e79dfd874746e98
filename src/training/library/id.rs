//! What makes two games the same game.

use std::fmt;

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::checksum::Checksum;
use crate::chess::game::Game;

/// Follows the players, the date, the start and the moves. Anything else may differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct GameId(u64);

impl GameId {
    pub(crate) fn of(game: &Game) -> Self {
        let date = game.tags.known("Date").or(game.tags.known("UTCDate"));
        let date: String = date.unwrap_or_default().matches(char::is_numeric).collect();
        let [white, black] = Color::ALL.map(|side| game.player(side).to_lowercase());
        let start = game.start_fen().unwrap_or_default();
        let moves = game.moves().map(|played| game.uci(played));
        let mut checksum = Checksum::EMPTY;
        for part in [white, black, date, start].into_iter().chain(moves) {
            checksum.add(part.as_bytes());
            checksum.add(b"|");
        }
        Self(checksum.value())
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

/// As the database and addresses have it.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
