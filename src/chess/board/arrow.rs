//! The arrows that a review puts on a board.

use shakmaty::{Move, Square};

use super::travel::travel;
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
}
