//! The rules and the position that a game's tags ask for.

use shakmaty::{CastlingMode, Chess};

use super::{excerpt::excerpt, main_line::MainLine, section::Section};
use crate::{
    base::text,
    chess::game::fen::{self, FenError},
};

/// Names in a `Variant` tag, in lower case and with only their letters and digits.
const STANDARD: [&str; 12] = [
    "standard",
    "chess",
    "normal",
    "classical",
    "classic",
    "orthodox",
    "regular",
    "standardchess",
    "blitz",
    "rapid",
    "bullet",
    "lightning",
];
const SET_UP: [&str; 6] = [
    "fromposition",
    "setup",
    "custom",
    "thematic",
    "odds",
    "oddschess",
];
const CHESS960: [&str; 5] = ["960", "fischer", "freestyle", "frc", "wildfr"];

/// Why the tags give no position to start from.
pub(super) enum StartError {
    Variant(String),
    Fen(String, FenError),
    /// The tag holds no position at all, and so may mean nothing.
    StrayFen(String, FenError),
}

pub(super) fn of(section: &Section) -> Result<Chess, StartError> {
    let mut mode = None;
    if let Some(variant) = section.tags.known("Variant") {
        let key = variant
            .to_ascii_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "");
        let is_960 = CHESS960.iter().any(|name| key.contains(name));
        let is_mixed = ["crazy", "atomic", "check", "bug"]
            .iter()
            .any(|name| key.contains(name));
        if is_960 && !is_mixed {
            mode = Some(CastlingMode::Chess960);
        } else if !STANDARD.contains(&&*key) && !SET_UP.contains(&&*key) {
            return Err(StartError::Variant(excerpt(variant)));
        }
    }
    let written = match section.tags.known("FEN") {
        None if mode.is_none() => return Ok(Chess::new()),
        None => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        Some(written) => written,
    };
    fen::read_as(written, mode).map_err(|error| match written.contains('/') {
        true => StartError::Fen(excerpt(written), error),
        false => StartError::StrayFen(excerpt(written), error),
    })
}

impl StartError {
    /// A stray `FEN` tag does not block moves that are all legal from the standard start.
    pub(super) fn standard_line(&self, section: &Section) -> Option<MainLine> {
        let line =
            matches!(self, Self::StrayFen(..)).then(|| MainLine::read(section, &Chess::new()));
        line.filter(|line| line.error.is_none() && !line.plies.is_empty())
    }

    pub(super) fn message(&self, game: usize, has_moves: bool) -> String {
        let game = game.to_string();
        match self {
            Self::Variant(name) => text::pgn::unknown_variant(game, name),
            Self::StrayFen(fen, error) if has_moves => text::pgn::stray_fen(error.key(), fen, game),
            Self::Fen(fen, error) | Self::StrayFen(fen, error) => {
                text::pgn::bad_fen(error.key(), fen, game)
            }
        }
    }
}
