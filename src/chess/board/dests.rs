//! The moves that a board accepts, by the squares that a player points at.

use shakmaty::{Bitboard, Board, Chess, Move, Position, Role, Square};

use super::travel::travel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Gesture {
    from: Square,
    to: Square,
    plays: Move,
}

/// The default accepts no move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dests(Vec<Gesture>);

impl Dests {
    /// Every legal move. A king castles by going to its rook, or to the square it will end on
    /// unless that is an ordinary move too, as it can be in Chess960.
    pub(crate) fn of(position: &Chess) -> Self {
        let moves = position.legal_moves();
        let direct = moves.iter().filter_map(|&plays| {
            let (from, to) = (plays.from()?, plays.to());
            Some(Gesture { from, to, plays })
        });
        let mut dests = Self(direct.collect());
        for &plays in moves.iter().filter(|played| played.is_castle()) {
            if let Some((from, to)) = travel(plays)
                && !dests.destinations(from).contains(to)
            {
                dests.0.push(Gesture { from, to, plays });
            }
        }
        dests
    }

    /// Any piece to any other square, for setting up a position.
    pub(crate) fn anywhere(board: &Board) -> Self {
        let gestures = board.iter().flat_map(|(from, piece)| {
            (!Bitboard::from(from)).into_iter().map(move |to| {
                let plays = Move::Normal {
                    role: piece.role,
                    from,
                    capture: board.role_at(to),
                    to,
                    promotion: None,
                };
                Gesture { from, to, plays }
            })
        });
        Self(gestures.collect())
    }

    /// The squares of the pieces that can move.
    pub(crate) fn origins(&self) -> Bitboard {
        self.0.iter().map(|gesture| gesture.from).collect()
    }

    pub(crate) fn destinations(&self, from: Square) -> Bitboard {
        let gestures = self.0.iter().filter(|gesture| gesture.from == from);
        gestures.map(|gesture| gesture.to).collect()
    }

    /// None, one, or for a promotion four, with the queen first.
    pub(crate) fn between(&self, from: Square, to: Square) -> Vec<Move> {
        let gestures = self.0.iter().filter(|it| (it.from, it.to) == (from, to));
        let moves = gestures.map(|gesture| gesture.plays);
        let promotions = Role::ALL.into_iter().rev().map(Some).chain([None]);
        promotions
            .filter_map(|role| moves.clone().find(|it| it.promotion() == role))
            .collect()
    }
}
