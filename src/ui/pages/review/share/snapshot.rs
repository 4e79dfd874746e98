//! The review as a link holds it.

use leptos::prelude::*;

use crate::{
    base::route::{Route, Tool},
    review::share::content::{SharedReview, View},
    ui::widgets::game::open_game::OpenGame,
};

/// The review as it is being looked at.
pub(crate) fn snapshot(open: OpenGame) -> SharedReview {
    let view = View {
        path: open.subject.read_untracked().path().clone(),
        orientation: open.orientation.get_untracked(),
        scale: open.scale.get_untracked(),
    };
    SharedReview::new(
        &untrack(|| open.game()),
        &open.analysis.read_untracked(),
        view,
    )
}

pub(crate) fn route_to(fragment: String) -> Route {
    Route::to(Tool::Review).with_fragment(&fragment)
}
