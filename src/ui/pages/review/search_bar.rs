//! How the engine is getting on, and the choice of effort.

use leptos::prelude::*;

use super::shown::Shown;
use crate::{
    app::review::game_review::SearchState,
    review::engine::{effort::Effort, estimate},
    ui::state::app,
};

/// What the one button does. It is always the same element, so it keeps the focus.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Cancel,
    Resume(&'static str),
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
        (SearchState::Scoring, _) => "Scoring the moves…".into(),
        (SearchState::Refining, true) => "Finding better moves…".into(),
        (SearchState::Refining, false) => "Provisional, refining…".into(),
        (SearchState::Stopped, _) => "Stopped before the end.".into(),
        (SearchState::Failed(_), _) => "The scores so far are kept.".into(),
        (SearchState::Shared, _) => "Scores from the link.".into(),
        (SearchState::Done, true) => "Scores from the file.".into(),
        (SearchState::Done, false) => format!("Scored by {}.", effort().build().name()),
    });
    let time_left = move || {
        let seconds = progress().seconds_left?;
        (state.get().is_running()).then(|| estimate::time_left(seconds))
    };
    let fault = move || match state.get() {
        SearchState::Failed(fault) => {
            Some(view! { <p class="notice problem" role="alert">{fault.to_string()}</p> })
        }
        _ => None,
    };

    let action = Memo::new(move |_| match state.get() {
        SearchState::Scoring | SearchState::Refining => Some(Action::Cancel),
        SearchState::Stopped => Some(Action::Resume("Continue")),
        SearchState::Failed(_) => Some(Action::Resume("Try again")),
        SearchState::Shared => Some(Action::SearchAll),
        SearchState::Done => has_files_scores.get().then_some(Action::SearchAll),
    });
    let action_name = move || match action.get() {
        Some(Action::Cancel) | None => "Cancel",
        Some(Action::Resume(name)) => name,
        Some(Action::SearchAll) => "Search all moves",
    };
    let act = move |_| match action.get_untracked() {
        Some(Action::Cancel) => app().review.stop_search(&shown.get_value()),
        Some(Action::Resume(_)) => app().review.resume_search(&shown.get_value()),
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
            aria-label="Engine"
        >
            {fault}
            <div class="search-state">
                <span role="status">{said}</span>
                <span class="search-time">{time_left}</span>
                <progress
                    aria-label="Progress of the review"
                    hidden=move || matches!(state.get(), SearchState::Done | SearchState::Shared)
                    value=move || progress().fraction
                ></progress>
            </div>
            <button type="button" class="button" hidden=move || action.get().is_none() on:click=act>
                {action_name}
            </button>
            <select name="effort" aria-label="Effort" title="Effort" on:change=choose>
                {Effort::ALL.map(option)}
            </select>
        </div>
    }
}
