//! The rules and the position that a game's tags ask for.

use shakmaty::{CastlingMode, Chess};

use super::{excerpt::excerpt, main_line::MainLine, section::Section};
use crate::chess::game::fen;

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
pub(super) struct StartError {
    cause: String,
    /// Whether the tag at fault holds no position at all, and so may mean nothing.
    is_stray: bool,
}

pub(super) fn of(section: &Section) -> Result<Chess, StartError> {
    let refuse = |cause, is_stray| StartError { cause, is_stray };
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
            let name = excerpt(variant);
            let cause = format!("the variant {name} is not supported, only chess and Chess960");
            return Err(refuse(cause, false));
        }
    }
    let written = match section.tags.known("FEN") {
        None if mode.is_none() => return Ok(Chess::new()),
        None => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        Some(written) => written,
    };
    fen::read_as(written, mode).map_err(|error| {
        let cause = format!("the FEN “{}” cannot be used, as {error}", excerpt(written));
        refuse(cause, !written.contains('/'))
    })
}

impl StartError {
    /// A stray `FEN` tag does not block moves that are all legal from the standard start.
    pub(super) fn salvage(self, section: &Section) -> (MainLine, Chess, String) {
        let start = Chess::new();
        let line = self.is_stray.then(|| MainLine::read(section, &start));
        match line.filter(|line| line.fault.is_none() && !line.plies.is_empty()) {
            Some(line) => (line, start, self.cause + "; the standard start is used"),
            None => {
                let mut line = MainLine::empty();
                line.unread_from = Some(0);
                (line, start, self.cause)
            }
        }
    }
}
