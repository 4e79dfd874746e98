//! A mistake, searched again more deeply, and the user's attempts at it.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Move};

use crate::{
    base::order::Order,
    base::score::{
        label::{Label, LabelStyle, Special},
        scale::Scale,
        win::Swing,
    },
    chess::analysis::Pv,
    review::scoring::MoveReview,
    training::day::Day,
};

/// Every line starts from the position before the mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub(crate) best: Pv,
    /// The next best moves.
    pub(crate) others: Vec<Pv>,
    /// The move of the game, and its refutation.
    pub(crate) played: Pv,
    /// The oldest first.
    pub(crate) attempts: Vec<Attempt>,
}

/// Part of the stored format. The schedule is derived from these alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attempt {
    pub(crate) at: i64,
    /// Minutes that the user's clock was ahead of UTC.
    pub(crate) zone: i32,
    pub(crate) result: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    /// At the first try, with no help.
    Solved,
    /// At the first try, after a hint.
    Hinted,
    /// A wrong try came first, or the answer was shown.
    Failed,
}

impl Attempt {
    pub(crate) fn day(self) -> Day {
        Day::local(self.at, self.zone)
    }
}

/// What the review calls a move that may become an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Mistake,
    Blunder,
    Miss,
}

impl Severity {
    /// In the order in which a link numbers them.
    pub(crate) const ALL: [Self; 3] = [Self::Mistake, Self::Blunder, Self::Miss];

    pub(crate) fn of(judged: &MoveReview) -> Option<Self> {
        match (judged.special, judged.label?) {
            (Some(Special::Miss), _) => Some(Self::Miss),
            (_, Label::Blunder) => Some(Self::Blunder),
            (_, Label::Mistake) => Some(Self::Mistake),
            _ => None,
        }
    }

    pub(crate) fn style(self) -> LabelStyle {
        match self {
            Self::Mistake => Label::Mistake.style(),
            Self::Blunder => Label::Blunder.style(),
            Self::Miss => Special::Miss.style(),
        }
    }
}

impl Exercise {
    /// From the engine's top lines, the best first, and its line for the move that was played.
    pub(crate) fn new(lines: Vec<Pv>, played: Pv) -> Option<Self> {
        let mut lines = lines.into_iter().filter(|line| !line.moves.is_empty());
        (!played.moves.is_empty()).then_some(Self {
            best: lines.next()?,
            others: lines.collect(),
            played,
            attempts: Vec::new(),
        })
    }

    /// Whether the deeper search bears out the review's label.
    pub(crate) fn holds(&self, mover: Color, severity: Severity) -> bool {
        let least = match severity {
            Severity::Miss => Label::Inaccuracy,
            Severity::Mistake | Severity::Blunder => Label::Mistake,
        };
        let rivals = self.others.iter().chain([&self.best]);
        let mut own_lines = rivals.filter(|line| line.moves.first() == self.played.moves.first());
        let is_bad = |line: &Pv| {
            !self.accepts(mover, line)
                && Scale::Lichess.label(self.swing(mover, line), false) >= least
        };
        is_bad(&self.played) && own_lines.all(is_bad)
    }

    pub(crate) fn swing(&self, mover: Color, line: &Pv) -> Swing {
        Swing::of(mover, self.best.eval, line.eval)
    }

    /// Whether the line's first move is about as good as the best, as a puzzle judges it.
    pub(crate) fn accepts(&self, mover: Color, line: &Pv) -> bool {
        Scale::Lichess.review_label(self.swing(mover, line), false) == Label::Excellent
    }

    /// `None` for a move that the engine must be asked about.
    pub(crate) fn line_of(&self, tried: Move) -> Option<&Pv> {
        let mut lines = [&self.best, &self.played].into_iter().chain(&self.others);
        lines.find(|line| line.moves.first() == Some(&tried))
    }

    pub(crate) fn add_attempts(&mut self, attempts: impl IntoIterator<Item = Attempt>) {
        self.attempts.extend(attempts);
        self.attempts.order();
        self.attempts.dedup();
    }
}
