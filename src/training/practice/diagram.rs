//! What the board shows during an exercise.

use super::state::{ExerciseState, ExerciseStep, Feedback};
use crate::{
    base::score::label::Label,
    chess::{
        board::{arrow::Arrow, diagram::Diagram},
        game::cursor::Cursor,
    },
    review::view::verdict,
};

impl ExerciseState {
    /// `line` starts at the exercise's position.
    pub(crate) fn diagram(&self, line: Option<&Cursor>) -> Diagram {
        match (&self.stage, line) {
            (&ExerciseStep::Checking(tried), _) => {
                diagram_at(&Cursor::along(&self.mistake.position, [tried]).stepped(1))
            }
            (ExerciseStep::Asking, _) | (_, None) => self.question(),
            (_, Some(line)) => {
                let style = match line.moves()[..] {
                    [only] if only == self.mistake.played => verdict::style(&self.mistake.judged),
                    [only] if Some(only) == self.best_move() => Some(Label::Best.style()),
                    [_] if matches!(self.stage, ExerciseStep::Solved(_)) => {
                        Some(Label::Excellent.style())
                    }
                    _ => None,
                };
                diagram_at(line).with_badge(style)
            }
        }
    }

    /// An arrow recalls the move of the game, and a hint marks the piece to move.
    fn question(&self) -> Diagram {
        let mistake = &self.mistake;
        let previous = mistake
            .game
            .ply_to(mistake.ply.before())
            .map(|ply| ply.played);
        let hinted = self
            .best_move()
            .and_then(|best| best.from())
            .filter(|_| self.has_hint);
        let diagram = Diagram {
            badge: hinted.map(|square| (square, Label::Best.style())),
            ..Diagram::of(&mistake.position, previous)
        };
        diagram.with_arrows(Arrow::along(mistake.played, Arrow::threat()))
    }
}

impl Feedback {
    /// Its line, with the first move played.
    pub(crate) fn cursor(&self) -> Cursor {
        let moves = self.line.moves().iter().copied();
        Cursor::along(&self.line.positions()[0], moves).stepped(1)
    }
}

fn diagram_at(cursor: &Cursor) -> Diagram {
    Diagram::of(&cursor.position(), cursor.last_move())
}
