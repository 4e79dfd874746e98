//! How likely a deeper search is to change a move's mark.

use crate::base::score::{
    eval::Eval,
    scale::Scale,
    win::{Swing, win_percent},
};

/// A shallow search misjudges a loss by about a point, and by more the larger the loss.
const MIN_SPREAD: f64 = 1.0;
const SPREAD_PER_POINT: f64 = 0.15;
/// A deeper search changes least in the opening: this share of the spread at the first move.
const FIRST_MOVE_SPREAD: f64 = 0.3;
const OPENING_PLIES: f64 = 20.0;
/// The top move and a move that gains have no mark. A jump in the score across one shows that
/// one of the two searches missed something, and the more surely the larger it is.
const JUMP_SAFETY: f64 = 1.5;
/// Beyond this score, a mate on the other side of the move may just have been missed on this one.
const NEARLY_MATE_CP: i32 = 450;
const MISSED_MATE_SAFETY: f64 = 0.4;
/// Around this score a mate starts to lie just past the end of the search.
const HIDDEN_MATE_CP: f64 = 1400.0;

/// The distance from the move's loss to the nearest threshold of a mark, in spreads.
/// `plies` lead up to the move from the standard start; a game set up otherwise has none.
pub(super) fn safety(swing: Swing, is_top_move: bool, plies: Option<usize>) -> f64 {
    match (swing.before, swing.after) {
        (Eval::Cp(_), Eval::Cp(_)) => {}
        (Eval::Cp(cp), _) | (_, Eval::Cp(cp)) if cp.saturating_abs() > NEARLY_MATE_CP => {
            return MISSED_MATE_SAFETY;
        }
        _ => return f64::INFINITY,
    }
    let (before, after) = (win_percent(swing.before), win_percent(swing.after));
    let lost = before - after;
    // Where the game is decided, the same error in pawns is a smaller one in Win%.
    let chance = (before + after) / 200.0;
    let openness = 2.0 * (chance * (1.0 - chance)).sqrt();
    let progress = plies.map_or(1.0, |plies| (plies as f64 / OPENING_PLIES).min(1.0));
    let sharpness = FIRST_MOVE_SPREAD + (1.0 - FIRST_MOVE_SPREAD) * progress;
    let spread = (MIN_SPREAD + SPREAD_PER_POINT * lost.abs()) * openness * sharpness;

    let marks = Scale::Lichess.bands().iter();
    let thresholds = marks.filter_map(|band| band.label.is_mark().then_some(band.points));
    if !is_top_move && lost >= 0.0 {
        let distances = thresholds.map(|points| (lost - points).abs());
        return distances.fold(f64::INFINITY, f64::min) / spread;
    }
    let (lowest, jump) = (thresholds.fold(f64::INFINITY, f64::min), lost.abs());
    if jump < lowest {
        JUMP_SAFETY + (lowest - jump) / spread
    } else {
        JUMP_SAFETY * (lowest / jump).powi(2)
    }
}

/// As [`safety`], for one position: far from every threshold, a mate can still bring a mark.
pub(super) fn safety_from_mate(score: Eval) -> f64 {
    match score {
        Eval::Cp(cp) => (HIDDEN_MATE_CP / f64::from(cp)).powi(2),
        Eval::Mate(_) => f64::INFINITY,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(before: i32, after: i32, is_top_move: bool) -> f64 {
        let (before, after) = (Eval::Cp(before), Eval::Cp(after));
        safety(Swing { before, after }, is_top_move, None)
    }

    #[test]
    fn a_loss_on_a_threshold_is_the_least_safe() {
        for after in [-55, -111, -169] {
            assert!(of(0, after, false) < 0.1);
        }
        assert!(of(0, 0, false) > 4.0);
        assert!(of(0, -900, false) > 4.0);
    }

    #[test]
    fn the_same_loss_is_safer_early_in_the_opening() {
        let (before, after) = (Eval::Cp(0), Eval::Cp(-40));
        let at = |plies| safety(Swing { before, after }, false, plies);
        assert!(at(Some(0)) > 3.0 * at(None));
        assert!(at(Some(10)) > at(Some(19)));
        assert_eq!([at(Some(20)), at(Some(90))], [at(None); 2]);
    }

    #[test]
    fn the_top_move_is_in_doubt_only_where_the_score_jumps() {
        assert!(of(0, -200, true) < 0.2);
        assert!(of(0, 200, false) < 0.2);
        assert!(of(0, -5, true) > 4.0);
    }

    #[test]
    fn a_mate_is_in_doubt_only_beside_a_won_position() {
        let mate = Eval::mate(4).unwrap();
        let lost_mate = |after| Swing {
            before: mate,
            after,
        };
        assert!(safety(lost_mate(Eval::Cp(800)), false, None) < 0.45);
        assert!(safety(lost_mate(Eval::Cp(0)), false, None).is_infinite());
        assert!(safety(lost_mate(mate), false, None).is_infinite());
    }
}
