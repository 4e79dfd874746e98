//! The few moves of one side that a walk through the game stops at.

use shakmaty::Color;

use super::{MoveReview, Review, special::NOT_WORSE};
use crate::{
    base::order::Order,
    base::score::{
        label::{Label, Special},
        win::win_percent,
    },
    chess::numbering::PlyNumber,
};

const MOST: usize = 6;
const MOST_GOOD: usize = 2;
/// With fewer mistakes, inaccuracies make up this number.
const FEWEST_ERRORS: usize = 2;
/// Below this Win% the game was gone, and a better move teaches little.
const HOPELESS: f64 = 10.0;

impl Review {
    /// In the order of the game: the costliest errors whose better move is known, and the best finds.
    pub(crate) fn key_moments(&self, side: Color) -> Vec<PlyNumber> {
        let own = || self.numbered().filter(|it| it.1.mover == side);
        let merit = |&(ply, judged): &(PlyNumber, &MoveReview)| {
            let punishes = self.ply_to(ply.before())?.label >= Some(Label::Mistake)
                && judged.is_top_move
                && !judged.is_only_move;
            let rank = [Special::Brilliant, Special::Great]
                .iter()
                .position(|&it| judged.special == Some(it));
            judged
                .swing
                .filter(|it| win_percent(it.after) >= NOT_WORSE)?;
            Some((rank.or(punishes.then_some(2))?, !punishes, ply))
        };
        let mut good = Vec::from_iter(own().filter_map(|it| merit(&it)));
        good.order();
        let mut moments = Vec::from_iter(good.into_iter().take(MOST_GOOD).map(|it| it.2));

        let is_worth_a_try = |&(ply, judged): &(PlyNumber, &MoveReview)| {
            self.reason(ply)
                .is_some_and(|it| it.better_move().is_some())
                && judged.special != Some(Special::Book)
                && judged
                    .swing
                    .is_some_and(|it| win_percent(it.before) >= HOPELESS)
        };
        let mut errors = Vec::from_iter(own().filter(is_worth_a_try));
        let lost = |judged: &MoveReview| judged.points_lost().unwrap_or_default();
        errors.order_by(|a, b| lost(b.1).total_cmp(&lost(a.1)));
        let errors = errors.into_iter().enumerate();
        let errors =
            errors.filter(|(nth, it)| *nth < FEWEST_ERRORS || it.1.label >= Some(Label::Mistake));
        moments.extend(errors.map(|(_, it)| it.0).take(MOST - moments.len()));
        moments.order();
        moments
    }
}
