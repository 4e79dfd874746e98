//! A button that copies text, and says whether it could.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use crate::browser::clipboard;

const NOTICE: Duration = Duration::from_secs(2);

#[component]
pub(crate) fn CopyButton(
    label: &'static str,
    /// Asked for at the click.
    #[prop(into)]
    text: Callback<(), String>,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
) -> impl IntoView {
    let notice = RwSignal::new("");
    let copy = move |_| {
        let text = text.run(());
        spawn_local(async move {
            if clipboard::copy(&text).await {
                notice.try_set("Copied");
                set_timeout(move || _ = notice.try_set(""), NOTICE);
            } else {
                _ = window().prompt_with_message_and_default("Copy this by hand:", &text);
            }
        });
    };
    view! {
        <span class="copy">
            <button type="button" class="button" disabled=move || disabled.get() on:click=copy>
                {label}
            </button>
            <span role="status">{move || notice.get()}</span>
        </span>
    }
}
