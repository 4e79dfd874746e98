//! The three ways to turn a swing into a label.

use super::{eval::Eval, label::Label, rounded::Rounded, win::Swing};
use crate::base::text;

/// A move that loses fewer points than this is about as good as the best.
pub(crate) const ABOUT_AS_GOOD: f64 = 2.0;

/// A loss within this many points of a threshold could easily have had the other label.
const BORDERLINE: f64 = 1.0;

/// The loss, in points of Win%, from which a label applies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Threshold {
    pub(crate) points: f64,
    pub(crate) label: Label,
}

const fn from(points: f64, label: Label) -> Threshold {
    Threshold { points, label }
}

const PLAIN_BANDS: [Threshold; 4] = [
    from(0.0, Label::Good),
    from(5.0, Label::Inaccuracy),
    from(10.0, Label::Mistake),
    from(15.0, Label::Blunder),
];

const CHESSCOM_BANDS: [Threshold; 5] = [
    from(0.0, Label::Excellent),
    from(ABOUT_AS_GOOD, Label::Good),
    from(5.0, Label::Inaccuracy),
    from(10.0, Label::Mistake),
    from(20.0, Label::Blunder),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scale {
    Plain,
    #[default]
    Lichess,
    Chesscom,
}

impl Scale {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::Lichess, Self::Chesscom];

    /// Its name in addresses.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Lichess => "lichess",
            Self::Chesscom => "chesscom",
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scale| scale.key() == key)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Plain => text::score::plain(),
            Self::Lichess => text::score::lichess(),
            Self::Chesscom => text::score::chesscom(),
        }
    }

    /// From no loss upwards.
    pub(crate) fn bands(self) -> &'static [Threshold] {
        match self {
            Self::Plain | Self::Lichess => &PLAIN_BANDS,
            Self::Chesscom => &CHESSCOM_BANDS,
        }
    }

    pub(crate) fn label(self, swing: Swing, is_top_move: bool) -> Label {
        self.label_of_loss(swing, swing.points_lost(), is_top_move)
    }

    /// As [`Self::label`], but Good splits into Excellent and Good on every scale.
    pub(crate) fn review_label(self, swing: Swing, is_top_move: bool) -> Label {
        let lost = swing.points_lost();
        match self.label_of_loss(swing, lost, is_top_move) {
            Label::Good if lost < ABOUT_AS_GOOD => Label::Excellent,
            label => label,
        }
    }

    fn label_of_loss(self, swing: Swing, lost: f64, is_top_move: bool) -> Label {
        let label = self
            .mate_rule(swing)
            .unwrap_or_else(|| self.label_for_loss(lost));
        if is_top_move && (self == Self::Lichess || !label.is_mark()) {
            Label::Best
        } else {
            label
        }
    }

    pub(crate) fn label_for_loss(self, points: f64) -> Label {
        let reached = self.bands().iter().take_while(|band| points >= band.points);
        reached.last().map_or(Label::Good, |band| band.label)
    }

    /// Lichess judges a move by rules of its own when either score is a mate.
    pub(crate) fn mate_rule(self, swing: Swing) -> Option<Label> {
        if self != Self::Lichess {
            return None;
        }
        let by_margin = |cp: i32| match cp {
            1000.. => Label::Inaccuracy,
            701..=999 => Label::Mistake,
            _ => Label::Blunder,
        };
        Some(match (swing.before, swing.after) {
            (Eval::Cp(_), Eval::Cp(_)) => return None,
            (Eval::Cp(cp), Eval::Mate(to)) if to.is_negative() => by_margin(cp.saturating_neg()),
            (Eval::Mate(from), Eval::Cp(cp)) if from.is_positive() => by_margin(cp),
            (Eval::Mate(from), Eval::Mate(to)) if from.is_positive() && to.is_negative() => {
                Label::Blunder
            }
            _ => Label::Good,
        })
    }

    /// The threshold of a mark that this move's loss lies within a point of, if one decides it.
    pub(crate) fn borderline(self, swing: Swing, is_top_move: bool) -> Option<Threshold> {
        if self.mate_rule(swing).is_some() || (is_top_move && self == Self::Lichess) {
            return None;
        }
        let lost = swing.points_lost();
        let is_near = |band: &Threshold| (lost - band.points).abs() <= BORDERLINE;
        let mut bands = self.bands().iter().copied();
        bands.find(|band| band.label.is_mark() && is_near(band))
    }
}

/// A loss to one decimal, or to more where one would put it across a threshold.
pub(crate) fn shown_loss(points: f64) -> Rounded {
    const MAX_PLACES: u8 = 8;
    let keeps_labels = |shown: &Rounded| {
        let same =
            |scale: &Scale| scale.label_for_loss(shown.value()) == scale.label_for_loss(points);
        Scale::ALL.iter().all(same)
    };
    (1..MAX_PLACES)
        .map(|places| Rounded::new(points, places))
        .find(keeps_labels)
        .unwrap_or_else(|| Rounded::new(points, MAX_PLACES))
}
