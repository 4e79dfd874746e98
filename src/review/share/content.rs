//! What a link holds.

use shakmaty::{Color, Move};

use crate::{
    base::score::scale::Scale,
    chess::{
        analysis::Analysis,
        game::Game,
        numbering::{PlyNumber, PositionIndex},
    },
};

/// All that a link holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedReview {
    pub(crate) game: Game,
    pub(crate) analysis: Analysis,
    pub(crate) view: View,
    pub(crate) solutions: Vec<Solutions>,
}

/// How the review was being looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View {
    /// The one on the board.
    pub(crate) position: PositionIndex,
    pub(crate) orientation: Color,
    pub(crate) scale: Scale,
}

/// Every move that is about as good as the best, in place of the one played at `ply`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solutions {
    pub(crate) ply: PlyNumber,
    pub(crate) moves: Vec<Move>,
}
