//! One side's move, and what is written beside it.

use std::fmt;

use shakmaty::{Chess, Color, Move, Position};

use super::time::Time;
use crate::{base::score::eval::Eval, chess::analysis::Pv};

#[derive(Clone, Debug, Eq)]
pub(crate) struct Ply {
    pub(crate) played: Move,
    /// What the mover had left afterwards.
    pub(crate) clock: Option<Time>,
    /// The elapsed move time, where the file states it.
    pub(crate) emt: Option<Time>,
    /// The file's score for the position after the move.
    pub(crate) eval: Option<Eval>,
    // Boxed, because most moves have none.
    notes: Option<Box<Notes>>,
}

impl Ply {
    pub(crate) fn notes(&self) -> &Notes {
        static NONE: Notes = Notes::NONE;
        self.notes.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }
}

/// Notes that are empty equal none.
impl PartialEq for Ply {
    fn eq(&self, other: &Self) -> bool {
        let facts = |ply: &Self| (ply.played, ply.clock, ply.emt, ply.eval);
        facts(self) == facts(other) && self.notes() == other.notes()
    }
}

impl From<Move> for Ply {
    fn from(played: Move) -> Self {
        Self {
            played,
            clock: None,
            emt: None,
            eval: None,
            notes: None,
        }
    }
}

/// What an annotator wrote after a move, or before the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// Prose, on one line, without `[%…]` commands and without braces.
    pub(crate) comments: Vec<String>,
    /// The commands that mean nothing here, whole: `[%cal Ge2e4]`.
    pub(crate) commands: Vec<String>,
    /// Numeric annotation glyphs; `!?` and `±` are turned into theirs.
    pub(crate) nags: Vec<u8>,
    /// The line of `[%best e2e4 e7e5]`, legal in the position that the comment follows.
    pub(crate) best: Vec<Move>,
    /// It was written as `[%line …]`: it explains the score, but names no top move.
    pub(crate) is_line_added: bool,
    /// The line of `[%second 0.12 d2d4 d7d5]`, likewise.
    pub(crate) second: Option<Pv>,
    /// As written, between their brackets. `Game::variations` gives them in standard form.
    pub(in crate::chess) side_lines: Vec<Box<str>>,
}

impl Notes {
    const NONE: Self = Self {
        comments: Vec::new(),
        commands: Vec::new(),
        nags: Vec::new(),
        best: Vec::new(),
        is_line_added: false,
        second: None,
        side_lines: Vec::new(),
    };
}

/// Whether a glyph is one of `!` to `?!`, of which a move has one at most.
pub(in crate::chess) fn is_move_mark(nag: u8) -> bool {
    (1..=6).contains(&nag)
}

/// Whether `comment` holds `other` from the start of one of its sentences: it was typed further,
/// or joined with a neighbour. "Not forced" does not say "forced".
pub(in crate::chess) fn says_all(comment: &str, other: &str) -> bool {
    let starts_sentence = |before: &str| [". ", "! ", "? "].iter().any(|end| before.ends_with(end));
    let mut found = comment.match_indices(other);
    found.any(|(at, _)| at == 0 || starts_sentence(&comment[..at]))
}

/// Shown as `9.` for White and `9…` for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub(crate) number: u64,
    pub(crate) side: Color,
}

impl MoveNumber {
    /// Of the move to be played in `position`.
    pub(crate) fn of(position: &Chess) -> Self {
        Self {
            number: position.fullmoves().get().into(),
            side: position.turn(),
        }
    }

    pub(crate) fn after(self, plies: usize) -> Self {
        let halves = (plies as u64).saturating_add(self.side.is_black().into());
        Self {
            number: self.number.saturating_add(halves / 2),
            side: Color::from_white(halves.is_multiple_of(2)),
        }
    }

    /// As PGN has it: `9.` or `9...`.
    pub(crate) fn to_pgn(self) -> String {
        format!("{}{}", self.number, self.side.fold_wb(".", "..."))
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.side.fold_wb('.', '…'))
    }
}
