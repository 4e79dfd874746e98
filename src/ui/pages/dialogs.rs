//! What opens on a press: the Share menu, the larger dialogs, a file's list of games, and the pictures.
//! The review page's download is without them.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;
use shakmaty::Chess;

use crate::{
    app::review::game_review::GameReview,
    base::route::Route,
    ui::widgets::{
        game::open_game::OpenGame,
        on_demand::{Fetch, OnDemand},
        share_outcome::Outcome,
    },
};

#[derive(Clone, Copy)]
pub struct Dialogs {
    pub(crate) details: fn(OpenGame, StoredValue<Rc<GameReview>, LocalStorage>) -> AnyView,
    pub(crate) position_editor: fn(OpenGame, Callback<Chess>) -> AnyView,
    /// With the open one's place, and what a choice does to the list.
    pub(crate) file_games: fn(Memo<Option<usize>>, Callback<()>) -> AnyView,
    pub(crate) review_embed: fn(OpenGame) -> AnyView,
    pub(crate) puzzle: fn(OpenGame) -> AnyView,
    /// With the signals that open the two dialogs above.
    pub(crate) share_items: fn(OpenGame, Outcome, [RwSignal<bool>; 2]) -> AnyView,
    pub(crate) calculator_embed: fn(RwSignal<Route>) -> AnyView,
    pub(crate) from_position: fn(RwSignal<Route>) -> AnyView,
    pub(crate) save_calculator_image: fn(&Route) -> Option<()>,
}

thread_local! {
    static FETCH: Cell<Fetch<Dialogs>> = const { Cell::new(|| Box::pin(async { None })) };
    static DIALOGS: OnDemand<Dialogs> = OnDemand::new(|| FETCH.get()());
}

/// Before any view, so that none owns the download's state.
pub(crate) fn fetch_by(fetch: Fetch<Dialogs>) {
    FETCH.set(fetch);
    dialogs();
}

pub(crate) fn dialogs() -> OnDemand<Dialogs> {
    DIALOGS.with(|it| *it)
}
