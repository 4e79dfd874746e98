//! How the engine is getting on, and the choice of effort.

use leptos::prelude::*;

use super::{
    desk::Desk,
    search::{Search, State},
};
use crate::{
    chess::analysis::Analysis,
    review::{
        engine::{effort::Effort, estimate},
        view::origin,
    },
    ui::widgets::game::open_game::{OpenGame, Status},
};

/// What the one button does. It is always the same element, so it keeps the focus.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Cancel,
    Resume(&'static str),
    SearchAll,
}

#[component]
pub(super) fn SearchBar(desk: Desk, open: OpenGame, search: Search) -> impl IntoView {
    let state = Memo::new(move |_| search.state.get());
    let wants_all = RwSignal::new(false);
    let has_files_scores =
        Memo::new(move |_| origin::has_files_scores(&open.game(), &open.analysis.read()));

    let said = Memo::new(move |_| match (state.get(), has_files_scores.get()) {
        (State::Running, _) if open.status.get() != Status::Provisional => {
            "Scoring the moves…".into()
        }
        (State::Running, true) => "Finding better moves…".into(),
        (State::Running, false) => "Provisional, refining…".into(),
        (State::Stopped, _) => "Stopped before the end.".into(),
        (State::Failed(_), _) => "The scores so far are kept.".into(),
        (State::Shared, _) => "Scores from the link.".into(),
        (State::Done, true) => "Scores from the file.".into(),
        (State::Done, false) => format!("Scored by {}.", search.effort.get().build().name()),
    });
    let time_left = move || {
        let seconds = search.progress.get().seconds_left?;
        (state.get() == State::Running).then(|| estimate::time_left(seconds))
    };
    let fault = move || match state.get() {
        State::Failed(fault) => {
            Some(view! { <p class="notice problem" role="alert">{fault.to_string()}</p> })
        }
        _ => None,
    };

    let action = Memo::new(move |_| match state.get() {
        State::Running => Some(Action::Cancel),
        State::Stopped => Some(Action::Resume("Continue")),
        State::Failed(_) => Some(Action::Resume("Try again")),
        State::Shared => Some(Action::SearchAll),
        State::Done => has_files_scores.get().then_some(Action::SearchAll),
    });
    let action_name = move || match action.get() {
        Some(Action::Cancel) | None => "Cancel",
        Some(Action::Resume(name)) => name,
        Some(Action::SearchAll) => "Search all moves",
    };
    let act = move |_| match action.get_untracked() {
        Some(Action::Cancel) => search.stop(),
        Some(Action::Resume(_)) => search.resume(),
        Some(Action::SearchAll) => {
            wants_all.set(true);
            search.start(Analysis::default());
        }
        None => {}
    };
    let choose = move |event| {
        let effort = Effort::from_key(&event_target_value(&event)).unwrap_or_default();
        desk.engines.choose(effort);
        search.effort.set(effort);
        let keeps_files = has_files_scores.get_untracked() && !wants_all.get_untracked();
        search.start(if keeps_files {
            open.game().analysis()
        } else {
            Analysis::default()
        });
    };
    let option = move |effort: Effort| {
        let is_chosen = move || search.effort.get() == effort;
        view! { <option value=effort.key() prop:selected=is_chosen>{effort.name()}</option> }
    };

    view! {
        <div
            class="search-bar"
            class:is-running=move || state.get() == State::Running
            role="group"
            aria-label="Engine"
        >
            {fault}
            <div class="search-state">
                <span role="status">{said}</span>
                <span class="search-time">{time_left}</span>
                <progress
                    aria-label="Progress of the review"
                    hidden=move || matches!(state.get(), State::Done | State::Shared)
                    value=move || search.progress.get().fraction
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
