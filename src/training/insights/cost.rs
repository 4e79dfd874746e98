//! The things that cost the user the most.

use super::{focus::Focus, tally::Tally};
use crate::{
    base::order::Order,
    base::{score::rounded::Rounded, text},
    review::{reason::kind::ReasonKind, scoring::phases::Phase},
    training::library::summary::ClockBand,
};

/// Nothing is named from fewer games than this.
pub(crate) const MIN_GAMES: usize = 10;

/// A motif must have come up in this many of them.
const MIN_RECURRENCES: usize = 3;

/// Standard errors by which a situation must be worse than the rest, lest chance be named.
const MIN_CERTAINTY: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cost {
    pub(crate) focus: Focus,
    /// Points of Win% for each game of the whole sample.
    pub(crate) points: f64,
    /// The figures behind it, sample sizes included.
    pub(crate) evidence: String,
}

impl Cost {
    pub(super) fn costliest(
        all: &Tally,
        reasons: &[(ReasonKind, Tally)],
        phases: &[Tally; 3],
        clock: &[Tally; 4],
        openings: &[(String, Tally)],
    ) -> Vec<Self> {
        if all.games < MIN_GAMES {
            return Vec::new();
        }
        let recurring = reasons
            .iter()
            .filter(|(kind, tally)| kind.is_concrete() && tally.games >= MIN_RECURRENCES);
        let motifs = recurring.map(|(kind, tally)| Self {
            focus: Focus::Motif(*kind),
            points: tally.points / all.games as f64,
            evidence: text::insights::recurs(tally.games, tally.mistakes, kind.advice(), all.games),
        });
        let phases = Phase::ALL.map(|phase| (Focus::Phase(phase), &phases[phase as usize]));
        let clock = (Focus::TimeTrouble, &clock[ClockBand::TimeTrouble as usize]);
        let openings = openings.iter();
        let openings = openings.map(|(family, tally)| (Focus::Opening(family.clone()), tally));
        let situations = phases.into_iter().chain([clock]).chain(openings);
        let situations = situations.filter_map(|(focus, tally)| Self::excess(focus, tally, all));
        let mut costs: Vec<_> = motifs.chain(situations).collect();
        costs.order_by(|one, other| other.points.total_cmp(&one.points));
        costs.truncate(3);
        costs
    }

    /// A situation costs only what it loses beyond the user's other moves. By its plain sum, the
    /// longest phase would always win.
    fn excess(focus: Focus, part: &Tally, all: &Tally) -> Option<Self> {
        let other_moves = all.moves.saturating_sub(part.moves);
        if !part.is_enough() || other_moves < super::tally::MIN_MOVES {
            return None;
        }
        let (here, there) = (part.moves as f64, other_moves as f64);
        let rate = part.mistakes as f64 / here;
        let other_rate = all.mistakes.saturating_sub(part.mistakes) as f64 / there;
        let pooled = all.mistakes as f64 / all.moves as f64;
        let error = (pooled * (1.0 - pooled) * (1.0 / here + 1.0 / there)).sqrt();
        let points = part.points - (all.points - part.points) / there * here;
        (points > 0.0 && rate - other_rate > MIN_CERTAINTY * error).then(|| Self {
            focus,
            points: points / all.games as f64,
            evidence: text::insights::goes_wrong(
                Rounded::whole(100.0 * other_rate),
                part.games,
                Rounded::whole(100.0 * rate),
                part.moves,
            ),
        })
    }
}
