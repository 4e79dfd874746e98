//! Blunder impact: a rule of thumb that weighs a swing by the stage, the clock and the rating.

use std::ops::RangeInclusive;

use super::{
    eval::Eval,
    label::{Label, Rgb},
    rounded::Rounded,
    win::Swing,
};
use crate::base::text;

/// How far the game has come: 0 at the first move, 1 in the endgame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stage(f64);

impl Stage {
    pub(crate) fn new(stage: f64) -> Option<Self> {
        (0.0..=1.0).contains(&stage).then_some(Self(stage))
    }

    /// From the knights, bishops, rooks and queens on the board.
    pub(crate) fn from_pieces(pieces: usize) -> Self {
        Self(14usize.saturating_sub(pieces).min(10) as f64 / 10.0)
    }

    pub(crate) fn get(self) -> f64 {
        self.0
    }

    /// What the formula multiplies by: even a first-move blunder counts for something.
    pub(crate) fn weight(self) -> f64 {
        self.0.max(0.1)
    }

    pub(crate) fn name(self) -> &'static str {
        match self.0 {
            ..0.25 => text::words::opening(),
            ..0.45 => text::score::early_middlegame(),
            ..0.65 => text::words::middlegame(),
            ..0.8 => text::score::late_middlegame(),
            _ => text::words::endgame(),
        }
    }
}

/// The time that the mover has left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Minutes(f64);

impl Minutes {
    pub(crate) fn new(minutes: f64) -> Option<Self> {
        (minutes.is_finite() && minutes >= 0.0).then_some(Self(minutes))
    }

    pub(crate) fn get(self) -> f64 {
        self.0
    }

    pub(crate) fn weight(self) -> f64 {
        (-self.0 / 10.0).exp()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rating(u16);

impl Rating {
    pub(crate) const RANGE: RangeInclusive<u16> = 100..=4000;

    pub(crate) fn new(rating: u16) -> Option<Self> {
        Self::RANGE.contains(&rating).then_some(Self(rating))
    }

    /// A provisional rating is followed by a question mark.
    pub(crate) fn from_tag(written: &str) -> Option<Self> {
        Self::new(
            written
                .split(['?', ' ', '(', '/', 'P'])
                .next()?
                .parse()
                .ok()?,
        )
    }

    pub(crate) fn get(self) -> u16 {
        self.0
    }

    pub(crate) fn weight(self) -> f64 {
        2000.0 / f64::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Impact {
    /// A review passes it [`Swing::limited`].
    pub(crate) swing: Swing,
    pub(crate) stage: Stage,
    pub(crate) minutes: Minutes,
    pub(crate) rating: Rating,
}

impl Impact {
    /// The pawns before and after. With a mate on either side, both are limited to ±10.
    pub(crate) fn pawns(self) -> (f64, f64) {
        let (before, after) = match (self.swing.before, self.swing.after) {
            (Eval::Cp(before), Eval::Cp(after)) => (before, after),
            (before, after) => (before.limited_cp(), after.limited_cp()),
        };
        (f64::from(before) / 100.0, f64::from(after) / 100.0)
    }

    /// The running value after the swing, the stage, the clock and the rating.
    pub(crate) fn steps(self) -> [f64; 4] {
        let (before, after) = self.pawns();
        let swing = (before - after).abs();
        let staged = swing * self.stage.weight() * 100.0;
        let timed = staged * self.minutes.weight();
        [swing, staged, timed, timed * self.rating.weight()]
    }

    pub(crate) fn score(self) -> f64 {
        self.steps()[3]
    }

    pub(crate) fn shown(self) -> Rounded {
        Rounded::tenths(self.score())
    }

    pub(crate) fn band(self) -> Band {
        match self.shown().value() {
            ..Band::SERIOUS_FROM => Band::Minor,
            ..=Band::DECIDING_OVER => Band::Serious,
            _ => Band::GameDeciding,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Band {
    Minor,
    Serious,
    GameDeciding,
}

impl Band {
    pub(crate) const ALL: [Self; 3] = [Self::Minor, Self::Serious, Self::GameDeciding];
    pub(crate) const SERIOUS_FROM: f64 = 50.0;
    pub(crate) const DECIDING_OVER: f64 = 200.0;

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Minor => "minor",
            Self::Serious => "serious",
            Self::GameDeciding => "game-deciding",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Minor => text::score::minor(),
            Self::Serious => text::score::serious(),
            Self::GameDeciding => text::score::game_deciding(),
        }
    }

    pub(crate) fn colour(self) -> Rgb {
        let like = match self {
            Self::Minor => Label::Excellent,
            Self::Serious => Label::Mistake,
            Self::GameDeciding => Label::Blunder,
        };
        like.style().colour
    }
}
