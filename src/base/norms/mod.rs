//! What is normal at a rating. `docs/norms.md` says whose games these are.

pub(crate) mod series;
#[rustfmt::skip]
mod table;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use self::series::{Distribution, Series};
use super::score::{
    impact::{Impact, Rating},
    label::Label,
    weighted::Counts,
};

/// The ratings that there are enough games for.
const RAPID_RATINGS: RangeInclusive<u16> = 700..=2600;
const BLITZ_RATINGS: RangeInclusive<u16> = 1000..=2200;
/// Few rapid games have clocks.
const CLOCK_RATINGS: RangeInclusive<f64> = 1150.0..=2050.0;
/// For an estimate, where no rating is given.
const MIDDLE_RATING: u16 = 1500;

/// The players of one rating, in their rapid or their blitz games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Peers {
    rating: u16,
    is_blitz: bool,
}

/// Where a game's counts are from. Lichess marks more moves than our review, so each has its own norms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counting {
    Review,
    /// Lichess's marks, and the usual split of the other moves.
    Estimate,
}

/// Over many games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Usual {
    pub(crate) accuracy: f64,
    /// In 100 moves.
    pub(crate) blunder_rate: f64,
}

/// What the insights compare with. The parts are in the order of the phases and of the clock's bands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Averages {
    pub(crate) rating: f64,
    pub(crate) score: f64,
    pub(crate) conversion: f64,
    pub(crate) all: Usual,
    pub(crate) phases: [Usual; 3],
    pub(crate) clock: Option<[Usual; 4]>,
}

impl Peers {
    /// The nearest that there are games for.
    pub(crate) fn new(rating: Rating, is_blitz: bool) -> Self {
        Self {
            rating: rating
                .get()
                .clamp(*RAPID_RATINGS.start(), *RAPID_RATINGS.end()),
            is_blitz: is_blitz && BLITZ_RATINGS.contains(&rating.get()),
        }
    }

    pub(crate) fn rating(self) -> u16 {
        self.rating
    }

    pub(crate) fn is_blitz(self) -> bool {
        self.is_blitz
    }

    fn row(self, by_speed: [Series; 2]) -> Vec<f64> {
        by_speed[usize::from(self.is_blitz)].at(self.rating.into())
    }

    /// As on Lichess.
    pub(crate) fn accuracy(self) -> Distribution {
        Distribution(self.row(table::ACCURACY))
    }

    /// The share of games with a higher ACPL.
    pub(crate) fn acpl_percentile(self, acpl: u32) -> u32 {
        let below = Distribution(self.row(table::ACPL)).percentile(acpl.into());
        (100 - below).min(99)
    }

    pub(crate) fn weighted_accuracy(self, counting: Counting) -> Distribution {
        Distribution(self.row([table::WEIGHTED, table::ESTIMATED][counting as usize]))
    }

    /// The percent of a game's moves that get `label`, in the middle half of the games.
    pub(crate) fn usual_share(self, label: Label) -> RangeInclusive<u8> {
        let row = self.row(table::SHARES);
        let [least, most] = [0, 1].map(|end| row[2 * label as usize + end].round() as u8);
        least..=most
    }

    /// Among real blunders: of the score, and of the Win% lost.
    pub(crate) fn blunder_percentiles(self, impact: Impact) -> (u32, u32) {
        let among = |series: Series| Distribution(series.at(self.rating.into()));
        // Before the rating's own weight, so that the nearest rating's row serves as well.
        let [_, _, score, _] = impact.steps();
        (
            among(table::BLUNDER_IMPACT).percentile(score),
            among(table::BLUNDER_LOSS).percentile(impact.swing.points_lost()),
        )
    }
}

/// `moves` that got no mark, as Best, Excellent and Good in their usual shares.
pub(crate) fn usual_split(moves: u32, peers: Option<Peers>) -> Counts {
    let middle = Peers {
        rating: MIDDLE_RATING,
        is_blitz: false,
    };
    split(moves, &peers.unwrap_or(middle).row(table::SPLIT))
}

/// `row` has the percent that is Best, and that is Excellent.
pub(crate) fn split(moves: u32, row: &[f64]) -> Counts {
    let part = |percent: f64| (f64::from(moves) * percent / 100.0).round() as u32;
    let (best, no_good) = (part(row[0]), part(row[0] + row[1]).min(moves));
    Counts([best, no_good - best, moves - no_good, 0, 0, 0])
}

/// Holds the player's rating in four of five rapid games with this weighted accuracy.
pub(crate) fn ratings_for_weighted(accuracy: f64, counting: Counting) -> RangeInclusive<u16> {
    let series = [table::RATINGS_BY_WEIGHTED, table::RATINGS_BY_ESTIMATED];
    rating_range(series[counting as usize], accuracy)
}

/// The same, by the accuracy as on Lichess.
pub(crate) fn ratings_for_accuracy(accuracy: u32) -> RangeInclusive<u16> {
    rating_range(table::RATINGS_BY_ACCURACY, accuracy.into())
}

/// The same, by a player's mean accuracy over five games or more.
pub(crate) fn ratings_for_games(accuracy: f64) -> RangeInclusive<u16> {
    rating_range(table::RATINGS_BY_FIVE_GAMES, accuracy)
}

fn rating_range(series: Series, figure: f64) -> RangeInclusive<u16> {
    let row = series.at(figure);
    let [least, most] = [0, 1].map(|end| 50 * (row[end] / 50.0).round() as u16);
    least..=most
}

impl Averages {
    /// Over games that each have their own peers. `None` for no games.
    pub(crate) fn of(games: &[Peers]) -> Option<Self> {
        let mut means = [0.0; 19];
        for peers in games {
            let row = [
                vec![peers.rating.into()],
                peers.row(table::AVERAGES),
                peers.row(table::BY_CLOCK),
            ];
            for (mean, figure) in means.iter_mut().zip(row.concat()) {
                *mean += figure / games.len() as f64;
            }
        }
        let [rating, score, conversion, parts @ ..] = means;
        let part = |nth: usize| Usual {
            accuracy: parts[2 * nth],
            blunder_rate: parts[2 * nth + 1],
        };
        (!games.is_empty()).then(|| Self {
            rating,
            score,
            conversion,
            all: part(0),
            phases: [1, 2, 3].map(part),
            clock: CLOCK_RATINGS
                .contains(&rating)
                .then(|| [4, 5, 6, 7].map(part)),
        })
    }
}
