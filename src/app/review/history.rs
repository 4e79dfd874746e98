//! Undo and redo for one game.

use crate::chess::game::cursor::Cursor;

/// Each is a whole copy of the game.
const MAX_STEPS: usize = 100;

#[derive(Default)]
pub(crate) struct History {
    undone: Vec<Cursor>,
    earlier: Vec<Cursor>,
    /// The cursor after the last keystroke. Typing on from it is the same step.
    typed: Option<Cursor>,
}

impl History {
    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub(super) fn record(&mut self, before: Cursor, after: &Cursor, is_typing: bool) {
        if !is_typing || self.typed.as_ref() != Some(&before) {
            self.earlier.push(before);
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MAX_STEPS));
        }
        self.typed = is_typing.then(|| after.clone());
        self.undone.clear();
    }

    pub(super) fn end_typing(&mut self) {
        self.typed = None;
    }

    pub(super) fn undo(&mut self, now: Cursor) -> Option<Cursor> {
        self.end_typing();
        self.earlier.pop().inspect(|_| self.undone.push(now))
    }

    pub(super) fn redo(&mut self, now: Cursor) -> Option<Cursor> {
        self.undone.pop().inspect(|_| self.earlier.push(now))
    }
}
