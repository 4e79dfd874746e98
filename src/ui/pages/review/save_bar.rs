//! Saving the game, and retrying its mistakes.

use leptos::prelude::*;

use super::shown::Shown;
use crate::{
    app::{
        page::Page,
        review::game_review::{SaveState, SearchState},
    },
    base::text,
    training::exercise::Severity,
    ui::{
        state::app,
        widgets::{game::open_game::OpenGame, live, problem::problem, sentence::linked},
    },
};

#[component]
pub(super) fn SaveBar(open: OpenGame, shown: Shown) -> impl IntoView {
    let state = Memo::new(move |_| shown.read_value().save.get());
    let is_done = move || {
        let search = shown.read_value().search.get();
        let is_settled = matches!(
            search,
            SearchState::Done | SearchState::Shared | SearchState::Live
        );
        is_settled && !open.game().plies().is_empty()
    };
    let has_mistakes = move || {
        !shown.read_value().is_board()
            && open
                .review
                .read()
                .moves
                .iter()
                .any(|it| Severity::of(it).is_some())
    };
    let failure = move || match state.get() {
        SaveState::Failed(error) => Some(problem(text::save::failed(error.to_string()))),
        _ => None,
    };
    let awaits_move = move || {
        let is_board = shown.read_value().is_board();
        is_board && state.get() == SaveState::Pending && open.game().plies().is_empty()
    };
    let saved = move || {
        let sentence = match shown.read_value().has_replaced.get() {
            true => text::save::replaced(),
            false => text::save::saved(),
        };
        linked(sentence, [Page::Library.href()])
    };
    view! {
        {live::part(failure)}
        {live::part(move || awaits_move().then(|| view! { <p class="muted">{text::save::no_move_yet()}</p> }))}
        <div class="actions save-bar" hidden=move || !is_done()>
            <button
                type="button"
                class="button"
                hidden=move || !has_mistakes()
                on:click=move |_| app().review.retry_mistakes(&shown.get_value())
            >
                {text::save::retry()}
            </button>
            <button
                type="button"
                class="button"
                hidden=move || matches!(state.get(), SaveState::Saved | SaveState::Pending)
                on:click=move |_| drop(app().review.save(&shown.get_value()))
            >
                {text::save::save()}
            </button>
            <span class="muted" role="status">
                {live::part(move || (state.get() == SaveState::Saved).then(saved))}
            </span>
        </div>
    }
}
