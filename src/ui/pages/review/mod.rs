//! The review page. The analysis board is the same page, with a game of its own.

mod answers;
mod coach;
pub(crate) mod details;
mod engine_lines;
mod entry;
mod examples;
mod exports;
pub(crate) mod file_games;
mod game_header;
mod game_list;
mod game_view;
mod impact_inputs;
mod moments;
mod notes;
mod opener;
pub(crate) mod position_editor;
mod repair;
mod report;
mod save_bar;
mod search_bar;
pub(crate) mod share;
mod shown;
mod summary;

use std::rc::Rc;

use leptos::prelude::*;

use self::{
    answers::Answers,
    entry::FenEntry,
    examples::Examples,
    game_list::{GameList, Problems, ReadingProgress},
    game_view::GameView,
    opener::Opener,
    repair::Repairs,
};
use crate::{
    base::{route::Tool, text},
    ui::{state::app, widgets::live},
};

/// Stays mounted behind other pages, so that Back finds it as it was.
#[component]
pub(crate) fn ReviewPage(tool: Memo<Tool>) -> impl IntoView {
    let is_review = Memo::new(move |_| tool.get() == Tool::Review);
    let is_board = Memo::new(move |_| tool.get() == Tool::Analysis);
    let is_shown = Memo::new(move |_| is_review.get() || is_board.get());
    let key = Memo::new(|_| Some(Rc::as_ptr(&app().review.on_page()?).addr()));
    let has_game = Memo::new(move |_| key.read().is_some());
    let game = move |_| {
        let shown = StoredValue::new_local(untrack(|| app().review.on_page())?);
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
            class:is-board=is_board
            data-review=move || (!is_board.get()).then(|| app().review.status().key())
        >
            {live::part(move || (!has_game.get()).then(welcome))}
            <Opener is_shown=is_review />
            <div class="review-file">
                <Answers />
                <ReadingProgress />
                <Problems />
                <GameList />
                <Repairs />
            </div>
            {live::part(move || (!has_game.get()).then(|| view! { <Examples /> }))}
            <For each=move || key.get() key=|key| *key children=game />
            {live::part(move || is_board.get().then(|| view! { <FenEntry /> }))}
        </div>
    }
}
