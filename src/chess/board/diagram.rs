//! Everything that is drawn on a board.

use shakmaty::{Board, Chess, Move, Piece, Position, Square};

use super::{arrow::Arrow, travel::travel};
use crate::{
    base::{score::label::LabelStyle, text::Key},
    chess::game::shape::Shapes,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diagram {
    pub(crate) pieces: Board,
    pub(crate) last_move: Option<(Square, Square)>,
    /// The square of a king in check.
    pub(crate) check: Option<Square>,
    pub(crate) badge: Option<(Square, LabelStyle)>,
    pub(crate) arrows: Vec<Arrow>,
    /// What the author drew.
    pub(crate) shapes: Shapes,
}

impl Diagram {
    /// `last_move` is the one that led to `position`.
    pub(crate) fn of(position: &Chess, last_move: Option<Move>) -> Self {
        let king = position.board().king_of(position.turn());
        Self {
            pieces: position.board().clone(),
            last_move: last_move.and_then(travel),
            check: king.filter(|_| position.is_check()),
            badge: None,
            arrows: Vec::new(),
            shapes: Shapes::default(),
        }
    }

    /// Puts the badge where the last move ended.
    pub(crate) fn with_badge(mut self, style: Option<LabelStyle>) -> Self {
        self.badge = self.last_move.map(|(_, to)| to).zip(style);
        self
    }

    pub(crate) fn with_arrows(mut self, arrows: impl IntoIterator<Item = Arrow>) -> Self {
        self.arrows.extend(arrows);
        self
    }

    pub(crate) fn with_shapes(mut self, shapes: &Shapes) -> Self {
        self.shapes = shapes.clone();
        self
    }
}

/// A piece on its square, and the square it should slide in from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub(crate) piece: Piece,
    pub(crate) square: Square,
    pub(crate) came_from: Square,
}

/// The pieces of `after`. Each newcomer comes from the nearest square that its like has left.
pub(crate) fn placed(before: &Board, after: &Board) -> Vec<Placed> {
    let mut taken = shakmaty::Bitboard::EMPTY;
    let place = |(square, piece): (Square, Piece)| {
        let was = before.by_piece(piece);
        let vacated = was & !after.by_piece(piece) & !taken;
        let nearest = vacated.into_iter().min_by_key(|from| from.distance(square));
        let came_from = nearest.filter(|_| !was.contains(square)).unwrap_or(square);
        taken.add(came_from);
        Placed {
            piece,
            square,
            came_from,
        }
    };
    after.iter().map(place).collect()
}

/// Where the boards differ as by one move, made or taken back: whether `after` has lost a piece.
pub(crate) fn one_move_apart(before: &Board, after: &Board) -> Option<bool> {
    let changed = (before.white() ^ after.white()) | (before.black() ^ after.black());
    (2..=4)
        .contains(&changed.count())
        .then(|| after.occupied().count() < before.occupied().count())
}

/// The classes by which the style sheet knows a piece: `white knight`.
pub(crate) fn piece_class(piece: Piece) -> String {
    format!("{} {}", piece.color.key(), piece.role.key())
}
