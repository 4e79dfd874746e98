//! The committed table against the games that were set aside.

use std::ops::RangeInclusive;

use super::played::{FiveGames, Played, Sample, weighted};
use crate::{
    base::norms::{self, Counting, Peers},
    chess::game::time_control::Speed,
};

/// A figure's name, and its value in each game.
type Found<T> = Vec<(&'static str, Vec<T>)>;

/// Each game's percentile for each figure, and whether each rating range holds the true rating.
pub fn check_norms(games: Vec<String>, sample: &Sample) -> (Found<f64>, Found<bool>) {
    let mut played = Played::all(games, sample);
    let fives = FiveGames::all(&played)
        .into_iter()
        .filter(|it| it.is_set_aside);
    let fives = fives.map(|it| norms::ratings_for_games(it.accuracy).contains(&(it.rating as u16)));
    played.retain(|it| it.is_set_aside);
    let at = |speed| Vec::from_iter(played.iter().filter(|it| it.speed == Some(speed)));
    let (rapid, blitz) = (at(Speed::Rapid), at(Speed::Blitz));
    let each = |games: &[&Played], figure: &dyn Fn(&Played) -> Option<f64>| {
        Vec::from_iter(games.iter().filter_map(|it| figure(it)))
    };
    let accuracy = |it: &Played| Some(it.peers.accuracy().share_below(it.accuracy()));
    let acpl = |it: &Played| Some(f64::from(it.peers.acpl_percentile(it.figures.acpl?)));
    let reviewed = |it: &Played| {
        Some(
            it.peers
                .weighted_accuracy(Counting::Review)
                .share_below(weighted(it.reviewed_counts()?)),
        )
    };
    let estimated = |it: &Played| {
        let accuracy = it.estimated(|moves| norms::usual_split(moves, Some(it.peers)));
        Some(
            it.peers
                .weighted_accuracy(Counting::Estimate)
                .share_below(accuracy),
        )
    };
    let blunders = played
        .iter()
        .flat_map(|it| &it.blunders)
        .filter_map(|it| it.impact());
    let impacts = blunders.map(|it| {
        Peers::new(it.rating, false)
            .blunder_percentiles(it)
            .0
            .into()
    });
    let percentiles = vec![
        ("Accuracy, rapid", each(&rapid, &accuracy)),
        ("ACPL, rapid", each(&rapid, &acpl)),
        ("Weighted accuracy of our review", each(&rapid, &reviewed)),
        (
            "Weighted accuracy from a Lichess report",
            each(&rapid, &estimated),
        ),
        ("A blunder's impact", impacts.collect()),
        ("Accuracy, blitz", each(&blitz, &accuracy)),
        ("ACPL, blitz", each(&blitz, &acpl)),
    ];
    let holds = |range: &dyn Fn(&Played) -> Option<RangeInclusive<u16>>| {
        Vec::from_iter(
            rapid
                .iter()
                .filter_map(|it| Some(range(it)?.contains(&(it.rating as u16)))),
        )
    };
    let ranges = vec![
        (
            "accuracy",
            holds(&|it| Some(norms::ratings_for_accuracy(it.figures.accuracy?))),
        ),
        (
            "weighted accuracy",
            holds(&|it| {
                Some(norms::ratings_for_weighted(
                    weighted(it.reviewed_counts()?),
                    Counting::Review,
                ))
            }),
        ),
        (
            "a Lichess report",
            holds(&|it| {
                let accuracy = it.estimated(|moves| norms::usual_split(moves, None));
                Some(norms::ratings_for_weighted(accuracy, Counting::Estimate))
            }),
        ),
        ("five games' accuracy", fives.collect()),
    ];
    (percentiles, ranges)
}
