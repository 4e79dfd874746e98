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
                && !is_repaid(offered, played, capture, lost)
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

    /// The piece was safe where it stood, and has gone to be taken.
    pub(crate) fn is_outright_sacrifice(self) -> bool {
        let (played, unmoved) = (self.played(), passed(self.before()));
        let was_safe = unmoved
            .zip(played.from())
            .is_some_and(|(at, from)| gain_on(&at, from) == 0);
        was_safe && self.offer().is_some_and(|it| it.square == played.to())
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

/// By simply taking a bigger piece, an equal one for no gain, or one that was there to be taken in any
/// case. For a piece that has moved there, it is not simple where more must be given up for that.
fn is_repaid(offered: &Chess, played: Move, capture: Move, lost: i32) -> bool {
    let (accepted, declined) = (after(offered, capture), passed(offered));
    let repays = |&m: &Move| {
        let is_trade = taken(m) == taken(capture)
            && (!played.is_capture() || m.capture() == Some(Role::Queen));
        let was_there = declined
            .as_ref()
            .is_some_and(|at| gain_on(at, m.to()) >= lost);
        let due = if capture.to() == played.to() {
            lost.max(taken(m))
        } else {
            lost
        };
        m.to() != capture.to()
            && exchange(&accepted, m) >= due
            && (taken(m) > taken(capture) || is_trade || was_there)
    };
    accepted.capture_moves().iter().any(repays)
}
