//! One side's move, and what is written beside it.

use std::fmt;

use shakmaty::{Chess, Color, Move, Position};

use super::{shape::Shapes, time::Time};
use crate::{
    base::score::eval::Eval,
    chess::{analysis::Pv, fold},
};

/// A line is read up to this ply.
pub(crate) const MAX_PLIES: usize = 2000;
/// In all the variations of one game.
pub(crate) const MAX_VARIATION_PLIES: usize = 100_000;
/// Of variations inside one another.
pub(crate) const MAX_NESTING: usize = 100;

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

    /// The alternatives to it.
    pub(crate) fn variations(&self) -> &[Variation] {
        &self.notes().variations
    }

    /// Its moves must be playable in place of this one.
    pub(crate) fn add_variation(&mut self, variation: Variation) {
        self.notes_mut().variations.push(variation);
    }

    pub(in crate::chess) fn take_variations(&mut self) -> Vec<Variation> {
        let variations = self.notes.as_mut().map(|notes| &mut notes.variations);
        variations.map(std::mem::take).unwrap_or_default()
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
    /// The commands that mean nothing here, whole: `[%tqu …]`.
    pub(crate) commands: Vec<String>,
    /// Numeric annotation glyphs; `!?` and `±` are turned into theirs.
    pub(crate) nags: Vec<u8>,
    pub(crate) shapes: Shapes,
    /// The line of `[%best e2e4 e7e5]`, legal in the position that the comment follows.
    pub(crate) best: Vec<Move>,
    /// It was written as `[%line …]`: it explains the score, but names no top move.
    pub(crate) is_line_added: bool,
    /// The line of `[%second 0.12 d2d4 d7d5]`, likewise.
    pub(crate) second: Option<Pv>,
    /// The alternatives to the move.
    pub(in crate::chess) variations: Vec<Variation>,
}

impl Notes {
    const NONE: Self = Self {
        comments: Vec::new(),
        commands: Vec::new(),
        nags: Vec::new(),
        shapes: Shapes::NONE,
        best: Vec::new(),
        is_line_added: false,
        second: None,
        variations: Vec::new(),
    };

    /// Adds the author's notes in `other`, but for its variations.
    pub(in crate::chess) fn append(&mut self, other: &Self) {
        fn add<T: Clone + PartialEq>(own: &mut Vec<T>, others: &[T]) {
            let new: Vec<_> = others.iter().filter(|it| !own.contains(it)).collect();
            own.extend(new.into_iter().cloned());
        }
        add(&mut self.comments, &other.comments);
        add(&mut self.commands, &other.commands);
        add(&mut self.nags, &other.nags);
        other.shapes.iter().for_each(|it| self.shapes.add(it));
    }
}

/// A line that is played in place of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variation {
    /// What is written before its first move.
    pub(crate) intro: Notes,
    /// At least one. The first has no variations: they stand beside this one.
    pub(in crate::chess) plies: Vec<Ply>,
}

impl Variation {
    pub(crate) fn new(intro: Notes, plies: Vec<Ply>) -> Option<Self> {
        (!plies.is_empty()).then_some(Self { intro, plies })
    }

    pub(crate) fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub(crate) fn first_move(&self) -> Move {
        self.plies[0].played
    }

    /// Whether it holds nothing but its moves.
    pub(in crate::chess) fn is_bare(&self) -> bool {
        let is_bare = |ply: &Ply| *ply == ply.played.into();
        self.intro == Notes::NONE && self.plies.iter().all(is_bare)
    }

    /// A line, then the alternatives to its first move.
    pub(in crate::chess) fn branches_of(mut line: Vec<Ply>) -> Vec<Self> {
        let others = line.first_mut().map(Ply::take_variations);
        let own = Self::new(Notes::default(), line);
        own.into_iter().chain(others.unwrap_or_default()).collect()
    }

    /// Undoes [`Self::branches_of`]. What stood before the first line's move now follows it.
    pub(in crate::chess) fn line_of(mut branches: Vec<Self>) -> Vec<Ply> {
        if branches.is_empty() {
            return Vec::new();
        }
        let Self { intro, mut plies } = branches.remove(0);
        let notes = plies[0].notes_mut();
        let after = std::mem::take(&mut notes.comments);
        notes.append(&intro);
        notes.comments.extend(after);
        notes.variations = branches;
        plies
    }
}

/// Text that can stand between braces, on one line.
pub(in crate::chess) fn without_braces(text: &str) -> String {
    fold::tidy(&text.replace('{', "(").replace('}', ")"))
}

/// As [`without_braces`], and with nothing that would be read as a command.
pub(crate) fn as_prose(text: &str) -> String {
    let (closed, rest) = text.split_at(text.rfind(']').map_or(0, |at| at + 1));
    without_braces(&(closed.replace("[%", "[ %").replace("[#]", "[ #]") + rest))
}

/// Whether `comment` holds `other` from the start of one of its sentences: it was typed further,
/// or joined with a neighbour. "Not forced" does not say "forced".
pub(in crate::chess) fn says_all(comment: &str, other: &str) -> bool {
    let starts_sentence = |before: &str| [". ", "! ", "? "].iter().any(|end| before.ends_with(end));
    let mut found = comment.match_indices(other);
    found.any(|(at, _)| at == 0 || starts_sentence(&comment[..at]))
}

/// Shown as `9.` for White and `9…` for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
