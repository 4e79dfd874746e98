//! A game, its scores, and the place in it that is on the board.

use std::sync::Arc;

use shakmaty::Color;

use crate::{
    app::watched::Watched,
    chess::{analysis::Analysis, game::Game, numbering::PositionIndex},
    review::view::cursor::{Cursor, SideLine},
};

/// Where a game is being looked at, and from which side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ViewPoint {
    pub(crate) position: PositionIndex,
    pub(crate) orientation: Color,
}

impl ViewPoint {
    pub(crate) const START: Self = Self {
        position: PositionIndex::START,
        orientation: Color::White,
    };
}

pub(crate) struct Viewer {
    pub(crate) game: Arc<Game>,
    pub(crate) analysis: Watched<Analysis>,
    pub(crate) cursor: Watched<Cursor>,
    pub(crate) orientation: Watched<Color>,
}

impl Viewer {
    pub(crate) fn new(game: Arc<Game>, analysis: Analysis, at: ViewPoint) -> Self {
        Self {
            analysis: Watched::new(analysis),
            cursor: Watched::new(Cursor::at(at.position, &game)),
            orientation: Watched::new(at.orientation),
            game,
        }
    }

    pub(crate) fn view_point(&self) -> ViewPoint {
        ViewPoint {
            position: self.cursor.read().position,
            orientation: self.orientation.get(),
        }
    }

    /// Leaves any side line.
    pub(crate) fn go_to(&self, position: PositionIndex) {
        self.cursor.set(Cursor::at(position, &self.game));
    }

    pub(crate) fn step(&self, by: isize) {
        self.cursor.update(|cursor| cursor.step(by, &self.game));
    }

    pub(crate) fn flip(&self) {
        self.orientation.update(|side| *side = !*side);
    }

    /// Puts the line's first `moves` moves on the board. Stepping then follows the line.
    pub(crate) fn enter_line(&self, line: SideLine, moves: usize) {
        self.cursor.update(|cursor| cursor.detour = Some((line, 0)));
        self.step(moves.cast_signed());
    }

    pub(super) fn show(&self, at: ViewPoint) {
        self.go_to(at.position);
        self.orientation.set(at.orientation);
    }
}
