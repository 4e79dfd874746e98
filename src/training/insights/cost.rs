//! The things that cost the player the most games.

use super::{
    focus::Focus,
    habit::Habit,
    tally::{MIN_GAMES, MIN_MOVES, Tally},
};
use crate::{
    base::{score::rounded::Rounded, text},
    review::{reason::kind::ReasonKind, scoring::phases::Phase},
    training::library::summary::ClockBand,
};

const NAMED: usize = 3;

/// A habit must have come up in this many games.
const MIN_RECURRENCES: usize = 3;
const MIN_GAMES_FOR_SITUATIONS: usize = 10;

/// Standard errors by which a situation must be worse than the rest, lest chance be named.
const MIN_CERTAINTY: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cost {
    pub(crate) focus: Focus,
    /// The games that were lost, or not won, by one of its mistakes.
    pub(crate) games: usize,
    /// The figures behind it, sample sizes included.
    pub(crate) evidence: String,
}

impl Cost {
    /// `habits` and `reasons` come in their order of weight.
    pub(super) fn of_habits(
        all: &Tally,
        habits: &[(Habit, Tally)],
        reasons: &[(ReasonKind, Tally)],
    ) -> Vec<Self> {
        let cost = |&(habit, tally): &(Habit, Tally)| {
            let (commonest, _) = reasons.iter().find(|it| Habit::of(it.0) == Some(habit))?;
            (all.games >= MIN_GAMES && tally.games >= MIN_RECURRENCES).then(|| Self {
                focus: Focus::Habit(habit),
                games: tally.decided,
                evidence: text::insights::recurs(tally.games, tally.mistakes, commonest.advice()),
            })
        };
        habits.iter().filter_map(cost).collect()
    }

    /// The phase, opening or time trouble in which the player falls furthest below their own level.
    pub(super) fn of_situations(
        all: &Tally,
        phases: &[Tally; 3],
        clock: &[Tally; 4],
        openings: &[(String, Tally)],
    ) -> Option<Self> {
        let phases = Phase::ALL.map(|phase| (Focus::Phase(phase), &phases[phase as usize]));
        let clock = (Focus::TimeTrouble, &clock[ClockBand::TimeTrouble as usize]);
        let openings = openings
            .iter()
            .map(|(family, tally)| (Focus::Opening(family.clone()), tally));
        let situations = phases.into_iter().chain([clock]).chain(openings);
        let costs = situations.filter_map(|(focus, tally)| Self::excess(focus, tally, all));
        let worst = costs.max_by(|one, other| one.0.total_cmp(&other.0));
        Some(worst.filter(|_| all.games >= MIN_GAMES_FOR_SITUATIONS)?.1)
    }

    /// A situation gathers every kind of mistake, so it comes after the habits, which say what to do.
    pub(super) fn costliest(mut habits: Vec<Self>, situation: Option<Self>) -> Vec<Self> {
        habits.truncate(NAMED - usize::from(situation.is_some()));
        habits.extend(situation);
        habits
    }

    /// With the points of Win% that it loses beyond the player's other moves. By its plain sum, the
    /// longest phase would always win.
    fn excess(focus: Focus, part: &Tally, all: &Tally) -> Option<(f64, Self)> {
        let other_moves = all.moves.saturating_sub(part.moves);
        if !part.is_enough() || other_moves < MIN_MOVES {
            return None;
        }
        let (here, there) = (part.moves as f64, other_moves as f64);
        let rate = part.mistakes as f64 / here;
        let other_rate = all.mistakes.saturating_sub(part.mistakes) as f64 / there;
        let pooled = all.mistakes as f64 / all.moves as f64;
        let error = (pooled * (1.0 - pooled) * (1.0 / here + 1.0 / there)).sqrt();
        let points = part.points - (all.points - part.points) / there * here;
        let [other_rate_shown, rate_shown] =
            [other_rate, rate].map(|it| Rounded::whole(100.0 * it));
        (points > 0.0 && rate - other_rate > MIN_CERTAINTY * error).then(|| {
            let evidence =
                text::insights::goes_wrong(other_rate_shown, part.games, rate_shown, part.moves);
            (
                points,
                Self {
                    focus,
                    games: part.decided,
                    evidence,
                },
            )
        })
    }
}
