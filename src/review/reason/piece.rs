//! The pieces that a reason speaks of, and how they bear on each other.

use shakmaty::{Bitboard, Chess, Color, Move, Position, Role, Square, attacks};

use crate::chess::material;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlacedPiece {
    pub(super) role: Role,
    pub(super) square: Square,
}

impl PlacedPiece {
    pub(super) fn on(position: &Chess, square: Square) -> Option<Self> {
        let role = position.board().role_at(square)?;
        Some(Self { role, square })
    }

    pub(super) fn value(self) -> i32 {
        material::value(self.role)
    }
}

/// A bishop, rook or queen that attacks one piece and, through it, another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lineup {
    pub(super) by: PlacedPiece,
    pub(super) front: PlacedPiece,
    pub(super) back: PlacedPiece,
}

/// The pieces of the side to move that bear on `square`.
pub(super) fn defenders(position: &Chess, square: Square) -> Bitboard {
    let board = position.board();
    board.attacks_to(square, position.turn(), board.occupied())
}

/// Whether `target`, of the side to move, cannot be left where `attacker` hits it.
pub(super) fn threatens(position: &Chess, attacker: PlacedPiece, target: PlacedPiece) -> bool {
    target.value() > attacker.value() || defenders(position, target.square).is_empty()
}

pub(super) fn pieces(position: &Chess, squares: Bitboard) -> impl Iterator<Item = PlacedPiece> {
    squares
        .into_iter()
        .filter_map(|square| PlacedPiece::on(position, square))
}

pub(super) fn lineups(position: &Chess, side: Color) -> impl Iterator<Item = Lineup> {
    let board = position.board();
    let enemies = board.by_color(!side);
    pieces(position, board.sliders() & board.by_color(side)).flat_map(move |by| {
        let seen = board.attacks_from(by.square);
        pieces(position, seen & enemies).filter_map(move |front| {
            let without_front = board.occupied().without(front.square);
            let through = attacks::attacks(by.square, by.role.of(side), without_front);
            let back = pieces(position, through & !seen & enemies).next()?;
            Some(Lineup { by, front, back })
        })
    })
}

impl Lineup {
    pub(super) fn is_pin(self, position: &Chess) -> bool {
        let other_guards = defenders(position, self.back.square).without(self.front.square);
        self.back.value() > self.front.value()
            && (self.back.value() > self.by.value() || other_guards.is_empty())
    }
}

/// The same position with the other side to move. `None` in check.
pub(super) fn passed(position: &Chess) -> Option<Chess> {
    position.clone().swap_turn().ok()
}

pub(super) fn mate_in_one(position: &Chess) -> Option<Move> {
    let mut moves = position.legal_moves().into_iter();
    moves.find(|&m| material::after(position, m).is_checkmate())
}

/// The capture that gains the most on its square, if one gains anything.
pub(super) fn best_capture(position: &Chess) -> Option<(Move, i32)> {
    let captures = position.capture_moves().into_iter();
    let gains = captures.map(|m| (m, material::exchange(position, m)));
    gains.filter(|it| it.1 > 0).max_by_key(|it| it.1)
}

pub(super) fn attacks(position: &Chess, from: Square, to: Square) -> bool {
    position.board().attacks_from(from).contains(to)
}
