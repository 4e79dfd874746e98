//! What went wrong in the player's thinking, where the board shows it.

use shakmaty::{Chess, Move, Position, Square};

use super::{
    piece::{PlacedPiece, attacks, passed},
    playout::Playout,
    turn::Turn,
};
use crate::chess::material;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Oversight {
    /// The opponent's last move had made the threat that is now carried out.
    IgnoredThreat,
    /// With the piece where it stood, and the square that it guarded.
    MovedDefender(PlacedPiece, Square),
    AttackedSquare,
    Miscount,
}

impl Oversight {
    /// Its name in JSON.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::IgnoredThreat => "ignored-threat",
            Self::MovedDefender(..) => "moved-defender",
            Self::AttackedSquare => "attacked-square",
            Self::Miscount => "miscount",
        }
    }

    /// `proof` starts with the move, and ends in mate or with material won.
    pub(super) fn of(turn: Turn<'_>, proof: &Playout) -> Option<Self> {
        let (played, reply) = (turn.played(), *proof.moves().get(1)?);
        let square = reply.to();
        if reply.is_capture() && square == played.to() {
            let loses_there = material::exchange(turn.before(), played) < 0;
            let kind = if played.is_capture() {
                Self::Miscount
            } else {
                Self::AttackedSquare
            };
            return loses_there.then_some(kind);
        }
        let (unmoved, after) = (passed(turn.before())?, turn.after());
        let piece =
            PlacedPiece::on(turn.before(), played.from()?).filter(|_| !played.is_castle())?;
        let now = outcome(after, reply)?;
        if attacks(turn.before(), piece.square, square)
            && !attacks(after, played.to(), square)
            && outcome(&unmoved, reply).is_some_and(|it| it < now)
        {
            return Some(Self::MovedDefender(piece, square));
        }
        let (earlier, last) = (turn.earlier()?, turn.previous()?);
        let is_new = match now {
            1.. => outcome(earlier, reply).is_none_or(|it| it <= 0),
            _ => reply.from() == Some(last.to()),
        };
        // The same moves must have worked as well with the piece where it was.
        let mut at = unmoved.clone();
        let works = proof.moves()[1..].iter().all(|&m| {
            let is_apart = ![m.from(), Some(m.to())].contains(&Some(played.to()))
                && (at.turn() == turn.mover()
                    || at.board().attacks_from(piece.square).contains(m.to())
                        == attacks(after, played.to(), m.to()));
            let is_legal = is_apart && at.is_legal(m);
            if is_legal {
                at.play_unchecked(m);
            }
            is_legal
        });
        let is_same =
            works && at.is_checkmate() == proof.end().is_checkmate() && proof.moves().len() <= 4;
        (is_new && is_same && outcome(&unmoved, reply) >= Some(now)).then_some(Self::IgnoredThreat)
    }
}

/// What `m` gains at once, where it is legal. Mate is more than any material.
fn outcome(position: &Chess, m: Move) -> Option<i32> {
    position
        .is_legal(m)
        .then(|| match material::after(position, m).is_checkmate() {
            true => i32::MAX,
            false => material::exchange(position, m),
        })
}
