//! Whether a tap or a key on a square moves or draws.

use leptos::prelude::*;
use shakmaty::Square;

use super::{draw_input::DrawInput, move_input::MoveInput};

#[derive(Clone, Copy)]
pub(super) struct Input {
    pub(super) moves: MoveInput,
    pub(super) drawing: DrawInput,
}

impl Input {
    pub(super) fn is_active(self) -> bool {
        self.moves.can_move() || self.drawing.can_draw()
    }

    pub(super) fn touch(self, square: Square) {
        match self.drawing.brush.get_untracked() {
            Some(brush) => self.drawing.touch(brush, square),
            None => self.moves.touch(square),
        }
    }

    /// Whether a first square is chosen.
    pub(super) fn has_begun(self) -> bool {
        let held = self.moves.held.get_untracked();
        held.or(self.drawing.tapped.get_untracked()).is_some()
    }

    pub(super) fn cancel(self) {
        self.moves.let_go();
        self.drawing.cancel();
    }
}
