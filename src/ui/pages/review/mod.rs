//! The review page. Its parts each take an [`OpenGame`], so other layouts can be made of them.

mod board_link;
mod exports;
mod game_list;
mod game_view;
mod impact_inputs;
mod moments;
mod opener;
mod position_editor;
mod report;
mod save_bar;
mod search_bar;
pub(crate) mod share;
mod shown;
mod summary;

use std::rc::Rc;

use leptos::prelude::*;

use self::{
    game_list::{GameList, Problems, ReadingProgress},
    game_view::GameView,
    opener::{Examples, Opener},
};
use crate::{base::text, ui::state::app};

/// Stays mounted behind other pages, so that Back finds it as it was.
#[component]
pub(crate) fn ReviewPage(is_shown: Memo<bool>) -> impl IntoView {
    let key = Memo::new(|_| Some(Rc::as_ptr(&app().review.current()?).addr()));
    let has_game = Memo::new(move |_| key.read().is_some());
    let game = move |_| {
        let shown = StoredValue::new_local(untrack(|| app().review.current())?);
        Some(view! { <GameView shown is_shown /> })
    };
    let welcome = || {
        view! {
            <header class="review-welcome">
                <h1>{text::tool::review()}</h1>
                <p class="muted">
                    {text::review::purpose()}
                </p>
            </header>
        }
    };
    view! {
        <div
            class="review"
            class:has-game=has_game
            hidden=move || !is_shown.get()
            data-review=|| app().review.status().key()
        >
            {move || (!has_game.get()).then(welcome)}
            <Opener is_shown />
            <div class="review-file">
                <ReadingProgress />
                <Problems />
                <GameList />
            </div>
            {move || (!has_game.get()).then(|| view! { <Examples /> })}
            <For each=move || key.get() key=|key| *key children=game />
        </div>
    }
}
