//! One player's part of a real game.

use std::collections::BTreeMap;

use shakmaty::Color;

use crate::{
    base::{
        norms::Peers,
        score::{label::Label, weighted::Counts},
    },
    chess::{game::time_control::Speed, pgn::Reader},
    review::scoring::{moment::Moment, side::SideReview},
    training::library::{
        entry::Entry,
        summary::{SideSummary, Summary},
    },
};

/// By a game's place in the list, the label that our engine's review gave each ply.
pub(super) type Sample = BTreeMap<usize, Vec<Option<String>>>;

pub(super) struct Played {
    name: String,
    pub(super) rating: f64,
    pub(super) peers: Peers,
    pub(super) speed: Option<Speed>,
    pub(super) is_set_aside: bool,
    /// From Lichess's scores, as are the summary and the blunders.
    pub(super) figures: SideReview,
    pub(super) summary: SideSummary,
    pub(super) blunders: Vec<Moment>,
    /// In a sampled game, each move's label from Lichess's scores and from our review.
    pub(super) reviewed: Vec<(Label, Label)>,
}

impl Played {
    /// Each fifth game is set aside.
    pub(super) fn all(games: Vec<String>, sample: &Sample) -> Vec<Self> {
        let mut all = Vec::new();
        for (place, pgn) in games.into_iter().enumerate() {
            let Some(entry) = Reader::new(pgn).next().and_then(|it| Entry::new(it, 0)) else {
                continue;
            };
            let (game, review, summary) = (&entry.game, entry.review(), Summary::of(&entry));
            let label = |key: &Option<String>| {
                Label::ALL
                    .into_iter()
                    .find(|it| Some(it.key()) == key.as_deref())
            };
            let side = |side: Color| {
                let pairs = review
                    .moves
                    .iter()
                    .zip(sample.get(&place).into_iter().flatten());
                let pairs = pairs.filter(|it| it.0.mover == side);
                let is_blunder =
                    |it: &Moment| it.label == Label::Blunder && game.mover(it.ply) == side;
                Some(Self {
                    name: game.player(side).to_owned(),
                    rating: game.rating(side)?.get().into(),
                    peers: game.peers(side)?,
                    speed: game.speed(),
                    is_set_aside: place % 5 == 4,
                    figures: Some(review.sides[side])
                        .filter(|it| it.accuracy.and(it.acpl).is_some())?,
                    summary: summary.side(side).clone(),
                    blunders: review
                        .moments(game)
                        .into_iter()
                        .filter(is_blunder)
                        .collect(),
                    reviewed: pairs
                        .filter_map(|(judged, key)| judged.label.zip(label(key)))
                        .collect(),
                })
            };
            all.extend(Color::ALL.into_iter().filter_map(side));
        }
        all
    }

    pub(super) fn accuracy(&self) -> f64 {
        self.figures.accuracy.unwrap_or_default().into()
    }

    /// As the calculator has it from a Lichess report.
    pub(super) fn estimated(&self, split: impl Fn(u32) -> Counts) -> f64 {
        let mut counts = self.figures.counts;
        counts.0[..3].copy_from_slice(&split(self.figures.counts.0[..3].iter().sum()).0[..3]);
        weighted(counts)
    }

    /// `None` outside the sample.
    pub(super) fn reviewed_counts(&self) -> Option<Counts> {
        let mut counts = Counts::default();
        self.reviewed.iter().for_each(|it| counts[it.1] += 1);
        (counts.total() > 0).then_some(counts)
    }
}

pub(super) fn weighted(counts: Counts) -> f64 {
    counts.accuracy().map_or(0.0, |it| it.value())
}

/// Five rapid games of one player.
#[derive(Clone, Copy)]
pub(super) struct FiveGames {
    pub(super) rating: f64,
    pub(super) accuracy: f64,
    /// Each fifth player is.
    pub(super) is_set_aside: bool,
}

impl FiveGames {
    pub(super) fn all(played: &[Played]) -> Vec<Self> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        // Only the games without clocks keep a name for each player.
        let is_named =
            |it: &&Played| it.speed == Some(Speed::Rapid) && it.summary.clock_moves == [0; 4];
        for game in played.iter().filter(is_named) {
            by_name.entry(&game.name).or_default().push(game);
        }
        let mut all = Vec::new();
        for (nth, games) in by_name.values().filter(|it| it.len() >= 5).enumerate() {
            // A few players have very many games, and must not stand for everyone.
            all.extend(games.chunks_exact(5).take(2).map(|five| Self {
                rating: five.iter().map(|it| it.rating).sum::<f64>() / 5.0,
                accuracy: five.iter().map(|it| it.accuracy()).sum::<f64>() / 5.0,
                is_set_aside: nth % 5 == 4,
            }));
        }
        all
    }
}
