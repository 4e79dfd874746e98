//! How unlikely each slip of the pen is. A cost is the negative logarithm of a probability.

use crate::chess::{
    game::signs::Signs,
    pgn::scoresheet::{Difference, Scoresheet},
};

/// A slip of one given kind at one given move.
pub(super) const SLIP: f32 = 7.5;
pub(super) const SWAP: f32 = SLIP + 0.7;
/// A written move that is nothing like the true one, or that stands for none.
pub(super) const UNLIKE: f32 = SLIP + 9.0;
/// A later slip, which is not searched for until this one is repaired.
pub(super) const LATER_SLIP: f32 = SLIP + 3.0;
/// A move that has not been weighed.
pub(super) const USUAL_MOVE: f32 = 2.3;
/// More for each move that a later slip leaves unread.
pub(super) const UNREAD_MOVE: f32 = 0.5;
/// Less for a change that explains a jump in the move numbers.
pub(super) const NUMBER_JUMP: f32 = 5.0;

/// Of writing a move wrongly in these ways. `None` if there are over `most` of them.
pub(super) fn of_difference(difference: Difference, most: usize) -> Option<f32> {
    // Black's side of the board invites the mirror image: c3 for f6.
    let coordinate =
        |written: u8, right: u8| match written.abs_diff(right) == 1 || written + right == 7 {
            true => 1.6,
            false => 2.2,
        };
    let costs = [
        difference.piece.then_some(1.6),
        difference.file.map(|(a, b)| coordinate(a.into(), b.into())),
        difference.rank.map(|(a, b)| coordinate(a.into(), b.into())),
        difference.detail.then_some(1.6),
    ];
    let count = costs.iter().flatten().count();
    let further = 3.0 * count.saturating_sub(1) as f32;
    (count <= most).then(|| SLIP + further + costs.iter().flatten().sum::<f32>())
}

/// The kinds of sign that a writer uses at all. One who does seldom leaves one out.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    marks_captures: bool,
    marks_checks: bool,
}

impl Habits {
    pub(super) fn of(sheet: &Scoresheet) -> Self {
        let count = |has: fn(Signs) -> bool| sheet.moves.iter().filter(|it| has(it.signs)).count();
        Self {
            marks_captures: count(|it| it.capture) > 0,
            marks_checks: count(|it| it.check) > 0,
        }
    }

    pub(super) fn cost(self, written: Signs, right: Signs) -> f32 {
        let sign = |written, right, is_habit, (false_one, missing)| match (written, right) {
            (true, false) => false_one,
            (false, true) if is_habit => missing,
            _ => 0.0,
        };
        sign(
            written.capture,
            right.capture,
            self.marks_captures,
            (8.5, 5.0),
        ) + sign(written.check, right.check, self.marks_checks, (7.0, 4.0))
            + sign(written.mate, right.mate, false, (4.0, 0.0))
    }
}
