//! The card that starts and follows "Review all".

use leptos::prelude::*;

use crate::{
    base::route::{Route, Tool},
    review::engine::{effort::Effort, estimate},
    training::library::counted,
    ui::{
        state::app,
        widgets::{choice::choice, problem::problem},
    },
};

#[component]
pub(super) fn QueueCard() -> impl IntoView {
    let waiting = Memo::new(|_| app().queue.waiting());
    let terms = Memo::new(|_| app().queue.terms());
    let games_left =
        move || (waiting.get() as f64 - app().queue.share.get().unwrap_or(0.0)).max(0.0);
    let effort = RwSignal::new(Effort::default());
    let efforts = [Effort::Quick, Effort::Standard, Effort::Deep].map(|it| (it, it.name()));
    let is_running = move || terms.read().is_some();
    let total = move || {
        terms
            .read()
            .as_ref()
            .map_or(0, |it| it.games)
            .max(waiting.get())
    };
    let headline = move || match is_running() {
        true => format!(
            "Reviewed {} of {}",
            total() - waiting.get(),
            counted(total(), "game")
        ),
        false => format!("{} to review", counted(waiting.get(), "game")),
    };
    let note = move || match (is_running(), app().queue.share.get()) {
        (false, _) => "The engine finds the mistakes and the reasons for them.".to_owned(),
        (true, None) => "Another tab is doing the work.".to_owned(),
        (true, Some(_)) => app()
            .queue
            .seconds_left(games_left())
            .map(estimate::time_left)
            .unwrap_or_else(|| "Working out the time left…".to_owned()),
    };
    let has_ended = Memo::new(|_| app().queue.has_ended());
    let toggle = move |_| {
        if is_running() {
            app().queue.stop()
        } else {
            app().queue.start(effort.get())
        }
    };
    view! {
        <section
            class="card queue"
            aria-label="Review all"
            hidden=move || !app().library.is_complete() || waiting.get() == 0
        >
            <div>
                <p role="status"><strong>{headline}</strong></p>
                <p class="muted">{note}</p>
            </div>
            <div class="actions">
                <span hidden=is_running>
                    {choice("Effort", efforts, move || effort.get(), move |it| effort.set(it))}
                </span>
                <button
                    type="button"
                    class="button"
                    class:primary=move || !is_running()
                    on:click=toggle
                >
                    {move || if is_running() { "Stop" } else { "Review all" }}
                </button>
            </div>
            <progress
                aria-label="Games reviewed"
                hidden=move || !is_running()
                value=move || 1.0 - games_left() / total().max(1) as f64
            ></progress>
            {move || app().queue.error.get().map(|error| problem(error.to_string()))}
        </section>
        <div class="queue-end" role="status">{move || has_ended.get().then(next_steps)}</div>
    }
}

fn next_steps() -> impl IntoView {
    view! {
        <p class="notice">
            "Every game is reviewed. "
            <a href=Route::to(Tool::Practice).href()>"Practise your mistakes"</a> ", or "
            <a href=Route::to(Tool::Insights).href()>"see what costs you most"</a> "."
        </p>
    }
}
