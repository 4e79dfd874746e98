//! The field for a new pupil's name, or a pupil's new one.

use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    base::text,
    ui::{
        state::app,
        widgets::{double_click::note_press, problem::problem},
    },
};

#[component]
pub(super) fn PupilName(
    button: &'static str,
    #[prop(optional)] current: Option<String>,
    #[prop(optional)] suggested: String,
    /// It is given a name that no other pupil has.
    #[prop(into)]
    on_name: Callback<String>,
) -> impl IntoView {
    let (typed, refusal) = (
        RwSignal::new(current.clone().unwrap_or(suggested)),
        RwSignal::new(None),
    );
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = typed.read_untracked().trim().to_owned();
        let is_taken = app()
            .library
            .settings
            .read()
            .players
            .is_taken(&name, current.as_deref());
        if name.is_empty() {
            refusal.set(Some(text::players::name_missing().to_owned()));
        } else if is_taken {
            refusal.set(Some(text::players::name_taken(&name)));
        } else {
            typed.set(current.clone().unwrap_or_default());
            on_name.run(name);
        }
    };
    let on_input = move |event| {
        typed.set(event_target_value(&event));
        refusal.set(None);
    };
    view! {
        <form class="field-row" on:submit=submit>
            <input
                type="text"
                aria-label=text::players::pupil_name()
                placeholder=text::players::pupil_name()
                autocomplete="off"
                prop:value=typed
                on:input=on_input
            />
            <button class="button" on:click=|event| note_press(&event)>{button}</button>
        </form>
        {move || refusal.get().map(problem)}
    }
}
