//! What the board shows during an exercise.

use super::state::{ExerciseState, ExerciseStep};
use crate::{
    base::score::label::Label,
    chess::board::{arrow::Arrow, diagram::Diagram},
    review::{reason::playout::Playout, view::verdict},
};

impl ExerciseState {
    /// `playback` is a line from the exercise's position, and how many of its moves to play.
    pub(crate) fn diagram(&self, playback: Option<&(Playout, usize)>) -> Diagram {
        match (&self.stage, playback) {
            (&ExerciseStep::Checking(tried), _) => {
                end_of(&Playout::new(&self.mistake.position, [tried]))
            }
            (ExerciseStep::Asking, _) | (_, None) => self.question(),
            (_, Some((line, plies))) => {
                let line = line.until(*plies);
                let style = match *line.moves() {
                    [only] if only == self.mistake.played => verdict::style(&self.mistake.judged),
                    [only] if Some(only) == self.best_move() => Some(Label::Best.style()),
                    [_] if matches!(self.stage, ExerciseStep::Solved(_)) => {
                        Some(Label::Excellent.style())
                    }
                    _ => None,
                };
                end_of(&line).with_badge(style)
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

fn end_of(line: &Playout) -> Diagram {
    Diagram::of(line.end(), line.moves().last().copied())
}
