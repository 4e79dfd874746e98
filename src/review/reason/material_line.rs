//! What a line wins, and when.

use shakmaty::{Chess, Color, Position};

use super::playout::Playout;
use crate::chess::material;

/// Material must be won within this many plies. The rest of the line shows that it stays won.
const WITHIN_PLIES: usize = 10;

/// A gain that lasts to the end of a line.
#[derive(Clone, Copy)]
pub(super) struct Payoff {
    /// The number of plies after which it has been made.
    pub(super) plies: usize,
    pub(super) pawns: i32,
}

/// A line, seen by the side that may win material in it.
pub(super) struct MaterialLine<'a> {
    pub(super) line: &'a Playout,
    pub(super) winner: Color,
    pub(super) baseline: &'a Chess,
}

impl MaterialLine<'_> {
    pub(super) fn gain_after(&self, plies: usize) -> i32 {
        let lead = |position| material::lead(position, self.winner);
        lead(&self.line.positions()[plies]) - lead(self.baseline)
    }

    /// Whether the count after `plies` means something: no capture, and no check that could be
    /// putting one off, comes next.
    fn is_rest(&self, plies: usize) -> bool {
        let positions = self.line.positions();
        let winner_in_check = |at: &Chess| at.turn() == self.winner && at.is_check();
        match self.line.moves().get(plies) {
            Some(&next) => {
                material::taken(next) == 0
                    && !positions[plies..=plies + 1].iter().any(winner_in_check)
            }
            None => self.final_gain() >= self.gain_after(plies),
        }
    }

    /// The gain at the line's end, with a capture that is still in the air.
    fn final_gain(&self) -> i32 {
        let end = self.line.end();
        let sign = if end.turn() == self.winner { 1 } else { -1 };
        self.gain_after(self.line.moves().len()) + sign * material::best_exchange(end)
    }

    /// The first rest by which most of the line's lasting gain has been made.
    pub(super) fn payoff(&self) -> Option<Payoff> {
        let length = self.line.moves().len();
        let mut lasting = self.final_gain();
        let mut most = None;
        let mut first = None;
        for plies in (1..=length).rev().filter(|&plies| self.is_rest(plies)) {
            let pawns = self.gain_after(plies);
            // In the middle of a combination the count says nothing of what will last.
            let goes_on = self
                .line
                .moves()
                .get(plies + 1)
                .is_none_or(|m| m.is_capture());
            if !goes_on {
                lasting = lasting.min(pawns);
            }
            if plies > WITHIN_PLIES {
                continue;
            }
            let most = *most.get_or_insert(lasting.min(pawns));
            let stays = lasting >= pawns - (pawns + 1) / 3;
            if pawns > 0 && stays && 2 * pawns >= most {
                first = Some(Payoff { plies, pawns });
            }
        }
        first
    }

    /// The first plies that win most of `pawns` and no more, with the captures on their last square.
    /// What comes after is often only the loser's despair.
    pub(super) fn point(&self, pawns: i32, first: usize) -> Option<usize> {
        let moves = self.line.moves();
        (first + 1..=moves.len()).step_by(2).find(|&plies| {
            let (square, gain) = (moves[plies - 1].to(), self.gain_after(plies));
            let is_safe = material::gain_on(&self.line.positions()[plies], square) == 0;
            moves[plies - 1].is_capture() && is_safe && 3 * gain >= 2 * pawns && gain <= pawns
        })
    }

    /// The most that the winner can be said to gain here, to set against the other line.
    pub(super) fn upper_gain(&self) -> i32 {
        let sure = self.payoff().map_or(0, |payoff| payoff.pawns);
        sure.max(self.final_gain() - 1)
    }
}
