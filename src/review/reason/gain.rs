//! Material that a move loses, or fails to win.

use shakmaty::{Chess, Move, Position};

use super::{
    Continuations, Means, MistakeKind, Motif,
    material_line::{MaterialLine, Payoff},
    piece::{PlacedPiece, best_capture, defenders},
    playout::Playout,
    tactic::Tactic,
};
use crate::{
    base::score::eval::Eval,
    chess::material::{self, MaterialDiff},
};

struct Claim {
    mistake: MistakeKind,
    /// In pawns, against the other line.
    cost: i32,
    means: Means,
    diff: MaterialDiff,
    proof: Playout,
}

impl Continuations<'_> {
    pub(super) fn material(&self) -> Option<(Motif, Playout)> {
        // Without the engine's answer to the move there is nothing to compare.
        if self.played.moves().len() < 2 {
            return None;
        }
        let [missed, allowed] =
            [MistakeKind::Misses, MistakeKind::Allows].map(|mistake| self.claim(mistake));
        let allowed = (allowed.or_else(|| self.counter_tactic()))
            .or_else(|| self.outright(MistakeKind::Allows));
        let missed = missed.or_else(|| self.outright(MistakeKind::Misses));
        // What happened matters more than what did not, unless that was much more and plain to see.
        let outweighs = |missed: &Claim| {
            allowed.as_ref().is_none_or(|allowed| match allowed.means {
                _ if self.better.moves().get(1) == self.played.moves().get(1) => true,
                Means::Tactic(..) => false,
                _ => allowed.cost < 3 && missed.cost > allowed.cost,
            })
        };
        let Claim {
            mistake,
            means,
            diff,
            proof,
            ..
        } = missed.filter(outweighs).or(allowed)?;
        Some((
            Motif::Material {
                mistake,
                means,
                diff,
            },
            proof,
        ))
    }

    /// A gain that is plain at once, although the hardly searched ends of the lines blur it.
    pub(super) fn early_material(&self) -> Option<(Motif, Playout)> {
        const PLIES: usize = 6;
        let (played, better) = (self.played.until(PLIES), self.better.until(PLIES));
        let found = Continuations {
            played,
            better,
            ..*self
        }
        .material();
        found.filter(|it| {
            !matches!(
                it.0,
                Motif::Material {
                    means: Means::Line | Means::Untenable(_),
                    ..
                }
            )
        })
    }

    fn claim(&self, mistake: MistakeKind) -> Option<Claim> {
        let (line, other, winner) = self.sides(mistake);
        let baseline = self.turn.baseline();
        let balances = |line| MaterialLine {
            line,
            winner,
            baseline,
        };
        let payoff = balances(line).payoff()?;
        let cost = payoff.pawns - balances(other).upper_gain();
        if (cost < 2 && 2 * cost < payoff.pawns) || !self.score_agrees(cost) {
            return None;
        }
        self.prove(&balances(line), mistake, payoff, cost)
    }

    /// A capture that gains on its own square, where the score says that it stays won although the line does not show it.
    fn outright(&self, mistake: MistakeKind) -> Option<Claim> {
        let ((line, other, winner), first) = (self.sides(mistake), mistake.first());
        let (m, position) = (*line.moves().get(first)?, &line.positions()[first]);
        let run = line.moves()[first..]
            .iter()
            .take_while(|it| it.is_capture() && it.to() == m.to());
        let proof = line.until(first + run.count());
        let diff = MaterialDiff::between(self.turn.baseline(), proof.end(), winner);
        let (cost, fall) = (
            diff.pawns(),
            self.swing.before.limited_cp() - self.swing.after.limited_cp(),
        );
        let is_taken_anyway = other
            .moves()
            .iter()
            .take(4)
            .any(|it| it.to() == m.to() && it.capture() == m.capture());
        // Otherwise it looks defended, but the engine does not take back.
        let is_plain =
            material::exchange(position, m) > 0 && material::gain_on(proof.end(), m.to()) == 0;
        let holds = m.is_capture()
            && fall >= if is_plain { 80 } else { 120 } * cost
            && (is_plain || cost >= 2)
            && self.score_agrees(cost)
            && !is_taken_anyway;
        let means = match is_plain {
            true => self.plain_capture(mistake, position, m),
            false => PlacedPiece::on(position, m.to())
                .filter(|_| proof.moves().len() == first + 1)
                .map(Means::Untenable),
        };
        let means = means.filter(|_| holds)?;
        Some(Claim {
            mistake,
            cost,
            means,
            diff,
            proof,
        })
    }

    /// A tactic that only wins back what the move took, or what another line would lose in another way.
    fn counter_tactic(&self) -> Option<Claim> {
        let (line, winner) = (&self.played, !self.turn.mover());
        let reply = line.moves()[1];
        // A recapture wins nothing.
        let is_recapture = self.turn.played().is_capture() && reply.to() == self.turn.played().to();
        let baseline = if is_recapture {
            self.turn.baseline()
        } else {
            self.turn.after()
        };
        let balances = MaterialLine {
            line,
            winner,
            baseline,
        };
        let payoff = balances.payoff().filter(|it| {
            it.pawns > material::taken(self.turn.played()).max(1) && self.score_agrees(it.pawns)
        })?;
        let claim = self.prove(&balances, MistakeKind::Allows, payoff, payoff.pawns)?;
        let is_avoided = self.better.moves().get(1).is_some_and(|&it| it != reply);
        (is_avoided && matches!(claim.means, Means::Tactic(..))).then_some(claim)
    }

    fn prove(
        &self,
        balances: &MaterialLine<'_>,
        mistake: MistakeKind,
        payoff: Payoff,
        cost: i32,
    ) -> Option<Claim> {
        let moves = &balances.line.moves()[..payoff.plies];
        let last_gain = moves.iter().rposition(|&m| material::taken(m) > 0)?;
        // The further down a line, the less it was searched: a late gain must be large, and be kept.
        let delay = last_gain.checked_sub(mistake.first())?;
        let is_tested = payoff.plies + 2 <= balances.line.moves().len();
        if delay > 5 && !(payoff.pawns > 1 && is_tested || payoff.pawns >= 3) {
            return None;
        }
        // Nor may the score deny it.
        let score = match mistake {
            MistakeKind::Allows => -self.swing.after,
            MistakeKind::Misses => self.swing.before,
        };
        let lead = material::lead(&balances.line.positions()[payoff.plies], balances.winner);
        if delay > 3 && score.limited_cp() < (100 * lead - 200).min(400) {
            return None;
        }
        let claim = |proof: Playout| {
            let diff = MaterialDiff::between(balances.baseline, proof.end(), balances.winner);
            let means = self.means(
                &MaterialLine {
                    line: &proof,
                    ..*balances
                },
                mistake,
                diff.pawns(),
            );
            Claim {
                mistake,
                cost,
                means,
                diff,
                proof,
            }
        };
        let found = claim(
            balances.line.until(
                balances
                    .point(payoff.pawns, mistake.first())
                    .unwrap_or(last_gain + 1)
                    .min(last_gain + 1),
            ),
        );
        // Its sentence writes the capture out, and it may claim little more than the engine's line.
        let is_spelled = |it: &Claim| {
            matches!(it.means, Means::Tactic(tactic, at) if tactic.is_combination() && at == mistake.first())
                && (payoff.pawns.min(3)..=payoff.pawns + 1).contains(&it.diff.pawns())
        };
        let is_unnamed = matches!(found.means, Means::Untenable(_) | Means::Line);
        let shown = is_unnamed
            .then(|| if_taken(balances.line, mistake.first()))
            .flatten();
        shown
            .map(claim)
            .filter(is_spelled)
            .or_else(|| self.is_evident(&found, balances.line).then_some(found))
    }

    /// Whether a player could see on the board that the material is won.
    fn is_evident(&self, claim: &Claim, line: &Playout) -> bool {
        let (first, pawns, played) = (
            claim.mistake.first(),
            claim.diff.pawns(),
            self.turn.played(),
        );
        // A loser who throws material in, or does not take back, has reasons that the line does not show.
        let gives_it_away = || {
            let mut answers = (first + 1..=claim.proof.moves().len()).step_by(2);
            answers.any(|index| {
                let (at, last, answer) = (
                    &line.positions()[index],
                    line.moves()[index - 1],
                    line.moves().get(index),
                );
                let declines = last.is_capture()
                    && material::gain_on(at, last.to()) >= pawns.min(3)
                    && answer.is_none_or(|m| m.to() != last.to());
                declines
                    || (index < claim.proof.moves().len()
                        && !line.is_forced(index)
                        && answer.is_some_and(|&m| material::exchange(at, m) < 0))
            })
        };
        let takes_as_much = claim.mistake == MistakeKind::Misses
            && !self.turn.is_recapture(played)
            && material::exchange(self.turn.before(), played) >= pawns;
        pawns > 0
            && !takes_as_much
            && match claim.means {
                Means::Tactic(Tactic::Attraction(_), _) => pawns > 1,
                Means::Untenable(_) => pawns > 1 || !gives_it_away(),
                Means::Line => {
                    !self
                        .tactics(claim.mistake, &claim.proof, Some(pawns))
                        .is_empty()
                        || !gives_it_away()
                }
                _ => true,
            }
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
        // One that comes after a move of the loser's own choosing is not why the material is won.
        let mut tactics = self.tactics(mistake, proof, Some(pawns));
        tactics.retain(|it| {
            (first + 1..it.1)
                .step_by(2)
                .all(|index| proof.is_forced(index))
        });
        // A piece that is simply there to be taken needs no tactic, unless that is why it can be.
        let explains_capture = |it: &(Tactic, usize)| {
            it.1 == first
                && matches!(
                    it.0,
                    Tactic::XRay(..) | Tactic::InBetween(_) | Tactic::Pin(_)
                )
        };
        let plain = (m.is_capture()
            && !m.is_promotion()
            && accounts_for_it(material::exchange(position, m)))
        .then(|| self.plain_capture(mistake, position, m))
        .flatten();
        let mut tactics = tactics.into_iter().filter(|it| {
            plain.is_none()
                || (explains_capture(it)
                    && !matches!(
                        (plain, it.0),
                        (
                            Some(Means::Undefended(_) | Means::CheaperAttacker(_)),
                            Tactic::Pin(_)
                        )
                    ))
        });
        match (tactics.next(), plain, PlacedPiece::on(position, m.to())) {
            (Some((tactic, index)), ..) if !promotes || tactic.theme().is_some() => {
                Means::Tactic(tactic, index)
            }
            (_, Some(plain), _) => plain,
            _ if promotes => Means::Promotion,
            (.., Some(victim)) if proof.moves().len() == first + 1 && m.is_capture() => {
                Means::Untenable(victim)
            }
            _ => Means::Line,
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
            _ if defenders(&material::after(position, m), m.to()).is_empty() => {
                Means::Undefended(victim)
            }
            _ if material::value(m.role()) < victim.value() => Means::CheaperAttacker(victim),
            _ => Means::Outnumbered(victim),
        })
    }
}

/// Where the engine does not take the piece that has moved, what would follow if it did.
fn if_taken(line: &Playout, first: usize) -> Option<Playout> {
    let (square, offered) = (line.moves()[first].to(), &line.positions()[first + 1]);
    line.moves().get(first + 1).filter(|it| it.to() != square)?;
    let captures = offered
        .capture_moves()
        .into_iter()
        .filter(|it| it.to() == square);
    // Only with one way to take it is there one thing to show.
    let [capture] = Vec::from_iter(captures)[..] else {
        return None;
    };
    let accepted = material::after(offered, capture);
    let (point, gain) = best_capture(&accepted)?;
    let moves = line.moves()[..=first]
        .iter()
        .copied()
        .chain([capture, point]);
    (gain == material::taken(point)).then(|| Playout::new(&line.positions()[0], moves))
}
