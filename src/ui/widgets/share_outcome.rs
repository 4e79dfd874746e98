//! What became of an export, shown once the menu has closed.

use std::time::Duration;

use leptos::{html, prelude::*, task::spawn_local};

use crate::{
    base::text,
    browser::clipboard,
    ui::widgets::icon::{Icon, IconButton},
};

const CONFIRMATION: Duration = Duration::from_secs(4);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Message {
    pub(crate) done: String,
    /// With any of these it stays until it is closed.
    pub(crate) warnings: Vec<String>,
    pub(crate) short_link: Option<ShortLinkOffer>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct ShortLinkOffer {
    pub(crate) address: String,
    /// What it leaves out.
    pub(crate) warning: String,
}

#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    message: RwSignal<Option<Message>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Outcome {
    pub(crate) fn new() -> Self {
        Self {
            message: RwSignal::new(None),
            timer: StoredValue::new(None),
        }
    }

    /// It may come after the game has been closed.
    pub(crate) fn show(self, message: Message) {
        let clear = move || _ = self.message.try_set(None);
        let is_brief = message.warnings.is_empty();
        let timer = is_brief.then(|| set_timeout_with_handle(clear, CONFIRMATION).ok());
        let earlier = self
            .timer
            .try_update_value(|it| std::mem::replace(it, timer.flatten()));
        earlier.flatten().inspect(|it| it.clear());
        self.message.try_set(Some(message));
    }

    pub(crate) fn fail(self, why: impl ToString) {
        self.show(Message {
            warnings: vec![why.to_string()],
            ..Message::default()
        });
    }

    pub(crate) fn copy(self, text: String, message: Message) {
        spawn_local(async move {
            if clipboard::copy(&text).await {
                return self.show(message);
            }
            if !message.warnings.is_empty() {
                let done = String::new();
                self.show(Message { done, ..message });
            }
        });
    }
}

#[component]
pub(crate) fn OutcomeNotice(outcome: Outcome, menu_button: NodeRef<html::Button>) -> impl IntoView {
    // The button that was pressed is about to go.
    let return_focus = move || _ = menu_button.get_untracked().map(|it| it.focus());
    let content = move || {
        let Message {
            done,
            mut warnings,
            short_link,
        } = outcome.message.get()?;
        let offer = short_link.map(|ShortLinkOffer { address, warning }| {
            warnings.push(warning.clone());
            let message = Message {
                done: text::share::short_link_copied().to_owned(),
                warnings: vec![warning],
                short_link: None,
            };
            let copy = move |_| {
                return_focus();
                outcome.copy(address.clone(), message.clone());
            };
            view! { <button type="button" class="button" on:click=copy>{text::share::copy_short_link()}</button> }
        });
        let close = (!warnings.is_empty()).then(|| {
            let close = move |_| {
                return_focus();
                outcome.message.set(None);
            };
            view! { <IconButton icon=Icon::Close label=text::share::dismiss() on:click=close /> }
        });
        Some(view! {
            <div class="share-outcome">
                <div>
                    <p><strong>{done}</strong>" "{warnings.join(" ")}</p>
                    {offer}
                </div>
                {close}
            </div>
        })
    };
    view! { <div role="status">{content}</div> }
}
