//! Whether a move really gives material away.

use shakmaty::{Chess, Move, Position, Role};

use super::{
    Turn,
    piece::{PlacedPiece, passed},
};
use crate::{
    base::text,
    chess::material::{after, best_exchange, exchange, gain_on, taken, value},
};

/// The exchange, or a piece for a pawn. Less counts where a much cheaper piece takes.
const LEAST: i32 = 2;

impl Turn<'_> {
    /// The piece that the move offers, by moving it there or by leaving it. Tactics may win it back.
    fn offer(self) -> Option<PlacedPiece> {
        let (before, played, offered) = (self.before(), self.played(), self.after());
        let accepts = |&&capture: &&Move| {
            let lost = exchange(offered, capture) - taken(played);
            capture.capture().is_some_and(|role| role != Role::Pawn)
                && (lost >= LEAST || (lost > 0 && taken(capture) - value(capture.role()) >= LEAST))
                && self.is_new(capture)
                && !is_repaid(offered, capture, lost, capture.to() == played.to())
        };
        // With a loss coming whatever is played, choosing what to lose is no sacrifice.
        let loses_nothing = |&m: &Move| best_exchange(&after(before, m)) < taken(m) + LEAST;
        let capture = *offered.capture_moves().iter().find(accepts)?;
        let is_chosen = !played.is_promotion() && before.legal_moves().iter().any(loses_nothing);
        PlacedPiece::on(offered, capture.to()).filter(|_| is_chosen)
    }

    pub(crate) fn is_sacrifice(self) -> bool {
        self.offer().is_some()
    }

    pub(crate) fn sacrifice_sentence(self) -> Option<String> {
        let piece = self.offer()?;
        Some(text::verdict::sacrifice(
            piece.square != self.played().to(),
            piece.role,
            self.mover(),
            piece.square,
        ))
    }

    /// A piece that is left to be taken for several moves is offered once.
    fn is_new(self, capture: Move) -> bool {
        let was_offered = self
            .earlier()
            .is_some_and(|at| gain_on(at, capture.to()) >= LEAST);
        capture.to() == self.played().to() || !was_offered
    }
}

/// By simply taking a bigger piece, or one that was there to be taken in any case. For a piece that
/// `has_moved` there, it is not simple where more must be given up for that.
fn is_repaid(offered: &Chess, capture: Move, lost: i32, has_moved: bool) -> bool {
    let (accepted, declined) = (after(offered, capture), passed(offered));
    let repays = |&m: &Move| {
        let is_bigger = m.capture().map(value) > capture.capture().map(value);
        let was_there = declined
            .as_ref()
            .is_some_and(|at| gain_on(at, m.to()) >= lost);
        m.to() != capture.to()
            && exchange(&accepted, m) >= lost.max(if has_moved { taken(m) } else { 0 })
            && (is_bigger || was_there)
    };
    accepted.capture_moves().iter().any(repays)
}
