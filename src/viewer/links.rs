//! The calculators' addresses, filled in from a review.

use crate::{
    review::MoveReview,
    route::{Route, Tool},
    score::{
        impact::{Minutes, Rating},
        label::Label,
        rounded::Rounded,
        weighted::Counts,
    },
};

/// An unknown clock or rating is left empty, so the calculator asks for it instead of using its example's.
pub(crate) fn impact(
    judged: &MoveReview,
    minutes: Option<Minutes>,
    rating: Option<Rating>,
) -> Option<Route> {
    let swing = judged.swing?.limited();
    let minutes = minutes.map(|minutes| Rounded::new(minutes.get(), 4).trimmed().to_string());
    let rating = rating.map(|rating| rating.get().to_string());
    let route = Route::to(Tool::Impact)
        .with("before", &swing.before.to_field())
        .with("after", &swing.after.to_field())
        .with(
            "stage",
            &Rounded::tenths(judged.stage.get()).trimmed().to_string(),
        )
        .with("minutes", &minutes.unwrap_or_default())
        .with("rating", &rating.unwrap_or_default());
    Some(route)
}

pub(crate) fn classify(judged: &MoveReview) -> Option<Route> {
    let (swing, mover) = (judged.swing?, judged.mover);
    let route = Route::to(Tool::Classify)
        .with("before", &swing.before.seen_by(mover).to_field())
        .with("after", &swing.after.seen_by(mover).to_field())
        .with("side", &mover.to_string());
    let is_top = judged.is_top_move || judged.is_only_move;
    Some(if is_top {
        route.with("top", "1")
    } else {
        route
    })
}

pub(crate) fn accuracy(counts: Counts) -> Route {
    let with = |route: Route, label: Label| route.with(label.key(), &counts[label].to_string());
    Label::ALL.into_iter().fold(Route::to(Tool::Accuracy), with)
}
