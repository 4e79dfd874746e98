//! Patterns across the user's games. `docs/practice.md` has the rules.

pub(crate) mod chart;
pub(crate) mod clock;
pub(crate) mod cost;
pub(crate) mod focus;
pub(crate) mod habit;
pub(crate) mod peers;
pub(crate) mod tally;
pub(crate) mod trend;

#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::BTreeMap};

use self::{clock::ClockHabits, cost::Cost, habit::Habit, tally::Tally, trend::Trend};
use crate::{
    base::order::Order,
    base::{norms::Averages, score::impact::Rating},
    review::{
        reason::kind::ReasonKind,
        scoring::{phases::Phase, standing},
    },
    training::library::{
        filter::OwnGame,
        summary::{ClockBand, GameResult, MistakeSummary, SideSummary},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Insights {
    pub(crate) all: Tally,
    pub(crate) trend: Trend,
    /// In the order of [`Phase::ALL`].
    pub(crate) phases: [Tally; 3],
    /// In the order of [`ClockBand::ALL`].
    pub(crate) clock: [Tally; 4],
    /// By family, the most played first.
    pub(crate) openings: Vec<(String, Tally)>,
    /// The commonest first.
    pub(crate) reasons: Vec<(ReasonKind, Tally)>,
    /// The one that decided the most games first.
    pub(crate) habits: Vec<(Habit, Tally)>,
    pub(crate) clock_habits: ClockHabits,
    /// The games in which the user stood winning at some point.
    pub(crate) winning: Tally,
    /// At most three, the costliest first.
    pub(crate) costs: Vec<Cost>,
    /// Of players with the user's rating in each game that gives one.
    pub(crate) peers: Option<Averages>,
}

impl Insights {
    /// `games` come the oldest first.
    pub(crate) fn of(games: &[OwnGame<'_>]) -> Self {
        let mut insights = Self::default();
        let mut openings = BTreeMap::<&str, Tally>::new();
        for own in games {
            let side = own.side();
            insights.add(side);
            if let Some(family) = &own.game.family {
                openings.entry(family).or_default().add_game(side);
            }
            insights.clock_habits.add(side);
        }
        let owned = |(family, tally): (&str, _)| (family.to_owned(), tally);
        insights.openings = openings.into_iter().map(owned).collect();
        insights
            .openings
            .order_by_key(|(_, tally)| Reverse(tally.games));
        insights.habits = grouped(games, |it| Habit::of(it.reason?));
        insights
            .habits
            .order_by_key(|(_, it)| Reverse((it.decided, it.points as u32)));
        insights.reasons = grouped(games, |it| it.reason);
        insights
            .reasons
            .order_by_key(|(kind, tally)| (!kind.is_concrete(), Reverse(tally.mistakes)));
        let peers = |own: &OwnGame| {
            let rating = Rating::from_tag(own.side().rating.as_deref()?)?;
            Some(standing::peers(rating, own.game.speed))
        };
        insights.peers = Averages::of(&Vec::from_iter(games.iter().filter_map(peers)));
        insights.trend = Trend::of(games);
        let habits = Cost::of_habits(&insights.all, &insights.habits, &insights.reasons);
        let situation = Cost::of_situations(
            &insights.all,
            &insights.phases,
            &insights.clock,
            &insights.openings,
        );
        insights.costs = Cost::costliest(habits, situation);
        insights
    }

    pub(super) fn add(&mut self, side: &SideSummary) {
        self.all.add_game(side);
        if side.was_winning && side.result.is_some() {
            self.winning.add_game(side);
        }
        for phase in Phase::ALL {
            let at = phase as usize;
            let mistakes = side
                .mistakes
                .iter()
                .filter(|mistake| mistake.phase == phase);
            self.phases[at].add_part(side.phase_moves[at], side.phase_accuracy[at], mistakes);
        }
        for band in ClockBand::ALL {
            let at = band as usize;
            let mistakes = side
                .mistakes
                .iter()
                .filter(|mistake| mistake.clock == Some(band));
            self.clock[at].add_part(side.clock_moves[at], side.clock_accuracy[at], mistakes);
        }
    }

    /// The percentage of winning positions that were won, given enough of them.
    pub(crate) fn conversion(&self) -> Option<f64> {
        let Tally { games, .. } = self.winning;
        let won = self.winning.count(GameResult::Won);
        (games >= tally::MIN_GAMES).then(|| 100.0 * won as f64 / games as f64)
    }
}

/// The mistakes of each group, and in how many games it came up.
fn grouped<G: Ord + Copy>(
    games: &[OwnGame<'_>],
    group: fn(&MistakeSummary) -> Option<G>,
) -> Vec<(G, Tally)> {
    let mut groups = BTreeMap::<G, Tally>::new();
    for mistakes in games.iter().map(|own| &own.side().mistakes) {
        for (index, mistake) in mistakes.iter().enumerate() {
            let Some(key) = group(mistake) else { continue };
            let tally = groups.entry(key).or_default();
            tally.games += usize::from(mistakes[..index].iter().all(|it| group(it) != Some(key)));
            tally.add_mistake(mistake);
        }
    }
    groups.into_iter().collect()
}
