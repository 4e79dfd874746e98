//! A move as one byte: its place among the legal moves, in an order that the link format fixes.

use shakmaty::{Chess, Move, Position, Role};

use super::bytes::{ByteReader, ByteWriter};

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
    pub(super) fn one_move(&mut self, position: &Chess, m: Move) {
        let earlier = position
            .legal_moves()
            .into_iter()
            .filter(|&other| order(other) < order(m));
        self.count(earlier.count());
    }

    pub(super) fn line(&mut self, start: &Chess, moves: &[Move]) {
        self.count(moves.len());
        let mut position = start.clone();
        for &m in moves {
            self.one_move(&position, m);
            position.play_unchecked(m);
        }
    }
}

impl ByteReader<'_> {
    pub(super) fn one_move(&mut self, position: &Chess) -> Option<Move> {
        let mut legal = position.legal_moves();
        legal.sort_unstable_by_key(|&m| order(m));
        legal.get(self.count()?).copied()
    }

    pub(super) fn line(&mut self, start: &Chess, most: usize) -> Option<Vec<Move>> {
        let length = self.count().filter(|&length| length <= most)?;
        let mut position = start.clone();
        let next = |_| {
            let m = self.one_move(&position)?;
            position.play_unchecked(m);
            Some(m)
        };
        (0..length).map(next).collect()
    }
}
