//! Accuracy and blunders over time.

use super::tally::{MIN_GAMES, Tally};
use crate::training::{day::Day, library::filter::OwnGame};

const MAX_POINTS: usize = 12;

/// Games that followed each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrendPoint {
    pub(crate) first: Day,
    pub(crate) last: Day,
    pub(crate) tally: Tally,
}

/// Runs of equally many games, not of the calendar: a quiet month would be a point with no sample
/// behind it. Empty where there are not games enough for two.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trend(pub(crate) Vec<TrendPoint>);

impl Trend {
    pub(super) fn of(games: &[OwnGame<'_>]) -> Self {
        let count = (games.len() / MIN_GAMES).min(MAX_POINTS);
        let point = |nth: usize| {
            let part = &games[nth * games.len() / count..(nth + 1) * games.len() / count];
            let mut tally = Tally::default();
            part.iter().for_each(|own| tally.add_game(own.side()));
            Some(TrendPoint {
                first: Day::at(part.first()?.game.time),
                last: Day::at(part.last()?.game.time),
                tally,
            })
        };
        Self((0..count).filter(|_| count > 1).filter_map(point).collect())
    }
}
