//! The card that starts and follows "Review all".

use leptos::prelude::*;

use crate::{
    app::library::queue::Screen,
    base::{
        route::{Route, Tool},
        text,
    },
    review::engine::{effort::Effort, estimate},
    ui::{
        state::app,
        widgets::{choice::choice, double_click::note_press, problem::problem, sentence},
    },
};

#[component]
pub(super) fn QueueCard() -> impl IntoView {
    let waiting = Memo::new(|_| app().queue.waiting());
    let terms = Memo::new(|_| app().queue.terms());
    let effort = RwSignal::new(app().host.preferred_effort());
    let efforts = Effort::EVERYDAY.map(|it| (it, it.name()));
    let is_running = move || terms.read().is_some();
    let done = Memo::new(|_| app().queue.done());
    let total = move || done.get() + waiting.get();
    let headline = move || match is_running() {
        true => text::queue::progress(done.get(), total()),
        false => text::queue::waiting(waiting.get()),
    };
    let note = move || match (is_running(), app().queue.share.get()) {
        (false, _) => text::queue::purpose().to_owned(),
        (true, None) => text::queue::in_another_tab().to_owned(),
        (true, Some(_)) => app()
            .queue
            .seconds_left()
            .map(estimate::time_left)
            .unwrap_or_else(|| text::queue::estimating().to_owned()),
    };
    let has_ended = Memo::new(|_| app().queue.has_ended());
    let toggle = move |event| {
        note_press(&event);
        if is_running() {
            app().queue.stop()
        } else {
            app().queue.start(effort.get())
        }
    };
    view! {
        <section
            class="card queue"
            aria-label=text::queue::review_all()
            hidden=move || !app().library.is_complete() || waiting.get() == 0
        >
            <div>
                <p role="status"><strong>{headline}</strong></p>
                <p class="muted">{note}</p>
            </div>
            <div class="actions">
                <span hidden=is_running>
                    {choice(text::effort::effort(), efforts, move || effort.get(), move |it| effort.set(it))}
                </span>
                <button
                    type="button"
                    class="button"
                    class:primary=move || !is_running()
                    on:click=toggle
                >
                    {move || if is_running() { text::queue::stop() } else { text::queue::review_all() }}
                </button>
            </div>
            <progress
                aria-label=text::queue::games_reviewed()
                hidden=move || !is_running()
                value=move || 1.0 - app().queue.games_left() / total().max(1) as f64
            ></progress>
            {screen}
            {move || app().queue.error.get().map(|error| problem(error.to_string()))}
        </section>
        <div class="queue-end" role="status">{move || has_ended.get().then(next_steps)}</div>
    }
}

fn next_steps() -> impl IntoView {
    let pages = [Tool::Practice, Tool::Insights].map(|tool| Route::to(tool).href());
    view! { <p class="notice">{sentence::linked(text::queue::finished(), pages)}</p> }
}

fn screen() -> AnyView {
    match app().queue.screen.get() {
        Screen::StaysOn => ().into_any(),
        Screen::NeedsTap => view! {
            <p class="screen-notice muted">
                {text::queue::may_sleep()}
                <button type="button" class="button" on:click=|_| app().queue.keep_screen_on()>{text::queue::keep_screen_on()}</button>
            </p>
        }
        .into_any(),
        Screen::Refused => view! { <p class="screen-notice muted" role="status">{text::queue::cannot_keep_on()}</p> }.into_any(),
    }
}
