//! What to ask Lichess and Chess.com for, and how to read their answers.

pub(crate) mod address;
pub(crate) mod chesscom;
pub(crate) mod count;
pub(crate) mod error;
pub(crate) mod export;
pub(crate) mod given;
pub(crate) mod lichess;
pub(crate) mod source;

mod lichess_game;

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

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Lichess => "lichess",
            Self::Chesscom => "chesscom",
        }
    }

    /// The key under which the settings remember the newest game of `name`.
    pub(crate) fn account(self, name: &str) -> String {
        format!("{}/{}", self.key(), name.to_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HttpRequest {
    pub(crate) service: Service,
    pub(crate) address: String,
    pub(crate) accept: &'static str,
    /// With one it is a POST.
    pub(crate) body: Option<String>,
}

impl HttpRequest {
    fn get(service: Service, address: String, accept: &'static str) -> Self {
        Self {
            service,
            address,
            accept,
            body: None,
        }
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
    pub(crate) pgn: Result<String, Skipped>,
}

impl Listed {
    pub(crate) fn game(self) -> Option<Game> {
        Reader::new(self.pgn.ok()?).next()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skipped {
    /// A variant, a lesson, or a game that came with no moves.
    NotAGame,
    /// To analyse it would be help in a live game.
    InPlay,
}

/// A tag pair, with its line end.
fn tag(name: &str, value: &str) -> String {
    let value = value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(['\n', '\r'], " ");
    format!("[{name} \"{value}\"]\n")
}
