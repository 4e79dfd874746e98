//! The table, from the games that are not set aside. `docs/norms.md` has the method.

use std::{collections::BTreeMap, hash::Hasher};

use fnv::FnvHasher;

use super::played::{FiveGames, Played, Sample, weighted};
use crate::{
    base::{
        norms::{self, series::PERCENTS},
        score::{label::Label, weighted::Counts},
    },
    chess::game::time_control::Speed,
    training::insights::{Insights, tally::Tally},
};

/// A player's game, with the counts that our review would be likely to give it.
type Counted<'a> = (&'a Played, Counts);

/// Where a table's rows are, and the fewest games in each.
struct Rows {
    first: u16,
    last: u16,
    step: u16,
    fewest: usize,
}

const RAPID: Rows = Rows {
    first: 700,
    last: 2700,
    step: 200,
    fewest: 500,
};
/// For the games with clocks, which are fewer.
const WIDE: Rows = Rows {
    first: 950,
    last: 2150,
    step: 400,
    fewest: 400,
};
const BY_FIGURE: Rows = Rows {
    first: 35,
    last: 100,
    step: 5,
    fewest: 600,
};
/// The sampled players whose moves show how our review labels those of a rating.
const NEIGHBOURS: usize = 120;

/// The text of `src/base/norms/table.rs`.
pub fn fit_norms(games: Vec<String>, sample: &Sample) -> String {
    let mut played = Played::all(games, sample);
    let mut fives = FiveGames::all(&played);
    fives.retain(|it| !it.is_set_aside);
    played.retain(|it| !it.is_set_aside);
    let all = with_counts(&played);
    let those = |is_in: &dyn Fn(&Played) -> bool| {
        Vec::from_iter(all.iter().copied().filter(|it| is_in(it.0)))
    };
    let has_clock = |it: &Played| it.summary.clock_moves != [0; 4];
    let is_rapid = |it: &Played| it.speed == Some(Speed::Rapid);
    let (rapid, blitz) = (
        those(&is_rapid),
        those(&|it| it.speed == Some(Speed::Blitz)),
    );
    let rating = |it: &Counted| it.0.rating;

    let mut table = String::from(
        "//! Written by `./dev bench norms --fit`, from games of Lichess's public exports (CC0).\n\nuse super::series::Series;\n",
    );
    let mut by_speed = |name: &str,
                        about: &str,
                        (rapid, rows),
                        figures: &dyn Fn(&[Counted]) -> Vec<f64>| {
        let (rapid, blitz) = (
            series(rapid, rows, &rating, figures),
            series(&blitz, &WIDE, &rating, figures),
        );
        table += &format!(
            "\n/// By rating, in rapid and in blitz: {about}.\npub(super) const {name}: [Series; 2] = [{rapid}, {blitz}];\n"
        );
    };
    let every = (&rapid[..], &RAPID);
    let spread = "the percentiles";
    by_speed("ACCURACY", spread, every, &|games| {
        of_whole_numbers(games, Played::accuracy)
    });
    by_speed("ACPL", spread, every, &|games| {
        of_whole_numbers(games, |it| it.figures.acpl.unwrap_or_default().into())
    });
    by_speed("WEIGHTED", spread, every, &|games| {
        quantiles(games.iter().map(|it| weighted(it.1)), &PERCENTS)
    });
    by_speed("ESTIMATED", spread, every, &|games| {
        let row = split(games);
        quantiles(
            games
                .iter()
                .map(|it| it.0.estimated(|moves| norms::split(moves, &row))),
            &PERCENTS,
        )
    });
    by_speed(
        "SHARES",
        "the quartiles of each label's share",
        every,
        &shares,
    );
    by_speed(
        "SPLIT",
        "the shares of Best and Excellent among the moves without a mark",
        every,
        &split,
    );
    by_speed(
        "AVERAGES",
        "score, conversion, and accuracy and blunder rate in all and by phase",
        every,
        &averages,
    );
    let clocked = those(&|it| is_rapid(it) && has_clock(it));
    by_speed(
        "BY_CLOCK",
        "accuracy and blunder rate in each band of the clock",
        (&clocked, &WIDE),
        &|games| insights(games).clock.iter().flat_map(usual).collect(),
    );

    let mut single = |name: &str, about: &str, series: String| {
        table += &format!("\n/// {about}.\npub(super) const {name}: Series = {series};\n");
    };
    let losses = |games: &[Counted]| {
        quantiles(
            games
                .iter()
                .flat_map(|it| &it.0.blunders)
                .map(|it| it.points_lost),
            &PERCENTS,
        )
    };
    let impacts = |games: &[Counted]| {
        let blunders = games.iter().flat_map(|it| &it.0.blunders);
        quantiles(
            blunders.filter_map(|it| Some(it.impact()?.steps()[2])),
            &PERCENTS,
        )
    };
    let ratings = |games: &[Counted]| quantiles(games.iter().map(rating), &[10.0, 90.0]);
    single(
        "BLUNDER_LOSS",
        "By rating: the percentiles of a blunder's Win% lost",
        series(&rapid, &RAPID, &rating, &losses),
    );
    single(
        "BLUNDER_IMPACT",
        "By rating: those of its impact, before the rating's weight",
        series(&those(&has_clock), &WIDE, &rating, &impacts),
    );
    let about = "By that figure: the 10th and 90th percentile of the rating";
    single(
        "RATINGS_BY_ACCURACY",
        about,
        series(&rapid, &BY_FIGURE, &|it| it.0.accuracy(), &ratings),
    );
    let (rows, pooled) = (
        Rows {
            first: 50,
            ..BY_FIGURE
        },
        split(&rapid),
    );
    let estimated = |it: &Counted| it.0.estimated(|moves| norms::split(moves, &pooled));
    single(
        "RATINGS_BY_WEIGHTED",
        about,
        series(&rapid, &rows, &|it| weighted(it.1), &ratings),
    );
    single(
        "RATINGS_BY_ESTIMATED",
        about,
        series(&rapid, &rows, &estimated, &ratings),
    );
    let rows = Rows {
        first: 55,
        last: 90,
        step: 5,
        fewest: 100,
    };
    let ratings = |fives: &[FiveGames]| quantiles(fives.iter().map(|it| it.rating), &[10.0, 90.0]);
    single(
        "RATINGS_BY_FIVE_GAMES",
        about,
        series(&fives, &rows, &|it| it.accuracy, &ratings),
    );
    table
}

/// Draws each move's label from those that our review gave to like moves in the sample.
fn with_counts(played: &[Played]) -> Vec<Counted<'_>> {
    let mut sampled = Vec::from_iter(played.iter().filter(|it| !it.reviewed.is_empty()));
    let (mut by_rating, mut draws) = (BTreeMap::new(), 0u64);
    let mut count = |game: &Played| {
        let given = by_rating
            .entry(game.rating as u16 / 100)
            .or_insert_with_key(|&hundreds| {
                sampled.sort_by_key(|it| (it.rating as u16).abs_diff(100 * hundreds + 50));
                let mut given: [Vec<Label>; 6] = Default::default();
                for &(from, to) in sampled.iter().take(NEIGHBOURS).flat_map(|it| &it.reviewed) {
                    given[from as usize].push(to);
                }
                given
            });
        let mut counts = Counts::default();
        for label in Label::ALL {
            for _ in 0..game.figures.counts[label] {
                let (like, mut hasher) = (&given[label as usize], FnvHasher::default());
                draws += 1;
                hasher.write(format!("{draws} draws").as_bytes());
                let drawn = like.get((hasher.finish() >> 16) as usize % like.len().max(1));
                counts[drawn.copied().unwrap_or(label)] += 1;
            }
        }
        counts
    };
    played.iter().map(|it| (it, count(it))).collect()
}

/// A row's key is the mean of its games' keys, so that the end rows are not biased.
fn series<T: Copy>(
    games: &[T],
    rows: &Rows,
    key: &dyn Fn(&T) -> f64,
    figures: &dyn Fn(&[T]) -> Vec<f64>,
) -> String {
    let (mut games, mut written, mut last_key) = (games.to_vec(), String::new(), f64::MIN);
    for middle in (rows.first..=rows.last).step_by(rows.step.into()) {
        let distance = |it: &T| (key(it) - f64::from(middle)).abs();
        games.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let near = games.partition_point(|it| 2.0 * distance(it) <= rows.step.into());
        let near = &games[..near.max(rows.fewest).min(games.len())];
        let mean = near.iter().map(key).sum::<f64>() / near.len() as f64;
        // At an end, the nearest games may be those of the row before.
        if mean > last_key + f64::from(rows.step) / 4.0 {
            let tenths = [mean]
                .into_iter()
                .chain(figures(near))
                .map(|it| (10.0 * it).round() as u16);
            written += &format!("    &{:?},\n", Vec::from_iter(tenths));
            last_key = mean;
        }
    }
    format!("Series(&[\n{written}])")
}

fn quantiles(values: impl Iterator<Item = f64>, percents: &[f64]) -> Vec<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    let at = |percent: &f64| {
        values
            .get((percent / 100.0 * values.len() as f64) as usize)
            .copied()
    };
    percents.iter().filter_map(at).collect()
}

/// Each is spread over its unit, so that half of a tie counts as below.
fn of_whole_numbers(games: &[Counted], figure: fn(&Played) -> f64) -> Vec<f64> {
    let spread = |(nth, game): (usize, &Counted)| figure(game.0) + (nth % 10) as f64 / 10.0 - 0.45;
    quantiles(games.iter().enumerate().map(spread), &PERCENTS)
}

fn shares(games: &[Counted]) -> Vec<f64> {
    let quartiles = |label| quantiles(games.iter().map(|it| it.1.share(label)), &[25.0, 75.0]);
    Label::ALL.into_iter().flat_map(quartiles).collect()
}

fn split(games: &[Counted]) -> Vec<f64> {
    let sum = |label| games.iter().map(|it| f64::from(it.1[label])).sum::<f64>();
    let [best, excellent, good] = [Label::Best, Label::Excellent, Label::Good].map(sum);
    Vec::from([best, excellent].map(|it| 100.0 * it / (best + excellent + good)))
}

fn insights(games: &[Counted]) -> Insights {
    let mut insights = Insights::default();
    games.iter().for_each(|it| insights.add(&it.0.summary));
    insights
}

fn usual(tally: &Tally) -> [f64; 2] {
    [tally.accuracy(), tally.blunder_rate()].map(Option::unwrap_or_default)
}

fn averages(games: &[Counted]) -> Vec<f64> {
    let insights = insights(games);
    let results = [insights.all.score(), insights.conversion()].map(Option::unwrap_or_default);
    let parts = [&insights.all]
        .into_iter()
        .chain(&insights.phases)
        .flat_map(usual);
    results.into_iter().chain(parts).collect()
}
