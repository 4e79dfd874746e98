//! The efforts that a review can be given, each a fixed list of rounds.

use super::{build::Build, query::Limit};
use crate::{base::text, review::scoring::special::SecondSearch};

/// From the least searching to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Effort {
    Quick,
    #[default]
    Standard,
    Deep,
    Reference,
}

/// The positions that a round searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    /// Every position that the file gives no score.
    All,
    /// Both ends of each move whose loss lies within this many spreads of a threshold, and each
    /// position that is as likely to hide a mate.
    Doubtful(f64),
    /// Both ends of each marked move, for lines that explain it.
    Marked,
    /// A hopeless position whose move is marked for allowing a mate that may have been there before.
    HiddenMates,
    /// The next best move, where the move played may be Great or Brilliant.
    SecondBest(SecondSearch),
    /// The end of each marked move's line that is too short to explain it.
    ShortLines,
    /// Both lines of each marked move in which no tactic shows, again from a few moves in.
    Unexplained,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Round {
    pub(super) target: Target,
    pub(super) limit: Limit,
    /// At most this many neighbouring positions share one hash table.
    pub(super) batch_size: usize,
    /// The share of a club game's positions that it searches, for the progress bar.
    pub(super) usual_share: f64,
}

const fn round(target: Target, nodes: u32, batch_size: usize, usual_share: f64) -> Round {
    Round {
        target,
        limit: Limit::Nodes(nodes),
        batch_size,
        usual_share,
    }
}

const LIKELY_SECONDS: Target = Target::SecondBest(SecondSearch::Likely);
const ALL_SECONDS: Target = Target::SecondBest(SecondSearch::Every);
const CLOSE_SECONDS: Target = Target::SecondBest(SecondSearch::Again);

const QUICK: &[Round] = &[
    round(Target::All, 3_000, 16, 1.0),
    round(Target::Doubtful(0.38), 12_000, 4, 0.15),
    round(Target::Marked, 3_000, 4, 0.0),
    round(LIKELY_SECONDS, 6_000, 1, 0.04),
    round(Target::ShortLines, 1_500, 1, 0.05),
    round(Target::Unexplained, 2_000, 2, 0.15),
];

const STANDARD: &[Round] = &[
    round(Target::All, 3_000, 16, 1.0),
    round(Target::Doubtful(1.0), 16_000, 6, 0.3),
    round(Target::Doubtful(0.3), 48_000, 3, 0.09),
    round(Target::Marked, 12_000, 4, 0.08),
    round(Target::HiddenMates, 300_000, 1, 0.003),
    round(ALL_SECONDS, 2_000, 8, 0.25),
    round(CLOSE_SECONDS, 12_000, 1, 0.05),
    round(Target::ShortLines, 4_000, 1, 0.04),
    round(Target::Unexplained, 6_000, 2, 0.15),
];

const DEEP: &[Round] = &[
    round(Target::All, 20_000, 8, 1.0),
    round(Target::Doubtful(2.35), 80_000, 6, 0.45),
    round(Target::Doubtful(0.82), 350_000, 3, 0.2),
    round(Target::Marked, 48_000, 4, 0.04),
    round(Target::HiddenMates, 600_000, 1, 0.003),
    round(ALL_SECONDS, 24_000, 1, 0.15),
    round(Target::ShortLines, 16_000, 1, 0.03),
    round(Target::Unexplained, 24_000, 2, 0.15),
];

const REFERENCE: &[Round] = &[
    // Only for the provisional review: the next round replaces every score.
    round(Target::All, 4_000, 12, 1.0),
    Round {
        target: Target::All,
        limit: Limit::Depth(18),
        batch_size: 1,
        usual_share: 1.0,
    },
    round(Target::Marked, 80_000, 4, 0.0),
    round(ALL_SECONDS, 48_000, 1, 0.15),
    round(Target::ShortLines, 16_000, 1, 0.03),
    round(Target::Unexplained, 24_000, 2, 0.15),
];

impl Effort {
    pub(crate) const ALL: [Self; 4] = [Self::Quick, Self::Standard, Self::Deep, Self::Reference];
    /// Those of the engine that is kept offline.
    pub(crate) const EVERYDAY: [Self; 3] = [Self::Quick, Self::Standard, Self::Deep];

    /// Its name in addresses and in storage.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Standard => "standard",
            Self::Deep => "deep",
            Self::Reference => "reference",
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|effort| effort.key() == key)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Quick => text::effort::quick(),
            Self::Standard => text::effort::standard(),
            Self::Deep => text::effort::deep(),
            Self::Reference => text::effort::reference(),
        }
    }

    pub(crate) fn build(self) -> Build {
        match self {
            Self::Reference => Build::Reference,
            _ => Build::Default,
        }
    }

    pub(super) fn rounds(self) -> &'static [Round] {
        match self {
            Self::Quick => QUICK,
            Self::Standard => STANDARD,
            Self::Deep => DEEP,
            Self::Reference => REFERENCE,
        }
    }
}
