//! How the engine is getting on, and the choice of effort.

use leptos::prelude::*;

use super::shown::Shown;
use crate::{
    app::review::game_review::SearchState,
    base::text,
    review::engine::{effort::Effort, estimate},
    ui::{state::app, widgets::live},
};

/// What the one button does. It is always the same element, so it keeps the focus.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Cancel,
    Continue,
    Retry,
    SearchAll,
}

#[component]
pub(super) fn SearchBar(shown: Shown) -> impl IntoView {
    let state = Memo::new(move |_| shown.read_value().search.get());
    let has_files_scores = Memo::new(move |_| shown.read_value().keeps_scores());
    let (effort, progress) = (
        move || shown.read_value().effort.get(),
        move || shown.read_value().progress.get(),
    );

    let said = Memo::new(move |_| match (state.get(), has_files_scores.get()) {
        (SearchState::Scoring, _) => text::review::scoring().into(),
        (SearchState::Refining, true) => text::review::finding_better_moves().into(),
        (SearchState::Refining, false) => text::review::refining().into(),
        (SearchState::Stopped, _) => text::review::stopped().into(),
        (SearchState::Failed(_), _) => text::review::scores_kept().into(),
        (SearchState::Shared, _) => text::review::from_link().into(),
        (SearchState::Done, true) => text::review::from_file().into(),
        (SearchState::Done, false) | (SearchState::Live, _) => {
            text::review::scored_by(effort().build().name())
        }
    });
    let time_left = move || {
        let seconds = progress().seconds_left?;
        (state.get().is_running()).then(|| estimate::time_left(seconds))
    };
    let error = move || match state.get() {
        SearchState::Failed(error) => {
            Some(view! { <p class="notice problem" role="alert">{error.to_string()}</p> })
        }
        _ => None,
    };

    let action = Memo::new(move |_| match state.get() {
        SearchState::Scoring | SearchState::Refining => Some(Action::Cancel),
        SearchState::Stopped => Some(Action::Continue),
        SearchState::Failed(_) => Some(Action::Retry),
        SearchState::Shared => Some(Action::SearchAll),
        SearchState::Live => None,
        SearchState::Done => has_files_scores.get().then_some(Action::SearchAll),
    });
    let action_name = move || match action.get() {
        Some(Action::Cancel) | None => text::widget::cancel(),
        Some(Action::Continue) => text::review::resume(),
        Some(Action::Retry) => text::widget::try_again(),
        Some(Action::SearchAll) => text::review::search_all(),
    };
    let act = move |_| match action.get_untracked() {
        Some(Action::Cancel) => app().review.stop_search(&shown.get_value()),
        Some(Action::Continue | Action::Retry) => app().review.resume_search(&shown.get_value()),
        Some(Action::SearchAll) => app().review.search_all(&shown.get_value()),
        None => {}
    };
    let choose = move |event| {
        let effort = Effort::from_key(&event_target_value(&event)).unwrap_or_default();
        app().review.choose_effort(&shown.get_value(), effort);
    };
    let option = move |offered: Effort| {
        let is_chosen = move || effort() == offered;
        view! { <option value=offered.key() prop:selected=is_chosen>{offered.name()}</option> }
    };

    view! {
        <div
            class="search-bar"
            class:is-running=move || state.get().is_running()
            role="group"
            aria-label=text::review::engine()
        >
            {live::part(error)}
            <div class="search-state">
                <span role="status">{said}</span>
                <span class="search-time">{live::part(time_left)}</span>
                <progress
                    aria-label=text::review::progress()
                    hidden=move || matches!(state.get(), SearchState::Done | SearchState::Shared)
                    value=move || progress().fraction
                ></progress>
            </div>
            <button type="button" class="button" hidden=move || action.get().is_none() on:click=act>
                {live::part(action_name)}
            </button>
            <select name="effort" aria-label=text::effort::effort() title=text::effort::effort() on:change=choose>
                {Effort::ALL.map(option)}
            </select>
        </div>
    }
}
