//! Accuracy and blunders over time.

use super::tally::{MIN_GAMES, Tally};
use crate::{
    base::{score::rounded::Rounded, text},
    training::{day::Day, library::filter::OwnGame},
};

const MAX_POINTS: usize = 12;

/// The most games that count as lately.
const RECENT_GAMES: usize = 20;
/// Standard errors by which the accuracy must have moved, lest chance be named.
const MIN_CERTAINTY: f64 = 1.5;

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

/// The accuracy of the latest games against as many before them. `games` come the oldest first.
pub(crate) fn in_words(games: &[OwnGame<'_>]) -> String {
    let newest = Vec::from_iter(
        games
            .iter()
            .rev()
            .filter_map(|it| it.side().accuracy.map(f64::from)),
    );
    let count = (newest.len() / 2).min(RECENT_GAMES);
    if count < MIN_GAMES {
        return text::insights::no_trend(newest.len(), 2 * MIN_GAMES);
    }
    let [(now, one), (then, other)] = [&newest[..count], &newest[count..2 * count]].map(|part| {
        let mean = part.iter().sum::<f64>() / count as f64;
        (
            mean,
            part.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1) as f64,
        )
    });
    let least = (MIN_CERTAINTY * ((one + other) / count as f64).sqrt()).max(1.0);
    let how = match now - then {
        change if change >= least => "up",
        change if change <= -least => "down",
        _ => "steady",
    };
    text::insights::lately(count, how, Rounded::whole(now), Rounded::whole(then))
}
