//! Accuracy and average centipawn loss, as Lichess computes them.

use std::ops::Range;

use shakmaty::Color;

use super::{
    phases::{Phase, Phases},
    side::SideReview,
};
use crate::{
    base::score::{
        eval::Eval,
        rounded::Rounded,
        win::{accuracy_for_loss, win_percent},
    },
    chess::numbering::PositionIndex,
};

/// A scored position, from White's view.
#[derive(Clone, Copy)]
struct Point {
    cp: i32,
    win: f64,
    /// Of the move that led here, if the position before has a score too.
    accuracy: Option<f64>,
}

/// The limited scores of a game, from its start to its last position that is not checkmate.
pub(super) struct Curve {
    first_mover: Color,
    points: Vec<Option<Point>>,
    /// Of the points before each index, so that any window takes one subtraction.
    totals: Vec<Totals>,
}

impl Curve {
    /// With each score, whether a null move led to it. That counts for neither figure.
    pub(super) fn new(
        first_mover: Color,
        scores: impl Iterator<Item = (Option<Eval>, bool)>,
    ) -> Self {
        let (mut before, mut mover) = (None::<Point>, first_mover);
        let point = |(score, is_null): (Option<Eval>, bool)| {
            mover = !mover;
            before = score.map(|score| {
                let cp = score.limited_cp();
                let win = win_percent(Eval::Cp(cp));
                let lost = before.map(|before| mover.fold_wb(before.win - win, win - before.win));
                let accuracy = lost.filter(|_| !is_null).map(accuracy_for_loss);
                Point { cp, win, accuracy }
            });
            before
        };
        let points: Vec<_> = scores.map(point).collect();
        let mut so_far = Totals::default();
        let before_each = points.iter().chain([&None]).map(|point| {
            let before = so_far;
            so_far = so_far.with(point.map(|point| point.win));
            before
        });
        Self {
            first_mover,
            totals: before_each.collect(),
            points,
        }
    }

    /// Everything but the counts.
    pub(super) fn figures(&self, side: Color, phases: Phases) -> SideReview {
        let last = PositionIndex::after_plies(self.points.len().saturating_sub(1));
        let in_phase = |phase| {
            phases.middlegame?;
            self.accuracy(side, phases.span(phase, last))
        };
        SideReview {
            accuracy: self.accuracy(side, PositionIndex::START..last),
            acpl: self.acpl(side, last),
            phase_accuracy: Phase::ALL.map(in_phase),
            ..SideReview::default()
        }
    }

    /// How far into `span` each of `side`'s moves leads.
    fn own(&self, side: Color, span: &Range<PositionIndex>) -> impl Iterator<Item = usize> + use<> {
        let opens = (side == self.first_mover) == span.start.get().is_multiple_of(2);
        let count = span.end.get().saturating_sub(span.start.get());
        let first = if opens { 1 } else { 2 };
        (0..(count + 2 - first) / 2).map(move |nth| first + 2 * nth)
    }

    /// Takes the moves played in `span` as a game of their own.
    fn accuracy(&self, side: Color, span: Range<PositionIndex>) -> Option<u32> {
        let points = self.points.get(span.start.get()..=span.end.get())?;
        let totals = &self.totals[span.start.get()..];
        let width = (points.len().checked_sub(1)? / 10).clamp(2, 8);
        let weighed = self.own(side, &span).filter_map(|at| {
            let end = at.max(width - 1);
            let weight = totals
                .get(end + 1)?
                .deviation_since(totals[end + 1 - width], width)?;
            Some((points[at]?.accuracy?, weight.clamp(0.5, 12.0)))
        });
        let (mut count, mut weights, mut weighted, mut inverses) = (0.0, 0.0, 0.0, 0.0);
        for (accuracy, weight) in weighed {
            count += 1.0;
            weights += weight;
            weighted += accuracy * weight;
            inverses += 1.0 / accuracy.max(1.0);
        }
        (count > 0.0).then(|| whole((weighted / weights + count / inverses) / 2.0))
    }

    fn acpl(&self, side: Color, last: PositionIndex) -> Option<u32> {
        let span = PositionIndex::START..last;
        let losses = self.own(side, &span).filter_map(|at| {
            let after = self.points[at].filter(|it| it.accuracy.is_some())?;
            let fall = self.points[at - 1]?.cp - after.cp;
            Some(side.fold_wb(fall, -fall).max(0))
        });
        let (count, total) = losses.fold((0, 0), |(count, total), loss| (count + 1, total + loss));
        (count > 0).then(|| whole(f64::from(total) / f64::from(count)))
    }
}

/// Sums over the Win% of a run of positions.
#[derive(Clone, Copy, Default)]
struct Totals {
    scored: usize,
    wins: f64,
    squares: f64,
}

impl Totals {
    fn with(self, win: Option<f64>) -> Self {
        win.map_or(self, |win| Self {
            scored: self.scored + 1,
            wins: self.wins + win,
            squares: self.squares + win * win,
        })
    }

    /// The population standard deviation of the last `count`, if each has a score.
    fn deviation_since(self, earlier: Self, count: usize) -> Option<f64> {
        let (wins, squares) = (self.wins - earlier.wins, self.squares - earlier.squares);
        let spread = (squares * count as f64 - wins * wins).max(0.0);
        (self.scored - earlier.scored == count).then(|| spread.sqrt() / count as f64)
    }
}

fn whole(value: f64) -> u32 {
    Rounded::whole(value).value() as u32
}
