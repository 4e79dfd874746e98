//! Weighted accuracy: a rule of thumb that gives each move its label's weight.

use std::ops::{Index, IndexMut, RangeInclusive};

use super::{label::Label, rounded::Rounded};
use crate::base::text;

/// A label as the weighted accuracy counts it.
pub(crate) struct Category {
    pub(crate) name: &'static str,
    pub(crate) weight_hundredths: u32,
    /// Percent of a player's moves.
    pub(crate) typical_share: RangeInclusive<u8>,
}

impl Category {
    pub(crate) fn of(label: Label) -> Self {
        let name = match label {
            Label::Best => text::score::best_or_brilliant(),
            Label::Good => text::score::good_or_book(),
            _ => label.style().name,
        };
        let (weight_hundredths, typical_share) = match label {
            Label::Best => (100, 30..=60),
            Label::Excellent => (90, 10..=20),
            Label::Good => (75, 10..=30),
            Label::Inaccuracy => (40, 2..=10),
            Label::Mistake => (15, 0..=5),
            Label::Blunder => (0, 0..=3),
        };
        Self {
            name,
            weight_hundredths,
            typical_share,
        }
    }

    pub(crate) fn weight(&self) -> Rounded {
        Rounded::exact(self.weight_hundredths.into(), 2)
    }
}

/// How many moves of one player got each label, in the order of [`Label::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts(pub(crate) [u32; 6]);

impl Counts {
    pub(crate) fn total(self) -> i64 {
        self.0.into_iter().map(i64::from).sum()
    }

    // Whole hundredths, because floating point rounds some halves the wrong way.
    fn hundredths(self, label: Label) -> i64 {
        i64::from(self[label]) * i64::from(Category::of(label).weight_hundredths)
    }

    fn total_hundredths(self) -> i64 {
        Label::ALL.map(|label| self.hundredths(label)).iter().sum()
    }

    pub(crate) fn points(self, label: Label) -> Rounded {
        Rounded::exact(self.hundredths(label), 2)
    }

    pub(crate) fn total_points(self) -> Rounded {
        Rounded::exact(self.total_hundredths(), 2)
    }

    /// Percent of all moves; 0 with no moves.
    pub(crate) fn share(self, label: Label) -> f64 {
        100.0 * f64::from(self[label]) / self.total().max(1) as f64
    }

    /// Percent, to one decimal. With no moves there is none.
    pub(crate) fn accuracy(self) -> Option<Rounded> {
        let total = self.total();
        let tenths = (20 * self.total_hundredths() + total).checked_div(2 * total)?;
        Some(Rounded::exact(tenths, 1))
    }

    /// The same game, had every `from` move been a `to` move.
    pub(crate) fn relabelled(mut self, from: Label, to: Label) -> Self {
        let moved = std::mem::take(&mut self[from]);
        self[to] = self[to].saturating_add(moved);
        self
    }
}

impl Index<Label> for Counts {
    type Output = u32;

    fn index(&self, label: Label) -> &u32 {
        &self.0[label as usize]
    }
}

impl IndexMut<Label> for Counts {
    fn index_mut(&mut self, label: Label) -> &mut u32 {
        &mut self.0[label as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    Novice,
    Beginner,
    Club,
    Strong,
    Elite,
}

impl Class {
    pub(crate) fn of(accuracy: Rounded) -> Self {
        match accuracy.value() {
            ..40.0 => Self::Novice,
            ..65.0 => Self::Beginner,
            ..80.0 => Self::Club,
            ..95.0 => Self::Strong,
            _ => Self::Elite,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Novice => text::score::novice(),
            Self::Beginner => text::score::beginner(),
            Self::Club => text::score::club(),
            Self::Strong => text::score::strong(),
            Self::Elite => text::score::elite(),
        }
    }
}
