//! Whether a move really gives material away.

use shakmaty::{Chess, Move, Position, Role};

use super::Turn;
use crate::chess::material::{after, best_exchange, exchange, gain_on, taken};

impl Turn<'_> {
    /// The move offers a piece or the exchange, which can be taken without losing as much at once.
    /// `reply` is the engine's answer, where it is known.
    pub(crate) fn is_sacrifice(self, reply: Option<Move>) -> bool {
        let (before, played, offered) = (self.before(), self.played(), self.after());
        if played.is_promotion() || self.is_recapture(played) {
            return false;
        }
        let accepts = |&capture: &Move| {
            capture.capture().is_some_and(|role| role != Role::Pawn)
                && exchange(offered, capture) > taken(played)
                && self.is_new_offer(capture)
                && is_safe(offered, capture, taken(played), reply == Some(capture))
        };
        // With a loss coming whatever is played, choosing what to lose is no sacrifice.
        let loses_nothing = |&m: &Move| best_exchange(&after(before, m)) <= taken(m);
        offered.capture_moves().iter().any(accepts)
            && before.legal_moves().iter().any(loses_nothing)
    }

    /// The piece was moved there, or was safe until this move.
    fn is_new_offer(self, capture: Move) -> bool {
        let passed = || self.before().clone().swap_turn().ok();
        capture.to() == self.played().to()
            || passed().is_some_and(|at| gain_on(&at, capture.to()) == 0)
    }
}

/// Whether `capture` keeps more than `owed` against every check, capture and fork that follows.
fn is_safe(position: &Chess, capture: Move, owed: i32, is_best_reply: bool) -> bool {
    let accepted = after(position, capture);
    let spare = taken(capture) - owed;
    accepted.legal_moves().into_iter().all(|m| {
        let next = after(&accepted, m);
        if next.is_checkmate() {
            // Mate as the point of the offer is one thing, and a piece that is simply immune another.
            return is_best_reply;
        }
        let is_forcing = m.is_capture() || next.is_check() || m.role() == Role::Pawn;
        let holds = |answer: &Move| {
            let regained = best_exchange(&after(&next, *answer));
            taken(m) - taken(*answer) + regained < spare
        };
        !is_forcing || next.is_stalemate() || next.legal_moves().iter().any(holds)
    })
}
