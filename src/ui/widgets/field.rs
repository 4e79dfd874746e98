//! A labelled text input, with the message that belongs to it.

use leptos::prelude::*;

use super::live;
use crate::calculator::typed::{FieldMessage, Tone};

#[component]
pub(crate) fn TextField(
    /// Unique in the page.
    id: String,
    name: &'static str,
    label: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(into)] message: Signal<Option<FieldMessage>>,
    /// A few words after the label.
    #[prop(optional)]
    aside: Option<AnyView>,
    /// The phone keyboard to ask for. Only "text" has a minus and a colon on every phone.
    #[prop(default = "text")]
    keyboard: &'static str,
    /// Buttons beside the input.
    #[prop(optional)]
    keys: Option<AnyView>,
) -> impl IntoView {
    let is_editing = RwSignal::new(false);
    let shown = Memo::new(move |_| {
        message
            .get()
            .filter(|message| message.tone != Tone::Unfinished || !is_editing.get())
    });
    let is_invalid = move || is_refusal(&shown.get());
    let message_id = format!("{id}-message");
    view! {
        <div class="field">
            <label for=id.clone()>{label}" "<small>{aside}</small></label>
            <div class="entry">
                <input
                    type="text"
                    id=id
                    name=name
                    inputmode=keyboard
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid=move || is_invalid().then_some("true")
                    aria-describedby=message_id.clone()
                    prop:value=move || value.get()
                    on:blur=move |_| _ = is_editing.try_set(false)
                    on:input=move |event| {
                        is_editing.set(true);
                        on_input.run(event_target_value(&event));
                    }
                />
                {keys}
            </div>
            <Message id=message_id message=shown.into() />
        </div>
    }
}

fn is_refusal(message: &Option<FieldMessage>) -> bool {
    message
        .as_ref()
        .is_some_and(|message| message.tone != Tone::Hint)
}

/// Always in the page, so that a screen reader hears it change.
#[component]
pub(crate) fn Message(id: String, message: Signal<Option<FieldMessage>>) -> impl IntoView {
    let text = live::part(move || {
        message
            .get()
            .map(|message| message.text)
            .unwrap_or_default()
    });
    view! {
        <p id=id class="message" class:refusal=move || is_refusal(&message.get()) aria-live="polite">
            {text}
        </p>
    }
}
