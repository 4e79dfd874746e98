//! The arrows that draw a reason on the board.

use super::{Means, Motif, Reason, piece::PlacedPiece, tactic::Tactic};
use crate::{base::score::label::Label, chess::board::arrow::Arrow};

impl Reason {
    /// For the position after the move: the answer to it, and what that attacks.
    pub(crate) fn arrows(&self) -> Vec<Arrow> {
        let reply = self
            .played
            .moves()
            .get(1)
            .and_then(|&m| Arrow::along(m, Arrow::threat()));
        let attacks = self
            .attacks_after(2)
            .into_iter()
            .filter(|_| self.is_refutation());
        reply.into_iter().chain(attacks).collect()
    }

    /// For the position after `plies` moves of [`Self::line`].
    pub(crate) fn arrows_in_line(&self, plies: usize) -> Vec<Arrow> {
        let attacks = self.attacks_after(plies);
        if attacks.is_empty() {
            self.next_move(plies).into_iter().collect()
        } else {
            attacks
        }
    }

    /// Only the moves of the side that has the chance get an arrow.
    fn next_move(&self, plies: usize) -> Option<Arrow> {
        let colour = match (self.is_refutation(), plies % 2) {
            (true, 1) => Arrow::threat(),
            (false, 0) => Arrow::advice(),
            _ => return None,
        };
        Arrow::along(*self.proof.moves().get(plies)?, colour)
    }

    fn attacks_after(&self, plies: usize) -> Vec<Arrow> {
        let attack = |by: PlacedPiece, target: PlacedPiece| Arrow {
            from: by.square,
            to: target.square,
            colour: Label::Mistake.style().colour,
        };
        let Motif::Material {
            means: Means::Tactic(tactic, index),
            ..
        } = self.motif
        else {
            return Vec::new();
        };
        match tactic {
            _ if index + 1 != plies => Vec::new(),
            Tactic::Fork { by, targets } => targets.map(|piece| attack(by, piece)).into(),
            Tactic::Pin(lineup) | Tactic::Skewer(lineup) => vec![attack(lineup.by, lineup.back)],
            Tactic::Discovery { by, target } => vec![attack(by, target)],
            Tactic::MateThreat(mate) => {
                Vec::from_iter(Arrow::along(mate, Label::Mistake.style().colour))
            }
            Tactic::Clearance(by, square) | Tactic::XRay(by, square) => {
                vec![attack(by, PlacedPiece { square, ..by })]
            }
            _ => Vec::new(),
        }
    }
}
