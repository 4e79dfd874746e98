//! Moves, with every position that they pass through.

use shakmaty::{Chess, Color, Move, Position, Square};

use crate::{
    base::text::notation,
    chess::game::{Game, null_move, ply::MoveNumber},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playout {
    /// One more than there are moves.
    positions: Vec<Chess>,
    moves: Vec<Move>,
}

impl Playout {
    /// `moves` must be legal in turn, as those of a game or a line are.
    pub(crate) fn new(start: &Chess, moves: impl IntoIterator<Item = Move>) -> Self {
        let moves: Vec<Move> = moves.into_iter().collect();
        let mut positions = Vec::with_capacity(moves.len() + 1);
        let mut position = start.clone();
        for &m in &moves {
            positions.push(position.clone());
            null_move::play(&mut position, m);
        }
        positions.push(position);
        Self { positions, moves }
    }

    pub(crate) fn of_game(game: &Game) -> Self {
        Self {
            positions: game.positions(),
            moves: game.moves().collect(),
        }
    }

    /// Move `i` is played in position `i`.
    pub(crate) fn positions(&self) -> &[Chess] {
        &self.positions
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn end(&self) -> &Chess {
        &self.positions[self.moves.len()]
    }

    /// At most the first `plies` moves.
    pub(crate) fn until(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        Self {
            positions: self.positions[..=plies].to_vec(),
            moves: self.moves[..plies].to_vec(),
        }
    }

    /// The index of the move, from `start` on, that takes the piece then on `square`, wherever it
    /// has fled to.
    pub(super) fn capture_of(&self, mut square: Square, start: usize) -> Option<usize> {
        for (index, m) in self.moves.iter().enumerate().skip(start) {
            if m.is_capture() && m.to() == square {
                return Some(index);
            }
            if m.from() == Some(square) || m.to() == square {
                if m.is_castle() {
                    return None;
                }
                square = m.to();
            }
        }
        None
    }

    /// Whether the move at `index` answers a check or takes back.
    pub(super) fn is_forced(&self, index: usize) -> bool {
        let (last, m) = (self.moves[..index].last(), self.moves[index]);
        self.positions[index].is_check() || last.is_some_and(|it| it.to() == m.to())
    }

    /// The moves from index `start`, as a reader expects them: `12…Qxf6 13.Nd5`.
    pub(crate) fn text_from(&self, start: usize) -> String {
        let steps = self.positions.iter().zip(&self.moves).skip(start);
        let words = steps.enumerate().map(|(shown, (position, &m))| {
            if shown == 0 || position.turn() == Color::White {
                numbered(position, m)
            } else {
                notation::shown(&null_move::play_and_write(&mut position.clone(), m))
            }
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

/// `12.Nd5` or `12…Qxf6`.
pub(crate) fn numbered(position: &Chess, m: Move) -> String {
    let san = null_move::play_and_write(&mut position.clone(), m);
    format!("{}{}", MoveNumber::of(position), notation::shown(&san))
}
