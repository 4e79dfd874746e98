//! The calculators' addresses for one move of a review. A move without both scores has none.

use crate::{
    base::{
        route::Route,
        score::impact::{Minutes, Rating},
    },
    calculator::{classify::Played, impact},
    review::scoring::MoveReview,
};

pub(crate) fn impact(
    judged: &MoveReview,
    minutes: Option<Minutes>,
    rating: Option<Rating>,
) -> Option<Route> {
    let swing = judged.swing?.limited();
    Some(impact::route(swing, judged.stage, minutes, rating))
}

pub(crate) fn classify(judged: &MoveReview) -> Option<Route> {
    let played = Played {
        mover: judged.mover,
        swing: judged.swing?,
        is_top_move: judged.is_top_move || judged.is_only_move,
    };
    Some(played.route())
}
