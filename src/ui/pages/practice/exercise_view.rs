//! The session's exercise, with where it comes from and when it comes back.

use leptos::prelude::*;

use super::signals::SessionSignals;
use crate::{
    app::{page::Page, practice::session::SessionStep},
    base::text,
    review::view::heading,
    ui::{
        state::app,
        widgets::exercise::{ExerciseAction, ExerciseView},
    },
};

#[component]
pub(super) fn SessionExercise(session: SessionSignals) -> impl IntoView {
    let planned = Memo::new(move |_| match session.step.get() {
        SessionStep::Asking(planned) => Some(planned),
        _ => None,
    });
    let is_over = Memo::new(move |_| session.state.read().as_ref().is_some_and(|it| it.is_over()));
    // The review shows the answer.
    let saved = move || {
        Some(planned.get()?.id)
            .filter(|id| is_over.get() && app().library.games.read().contains_key(&id.game))
    };
    let head = move || {
        let times = planned.get()?.times;
        let title = heading::title(&session.state.read_untracked().as_ref()?.mistake.game);
        let place = move || {
            let bookmark = session.get().bookmark.get();
            text::practice::place(bookmark.place + 1, bookmark.plan.exercises.len())
        };
        Some(view! {
            <p class="exercise-origin muted">
                <span>{place}</span>
                <a href=move || saved().map(|id| Page::saved_game(id.game, id.ply.after()).href())>{title}</a>
            </p>
            {(times > 1).then(|| view! { <p class="repeated">{text::practice::repeated(times)}</p> })}
        })
    };
    let due = move || {
        let due = session.get().due.get().filter(|_| is_over.get())?;
        Some(text::practice::comes_back(
            due.days_since(app().host.today()).max(0),
        ))
    };
    let share = move || {
        let href = Page::homework(None, Some(saved()?)).href();
        Some(view! { <a href=href>{text::practice::share()}</a> })
    };
    view! {
        <ExerciseView
            state=session.state
            is_waiting=Signal::derive(move || planned.get().is_none())
            on_move=move |tried| session.get().play(tried)
            on_action=move |action: ExerciseAction| _ = session.get().act(action)
            on_next=move || session.get().next()
            head=head.into_any()
        >
            <p class="muted" hidden=move || !is_over.get()>{due}" "{share}</p>
        </ExerciseView>
    }
}
