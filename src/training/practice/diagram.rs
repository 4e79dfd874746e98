//! What the board shows during an exercise.

use super::state::{ExerciseState, ExerciseStep, Feedback};
use crate::{
    base::score::label::Label,
    chess::{
        board::{arrow::Arrow, diagram::Diagram},
        game::cursor::Cursor,
    },
};

impl ExerciseState {
    /// `line` starts at the exercise's position.
    pub(crate) fn diagram(&self, line: Option<&Cursor>) -> Diagram {
        match (&self.stage, line) {
            (&ExerciseStep::Checking(tried), _) => {
                diagram_at(&Cursor::along(self.position(), [tried]).stepped(1))
            }
            (_, None) => self.question(),
            (_, Some(line)) => {
                let moves = line.moves();
                let is_own = moves.len() % 2 == 1;
                let is_accepted =
                    matches!(&self.stage, ExerciseStep::Solved(it) if it.cursor().moves() == moves);
                let style = match moves[..] {
                    [only] if only == self.mistake.played => Some(self.mistake.severity.style()),
                    _ if is_own && self.solution.moves().starts_with(&moves) => {
                        Some(Label::Best.style())
                    }
                    _ => is_accepted.then(|| Label::Excellent.style()),
                };
                diagram_at(line).with_badge(style)
            }
        }
    }

    /// After the solver's last right move, and before the answer to it.
    pub(crate) fn before_reply(&self) -> Option<Cursor> {
        let line = Cursor::along(&self.mistake.position, self.found_moves().iter().copied());
        Some(line.stepped(self.found.checked_sub(1)?.cast_signed()))
    }

    /// An arrow recalls the move of the game, and a hint marks the piece to move.
    pub(crate) fn question(&self) -> Diagram {
        let previous = self
            .found_moves()
            .last()
            .copied()
            .or(self.mistake.previous());
        let hinted = self.expected().from().filter(|_| self.has_hint);
        let diagram = Diagram {
            badge: hinted.map(|square| (square, Label::Best.style())),
            ..Diagram::of(self.position(), previous)
        };
        let played = Arrow::along(self.mistake.played, Arrow::threat());
        diagram.with_arrows(played.filter(|_| self.found == 0))
    }
}

impl Feedback {
    /// Its line, at the move that it is about.
    pub(crate) fn cursor(&self) -> Cursor {
        let moves = self.line.moves().iter().copied();
        Cursor::along(&self.line.positions()[0], moves).stepped(self.shown.cast_signed() + 1)
    }
}

fn diagram_at(cursor: &Cursor) -> Diagram {
    Diagram::of(&cursor.position(), cursor.last_move())
}
