//! Arrows on a board.

use shakmaty::{Color, Move, Square};

use super::{place::Place, travel::travel};
use crate::base::score::label::{Label, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) colour: Rgb,
}

impl Arrow {
    pub(crate) fn along(played: Move, colour: Rgb) -> Option<Self> {
        let (from, to) = travel(played)?;
        Some(Self { from, to, colour })
    }

    /// The colour of a move to play.
    pub(crate) fn advice() -> Rgb {
        Label::Best.style().colour
    }

    /// The colour of what the opponent can do.
    pub(crate) fn threat() -> Rgb {
        Label::Blunder.style().colour
    }

    /// Its corners, in squares from the top left of the board.
    pub(crate) fn outline(self, orientation: Color) -> [(f64, f64); 7] {
        const TAIL_GAP: f64 = 0.28;
        const HALF_SHAFT: f64 = 0.09;
        const HALF_HEAD: f64 = 0.27;
        const HEAD_LENGTH: f64 = 0.4;

        let (x, y) = Place::of(self.from, orientation).centre();
        let (tip_x, tip_y) = Place::of(self.to, orientation).centre();
        let length = (tip_x - x).hypot(tip_y - y).max(1.0);
        let (dx, dy) = ((tip_x - x) / length, (tip_y - y) / length);
        let neck = length - HEAD_LENGTH;
        [
            (TAIL_GAP, HALF_SHAFT),
            (neck, HALF_SHAFT),
            (neck, HALF_HEAD),
            (length, 0.0),
            (neck, -HALF_HEAD),
            (neck, -HALF_SHAFT),
            (TAIL_GAP, -HALF_SHAFT),
        ]
        .map(|(along, across)| (x + along * dx - across * dy, y + along * dy + across * dx))
    }
}
