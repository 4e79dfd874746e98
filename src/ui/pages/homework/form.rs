//! A set's title and notes, and the button that makes it.

use leptos::prelude::*;

use crate::{
    app::homework::builder::Making,
    base::text,
    training::{homework::set::MAX_EXERCISES, library::players::Player},
    ui::{
        state::app,
        widgets::{double_click::note_press, problem::problem},
    },
};

/// Its children choose the exercises.
#[component]
pub(super) fn SetForm(children: Children) -> impl IntoView {
    let builder = || app().homework;
    let count = Memo::new(move |_| builder().draft.read().chosen.len());
    let is_searching = move || matches!(builder().making.get(), Making::Searching { .. });
    let addressee = move || {
        let Player::Pupil(name) = app().library.player() else {
            return None;
        };
        Some(view! {
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || !builder().draft.read().is_for_anyone
                    on:change=move |event| builder().edit(|it| it.is_for_anyone = !event_target_checked(&event))
                />
                {text::homework::names_pupil(name)}
            </label>
        })
    };
    let reminder = move || {
        builder().other_pupil().map(|pupil| view! {
            <p class="notice" role="status">
                {text::homework::begun_for(pupil)}" "
                <button type="button" class="button" on:click=move |_| builder().edit(|it| *it = Default::default())>
                    {text::homework::start_afresh()}
                </button>
            </p>
        })
    };
    let status = move || match builder().making.get() {
        Making::Searching { done, total } => text::homework::searching(done, total),
        _ if count.get() >= MAX_EXERCISES => text::homework::full(MAX_EXERCISES),
        _ => text::homework::chosen(count.get()),
    };
    let failure = move || match builder().making.get() {
        Making::Failed(error) => Some(problem(error.to_string())),
        Making::Empty => Some(problem(text::homework::none_holds().to_owned())),
        _ => None,
    };
    let make = move |event| {
        note_press(&event);
        if is_searching() {
            builder().cancel()
        } else {
            builder().make()
        }
    };
    view! {
        {reminder}
        <label class="labelled">
            {text::homework::title()}
            <input
                type="text"
                name="title"
                maxlength="120"
                autocomplete="off"
                placeholder=text::homework::untitled()
                prop:value=move || builder().draft.read().title.clone()
                on:input=move |event| builder().edit(|it| it.title = event_target_value(&event))
            />
        </label>
        <label class="labelled">
            {text::homework::notes()}
            <textarea
                name="notes"
                rows="2"
                maxlength="20000"
                prop:value=move || builder().draft.read().notes.clone()
                on:input=move |event| builder().edit(|it| it.notes = event_target_value(&event))
            ></textarea>
        </label>
        {addressee}
        {children()}
        <div class="stack make-bar">
            {failure}
            <div class="field-row">
                <p role="status">{status}</p>
                <button type="button" class="button" class:primary=move || !is_searching() disabled=move || count.get() == 0 on:click=make>
                    {move || if is_searching() { text::widget::cancel() } else { text::homework::make() }}
                </button>
            </div>
        </div>
    }
}
