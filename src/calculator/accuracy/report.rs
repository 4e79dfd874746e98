//! The counts as each site's report gives them.

use crate::{
    base::{
        norms::{self, Counting, Peers},
        route::Route,
        score::{
            label::{Label, Special},
            weighted::Counts,
        },
        text,
    },
    calculator::typed,
};

/// Absent or empty, it follows the sum of the counts.
pub(crate) const TOTAL: &str = "total";
pub(crate) const RATING: &str = "rating";
pub(crate) const SPEED: &str = "speed";
pub(crate) const REPORT: &str = "report";

/// What Chess.com counts apart, and the category that each goes into.
pub(crate) const EXTRAS: [(Special, Label); 4] = [
    (Special::Brilliant, Label::Best),
    (Special::Great, Label::Best),
    (Special::Book, Label::Good),
    (Special::Miss, Label::Mistake),
];

/// Lichess does not count these.
const UNMARKED: [Label; 3] = [Label::Best, Label::Excellent, Label::Good];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    SixCounts,
    /// The moves without a mark are an estimate.
    Lichess,
    Chesscom,
}

impl Report {
    pub(crate) const ALL: [Self; 3] = [Self::SixCounts, Self::Lichess, Self::Chesscom];

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::SixCounts => "",
            Self::Lichess => "lichess",
            Self::Chesscom => "chesscom",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::SixCounts => text::accuracy::six_counts(),
            Self::Lichess => text::accuracy::from_lichess(),
            Self::Chesscom => text::accuracy::from_chesscom(),
        }
    }

    pub(super) fn read(key: &str) -> Self {
        let found = Self::ALL
            .into_iter()
            .find(|it| it.key().eq_ignore_ascii_case(key.trim()));
        found.unwrap_or(Self::SixCounts)
    }

    pub(crate) fn of(inputs: &Route) -> Self {
        Self::read(inputs.text(REPORT))
    }
}

pub(crate) fn is_estimated(field: &str) -> bool {
    UNMARKED.iter().any(|it| it.key() == field)
}

pub(crate) fn is_blitz(inputs: &Route) -> bool {
    inputs.text(SPEED).trim().eq_ignore_ascii_case("blitz")
}

pub(super) fn peers(inputs: &Route) -> Option<Peers> {
    Some(Peers::new(
        typed::rating(inputs.text(RATING)).ok()?,
        is_blitz(inputs),
    ))
}

pub(super) fn counting(inputs: &Route) -> Counting {
    match Report::of(inputs) {
        Report::Lichess => Counting::Estimate,
        _ => Counting::Review,
    }
}

fn count(inputs: &Route, name: &str) -> Option<u32> {
    typed::count(inputs.text(name)).ok()
}

pub(super) fn counts(inputs: &Route) -> Option<Counts> {
    let mut counts = Counts::default();
    for label in Label::ALL {
        counts[label] = count(inputs, label.key())?;
    }
    for (extra, label) in EXTRAS {
        counts[label] += count(inputs, extra.key())?;
    }
    Some(counts)
}

pub(crate) fn sum(inputs: &Route) -> Option<i64> {
    counts(inputs).map(Counts::total)
}

/// What the total leaves once the inaccuracies, mistakes and blunders are taken off.
pub(crate) fn unmarked(inputs: &Route) -> Option<u32> {
    let mut left = count(inputs, TOTAL).filter(|_| !inputs.text(TOTAL).trim().is_empty())?;
    for name in ["inaccuracy", "mistake", "miss", "blunder"] {
        left = left.checked_sub(count(inputs, name)?)?;
    }
    Some(left)
}

/// Whether an estimate would take the place of counts.
pub(crate) fn has_unmarked(inputs: &Route) -> bool {
    counts(inputs).is_some_and(|counts| UNMARKED.iter().any(|&it| counts[it] > 0))
}

/// With the moves that have no mark split as they usually are.
pub(super) fn estimated(inputs: Route) -> Route {
    let split = norms::usual_split(unmarked(&inputs).unwrap_or(0), peers(&inputs));
    let fill = |inputs: Route, label: Label| inputs.with(label.key(), &split[label].to_string());
    UNMARKED
        .into_iter()
        .fold(inputs, fill)
        .with(REPORT, Report::Lichess.key())
}

/// The same game in another report's fields.
pub(super) fn switched(mut inputs: Route, to: Report) -> Route {
    if to == Report::Chesscom && Report::of(&inputs) == to {
        return inputs;
    }
    for (extra, label) in EXTRAS {
        let (own, more) = (count(&inputs, label.key()), count(&inputs, extra.key()));
        if let Some((own, more)) = own.zip(more.filter(|&it| it > 0)) {
            inputs.set(label.key(), &(own + more).to_string());
        }
        inputs = match to {
            Report::Chesscom => inputs.with(extra.key(), "0"),
            _ => inputs.without(extra.key()),
        };
    }
    match (to, sum(&inputs)) {
        (Report::SixCounts, _) => inputs.without(REPORT),
        (Report::Chesscom, _) => inputs.with(REPORT, to.key()),
        (Report::Lichess, Some(sum)) if inputs.text(TOTAL).trim().is_empty() => {
            estimated(inputs.with(TOTAL, &sum.to_string()))
        }
        (Report::Lichess, _) => estimated(inputs),
    }
}
