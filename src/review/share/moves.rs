//! A move as one byte: its place among the legal moves, in an order that the link format fixes.

use shakmaty::{Chess, Move, Position, Role};

use super::bytes::{ByteReader, ByteWriter};
use crate::base::order::Order;
use crate::chess::game::{null_move, ply::Ply};

/// Of the engine's.
const LONGEST_LINE: usize = 64;

/// By origin, then destination (a1 = 0, b1 = 1 … h8 = 63), then promotion. Castling goes to the
/// rook's square.
fn order(m: Move) -> (u8, u8, u8) {
    let promotion = match m.promotion() {
        None | Some(Role::Pawn | Role::King) => 0,
        Some(Role::Knight) => 1,
        Some(Role::Bishop) => 2,
        Some(Role::Rook) => 3,
        Some(Role::Queen) => 4,
    };
    (m.from().map_or(0, u8::from), m.to().into(), promotion)
}

impl ByteWriter {
    /// A null move comes after all the legal ones.
    fn one_move(&mut self, position: &Chess, m: Move) {
        let is_earlier = |other: &Move| null_move::is_null(m) || order(*other) < order(m);
        self.count(
            position
                .legal_moves()
                .into_iter()
                .filter(is_earlier)
                .count(),
        );
    }

    /// Moves that are all played in `position`.
    pub(crate) fn choices(&mut self, position: &Chess, moves: &[Move]) {
        self.count(moves.len());
        for &m in moves {
            self.one_move(position, m);
        }
    }

    fn in_turn(&mut self, start: &Chess, moves: impl ExactSizeIterator<Item = Move>) {
        self.count(moves.len());
        let mut position = start.clone();
        for m in moves {
            self.one_move(&position, m);
            null_move::play(&mut position, m);
        }
    }

    /// Of the engine's.
    pub(crate) fn line(&mut self, start: &Chess, moves: &[Move]) {
        self.in_turn(start, moves.iter().copied().take(LONGEST_LINE));
    }

    /// Their moves alone.
    pub(super) fn plies(&mut self, start: &Chess, plies: &[Ply]) {
        self.in_turn(start, plies.iter().map(|ply| ply.played));
    }
}

impl ByteReader<'_> {
    fn one_move(&mut self, position: &Chess) -> Option<Move> {
        let (mut legal, index) = (position.legal_moves().to_vec(), self.count()?);
        legal.order_by_key(|&m| order(m));
        let null = || null_move::of(position).filter(|_| index == legal.len());
        legal.get(index).copied().or_else(null)
    }

    pub(crate) fn choices(&mut self, position: &Chess) -> Option<Vec<Move>> {
        let count = self.count().filter(|&count| count <= u8::MAX.into())?;
        let moves = (0..count).map(|_| self.one_move(position));
        without_null(moves.collect::<Option<_>>()?)
    }

    fn in_turn(&mut self, start: &Chess, most: usize) -> Option<Vec<Move>> {
        let length = self.count().filter(|&length| length <= most)?;
        let mut position = start.clone();
        let next = |_| {
            let m = self.one_move(&position)?;
            null_move::play(&mut position, m);
            Some(m)
        };
        (0..length).map(next).collect()
    }

    pub(crate) fn line(&mut self, start: &Chess) -> Option<Vec<Move>> {
        without_null(self.in_turn(start, LONGEST_LINE)?)
    }

    pub(super) fn plies(&mut self, start: &Chess, most: usize) -> Option<Vec<Ply>> {
        let moves = self.in_turn(start, most)?;
        Some(moves.into_iter().map(Ply::from).collect())
    }
}

/// Only an author can pass.
fn without_null(moves: Vec<Move>) -> Option<Vec<Move>> {
    (!moves.iter().copied().any(null_move::is_null)).then_some(moves)
}
