//! What to ask Lichess and Chess.com for, and how to read their answers.

pub(crate) mod chesscom;
pub(crate) mod count;
pub(crate) mod error;
pub(crate) mod lichess;
pub(crate) mod source;

#[cfg(test)]
mod tests;

use crate::chess::{game::Game, pgn::Reader};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Service {
    #[default]
    Lichess,
    Chesscom,
}

impl Service {
    pub(crate) const ALL: [Self; 2] = [Self::Lichess, Self::Chesscom];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Lichess => "Lichess",
            Self::Chesscom => "Chess.com",
        }
    }

    /// The key under which the settings remember the newest game of `name`.
    pub(crate) fn account(self, name: &str) -> String {
        let service = match self {
            Self::Lichess => "lichess",
            Self::Chesscom => "chesscom",
        };
        format!("{service}/{}", name.to_lowercase())
    }
}

/// Which of a player's games are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameRange {
    Latest(usize),
    /// All that are newer than this time.
    After(i64),
}

/// One game of a player's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    /// By the service's own order: when it began on Lichess, when it ended on Chess.com.
    pub(crate) time: Option<i64>,
    /// `None` for a variant, and where the service gave none.
    pub(crate) pgn: Option<String>,
}

impl Listed {
    pub(crate) fn game(self) -> Option<Game> {
        Reader::new(self.pgn?).next()
    }
}
