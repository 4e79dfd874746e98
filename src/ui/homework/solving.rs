//! The set's overview, or one of its exercises.

use leptos::prelude::*;

use super::{overview::Overview, sheet::Sheet};
use crate::{
    base::text,
    training::homework::set::Homework,
    ui::widgets::{
        double_click::ignore_repeat,
        exercise::{ExerciseAction, ExerciseView},
        live,
    },
};

#[component]
pub(super) fn Solving(homework: Homework) -> impl IntoView {
    let (count, sheet) = (homework.exercises.len(), Sheet::new(homework));
    let state = Memo::new(move |_| sheet.solver.read().open.clone().map(|it| it.1));
    let is_open = Memo::new(move |_| state.read().is_some());
    let exercise = move || {
        let place = live::part(move || {
            sheet
                .solver
                .read()
                .open
                .as_ref()
                .map(|it| text::practice::place(it.0 + 1, count))
        });
        let head = view! {
            <p class="exercise-origin muted">
                <span>{place}</span>
                <button type="button" class="link" on:click=move |_| sheet.show(None)>{text::homework::overview()}</button>
            </p>
        };
        let next = move || {
            let next = sheet.solver.read_untracked().next();
            sheet.show(next);
        };
        view! {
            <ExerciseView
                state
                on_move=move |tried| sheet.act(&|it| _ = it.play(tried))
                on_action=move |action: ExerciseAction| sheet.act(&action)
                on_next=next
                head=head.into_any()
            />
        }
        .into_any()
    };
    let page = live::part(move || {
        if is_open.get() {
            exercise()
        } else {
            view! { <Overview sheet /> }.into_any()
        }
    });
    view! { <div class="stack" on:click:capture=ignore_repeat>{page}</div> }
}
