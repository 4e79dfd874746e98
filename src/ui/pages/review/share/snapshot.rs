//! The review as a link holds it.

use leptos::prelude::*;

use crate::{
    base::route::{Route, Tool},
    chess::game::path::Path,
    review::share::content::{SharedReview, View},
    ui::widgets::game::open_game::OpenGame,
};

/// The review as it is being looked at.
pub(crate) fn snapshot(open: OpenGame) -> SharedReview {
    let view = View {
        path: Path::main(open.index.get_untracked()),
        orientation: open.orientation.get_untracked(),
        scale: open.scale.get_untracked(),
    };
    SharedReview::new(&open.game(), &open.analysis.read_untracked(), view)
}

pub(crate) fn route_to(fragment: String) -> Route {
    let mut route = Route::to(Tool::Review);
    route.fragment = fragment;
    route
}
