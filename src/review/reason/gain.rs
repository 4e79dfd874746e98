//! Material that a move loses, or fails to win.

use shakmaty::{Chess, Color, Move, Position};

use super::{
    Continuations, Means, MistakeKind, Motif, piece::PlacedPiece, playout::Playout, tactic,
};
use crate::{
    base::score::eval::Eval,
    chess::material::{self, MaterialDiff},
};

/// Material must be won within this many plies. The rest of the line shows that it stays won.
const WITHIN_PLIES: usize = 10;

/// A gain that lasts to the end of a line.
#[derive(Clone, Copy)]
struct Payoff {
    /// The number of plies after which it has been made.
    plies: usize,
    pawns: i32,
}

/// A line, seen by the side that may win material in it.
struct MaterialLine<'a> {
    line: &'a Playout,
    winner: Color,
    baseline: &'a Chess,
}

impl MaterialLine<'_> {
    fn gain_after(&self, plies: usize) -> i32 {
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
    fn payoff(&self) -> Option<Payoff> {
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

    /// The most that the winner can be said to gain here, to set against the other line.
    fn upper_gain(&self) -> i32 {
        let sure = self.payoff().map_or(0, |payoff| payoff.pawns);
        sure.max(self.final_gain() - 1)
    }
}

impl Continuations<'_> {
    pub(super) fn material(&self) -> Option<(Motif, Playout)> {
        // Without the engine's answer to the move there is nothing to compare.
        if self.played.moves().len() < 2 {
            return None;
        }
        // Of equal claims the last is kept: what happened matters more than what did not.
        let claims = [MistakeKind::Misses, MistakeKind::Allows].map(|mistake| self.claim(mistake));
        let (_, motif, proof) = claims.into_iter().flatten().max_by_key(|claim| claim.0)?;
        Some((motif, proof))
    }

    /// The pawns that the mistake cost, with its motif and proof.
    fn claim(&self, mistake: MistakeKind) -> Option<(i32, Motif, Playout)> {
        let mover = self.turn.mover();
        let (line, other, winner) = match mistake {
            MistakeKind::Allows => (&self.played, &self.better, !mover),
            MistakeKind::Misses => (&self.better, &self.played, mover),
        };
        let baseline = self.turn.baseline();
        let balances = |line| MaterialLine {
            line,
            winner,
            baseline,
        };
        let payoff = balances(line).payoff()?;
        let cost = payoff.pawns - balances(other).upper_gain();
        if 2 * cost < payoff.pawns || !self.score_agrees(cost) {
            return None;
        }
        let moves = &line.moves()[..payoff.plies];
        let last_gain = moves.iter().rposition(|&m| material::taken(m) > 0)?;
        // The further down a line, the less it was searched: a late gain must be large, and be kept.
        let delay = last_gain.checked_sub(mistake.first())?;
        let is_tested = payoff.plies + 2 <= line.moves().len();
        if delay > 5 && !(payoff.pawns > 1 && is_tested || payoff.pawns >= 3) {
            return None;
        }
        let proof = line.until(last_gain + 1);
        let means = self.means(&balances(&proof), mistake, payoff.pawns);
        let diff = MaterialDiff::between(baseline, proof.end(), winner);
        Some((
            cost,
            Motif::Material {
                mistake,
                means,
                diff,
            },
            proof,
        ))
    }

    /// Whether that much material accounts for the fall in the score. A pawn does not explain a
    /// collapse, and a queen that costs half a pawn was not simply lost.
    fn score_agrees(&self, pawns: i32) -> bool {
        let fall = self.swing.before.limited_cp() - self.swing.after.limited_cp();
        let is_capped = |eval: Eval| eval.limited() != eval;
        let too_small = pawns < 3 && fall > 150 + 250 * pawns;
        let too_large =
            fall < 30 * pawns && !is_capped(self.swing.before) && !is_capped(self.swing.after);
        pawns > 0 && !too_small && !too_large
    }

    fn means(&self, balances: &MaterialLine<'_>, mistake: MistakeKind, pawns: i32) -> Means {
        let (proof, first) = (balances.line, mistake.first());
        let (position, m) = (&proof.positions()[first], proof.moves()[first]);
        let mut own_moves = proof.moves().iter().skip(first).step_by(2);
        let promotes = own_moves.any(|m| m.is_promotion());

        let accounts_for_it = |gain: i32| {
            let total = balances.gain_after(first) + gain;
            gain > 0 && 2 * total >= pawns && total <= 2 * pawns
        };
        if m.is_capture() && !m.is_promotion() {
            if accounts_for_it(material::taken(m))
                && let Some(tactic) = tactic::shielding_capture(proof, first)
            {
                return Means::Tactic(tactic, first);
            }
            if accounts_for_it(material::exchange(position, m))
                && let Some(means) = self.plain_capture(mistake, position, m)
            {
                return means;
            }
        }
        match tactic::find(proof, first, pawns) {
            _ if promotes => Means::Promotion,
            Some((tactic, index)) => Means::Tactic(tactic, index),
            None => match PlacedPiece::on(position, m.to()) {
                Some(victim) if proof.moves().len() == first + 1 && m.is_capture() => {
                    Means::Untenable(victim)
                }
                _ => Means::Line,
            },
        }
    }

    fn plain_capture(&self, mistake: MistakeKind, position: &Chess, m: Move) -> Option<Means> {
        let victim = PlacedPiece::on(position, m.to())?;
        let played = self.turn.played();
        let traded_there = played.is_capture() && played.to() == m.to();
        Some(match mistake {
            MistakeKind::Allows if traded_there => Means::BadTrade(m.to()),
            // The right piece was taken, but in the wrong way.
            MistakeKind::Misses if traded_there => Means::Line,
            MistakeKind::Misses if self.turn.is_recapture(m) => Means::Recapture(victim),
            _ if tactic::defenders(&material::after(position, m), m.to()).is_empty() => {
                Means::Undefended(victim)
            }
            _ if material::value(m.role()) < victim.value() => Means::CheaperAttacker(victim),
            _ => Means::Outnumbered(victim),
        })
    }
}
