//! A session on the page: waiting for the engine, an exercise, or the score at the end.

use leptos::prelude::*;

use super::{exercise_view::SessionExercise, signals::SessionSignals};
use crate::{
    app::practice::{bookmark::SessionScore, session::SessionStep},
    base::{
        route::{Route, Tool},
        text,
    },
    ui::widgets::problem::problem,
};

#[component]
pub(super) fn SessionView(session: SessionSignals) -> impl IntoView {
    let has_begun = Memo::new(move |_| session.state.read().is_some());
    // The board stays between exercises, and so does the focus.
    let end = Memo::new(move |_| {
        Some(session.step.get())
            .filter(|it| matches!(it, SessionStep::Over | SessionStep::Stuck(..)))
    });
    let page = move || match end.get() {
        Some(SessionStep::Stuck(error)) => view! {
            <section class="card wanting">
                {problem(error.to_string())}
                <button
                    type="button"
                    class="button primary"
                    on:click=move |_| session.get().resume()
                >
                    {text::widget::try_again()}
                </button>
            </section>
        }
        .into_any(),
        Some(_) => closing(session.get().bookmark.read().score),
        None if has_begun.get() => view! { <SessionExercise session /> }.into_any(),
        None => view! {
            <div class="splash" role="status">
                <p>{text::practice::confirming()}</p>
                <progress aria-label=text::practice::searching()></progress>
            </div>
        }
        .into_any(),
    };
    view! {
        {page}
        {move || session.get().error.get().map(|error| problem(error.to_string()))}
    }
}

fn closing(score: SessionScore) -> AnyView {
    let skipped = (score.skipped > 0).then(|| text::practice::skipped(score.skipped));
    let (title, solved, skipped) = match score.answered {
        0 => (
            skipped.unwrap_or_else(|| text::practice::nothing_left().to_owned()),
            None,
            None,
        ),
        answered => (
            text::practice::finished().to_owned(),
            Some(text::practice::solved(score.solved, answered)),
            skipped,
        ),
    };
    let dropped = (score.dropped > 0).then(|| text::practice::dropped(score.dropped));
    view! {
        <section class="card wanting" role="status">
            <h2>{title}</h2>
            <p>{solved}</p>
            <p>{skipped}</p>
            <p class="muted">{dropped}</p>
            <a class="button primary" href=Route::to(Tool::Practice).href()>{text::practice::back()}</a>
        </section>
    }
    .into_any()
}
