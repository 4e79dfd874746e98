//! A button that copies text, and says whether it could.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::live;
use crate::{base::text, browser::clipboard};

pub(crate) const NOTICE: Duration = Duration::from_secs(2);

#[component]
pub(crate) fn CopyButton(
    label: &'static str,
    /// Asked for at the click. Where it is empty, nothing is copied.
    #[prop(into)]
    text: Callback<(), String>,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
) -> impl IntoView {
    let has_copied = RwSignal::new(false);
    let notice = move || has_copied.get().then(|| text::widget::copied().into_any());
    let copy = move |_| {
        let text = text.run(());
        if text.is_empty() {
            return;
        }
        spawn_local(async move {
            if clipboard::copy(&text).await {
                has_copied.try_set(true);
                set_timeout(move || _ = has_copied.try_set(false), NOTICE);
            }
        });
    };
    view! {
        <span class="copy">
            <button type="button" class="button" disabled=move || disabled.get() on:click=copy>
                {label}
            </button>
            <span role="status">{live::part(notice)}</span>
        </span>
    }
}
