//! The set on paper: the diagrams, and the answers on a page of their own.

use leptos::prelude::*;

use crate::{
    base::text,
    chess::board::diagram::Diagram,
    review::reason::playout::numbered,
    training::{homework::set::Homework, practice::state::ExerciseState},
    ui::widgets::{board::Board, sentence},
};

#[component]
pub(super) fn Worksheet(homework: Homework) -> impl IntoView {
    let exercises = || homework.exercises.iter();
    view! {
        <button type="button" class="button primary print-button" on:click=|_| _ = window().print()>{text::homework::print()}</button>
        <p class="name-line">{text::homework::name_line()}" "{homework.pupil.clone()}</p>
        <p class="coach-notes">{homework.notes.clone()}</p>
        <ol class="worksheet">{exercises().map(question).collect_view()}</ol>
        <section class="stack answer-page">
            <h2>{text::homework::answers()}</h2>
            <ol>{exercises().map(answer).collect_view()}</ol>
        </section>
    }
}

fn question(state: &ExerciseState) -> AnyView {
    let mistake = &state.mistake;
    let task = text::homework::task(numbered(&mistake.position, mistake.played), mistake.mover());
    view! {
        <li>
            <Board diagram=Diagram::of(&mistake.position, None) orientation=mistake.mover() />
            <p>{sentence::with_moves(&task)}</p>
        </li>
    }
    .into_any()
}

fn answer(state: &ExerciseState) -> AnyView {
    let name = |&played| numbered(&state.mistake.position, played);
    let others = Vec::from_iter(state.alternatives.first().into_iter().flatten().map(name));
    let others = (!others.is_empty()).then(|| text::puzzle::also_good(others.join(", ")));
    let reason = state.reason().map(|it| sentence::with_moves(&it.text));
    view! {
        <li>
            <p><strong>{sentence::with_moves(&state.answer().text)}</strong>" "{others}</p>
            <p>{text::puzzle::game_went(name(&state.mistake.played))}" "{reason}</p>
        </li>
    }
    .into_any()
}
