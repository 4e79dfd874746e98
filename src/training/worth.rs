//! Whether a mistake is worth learning from.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use crate::{
    base::score::{eval::Eval, win::win_percent},
    chess::numbering::PlyNumber,
    review::scoring::{Review, special::WINNING},
};

/// Win% below which a position is lost whatever is played.
pub(crate) const PLAYABLE: f64 = 30.0;
/// A longer mate that was missed in a won position teaches nothing.
const SHORT_MATE: i32 = 3;
/// Up to these plies a move is a matter of opening choice, or a slip of the hand.
const FIRST_PLIES: usize = 4;
const FIRST_QUIET_PLIES: usize = 8;
/// Points that the third best move must lose, for a quiet best move to be one that can be found.
const CLEAR_MARGIN: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Worth {
    No,
    IfRepeated,
    Yes,
}

impl Worth {
    /// `exercise` is its deeper search, once there is one.
    pub(crate) fn of(review: &Review, ply: PlyNumber, exercise: Option<&Exercise>) -> Self {
        let Some((mover, swing)) = review.ply(ply).and_then(|it| Some((it.mover, it.swing?)))
        else {
            return Self::No;
        };
        let swing = exercise.map_or(swing, |it| it.swing(mover, &it.played));
        let misses_short_mate =
            matches!(swing.before, Eval::Mate(moves) if (1..=SHORT_MATE).contains(&moves.get()));
        let is_still_won = win_percent(swing.after) >= WINNING && !misses_short_mate;
        if win_percent(swing.before) < PLAYABLE || is_still_won {
            return Self::No;
        }
        let is_quiet = review.reason(ply).is_some_and(|it| !it.is_tactical());
        let first_plies = if is_quiet {
            FIRST_QUIET_PLIES
        } else {
            FIRST_PLIES
        };
        let is_early = review.theory.opening.is_some() && ply.get() <= first_plies;
        let third = exercise.and_then(|it| Some(it.swing(mover, it.others.get(1)?)));
        let is_vague = is_quiet && third.is_some_and(|it| it.points_lost() < CLEAR_MARGIN);
        if is_early || is_vague {
            Self::IfRepeated
        } else {
            Self::Yes
        }
    }

    /// For a mistake that was made so many times.
    pub(crate) fn is_enough(self, times: usize) -> bool {
        self == Self::Yes || self == Self::IfRepeated && times > 1
    }
}
