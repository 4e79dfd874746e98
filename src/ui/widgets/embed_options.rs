//! What a blogger needs to embed a page: a theme, both snippets and a live preview.

use leptos::{html, prelude::*};

use super::{copy_button::CopyButton, live};
use crate::{
    base::route::{Route, snippet},
    browser::{frame, history},
};

const THEMES: [(&str, Option<&str>); 3] = [
    ("Reader’s own", None),
    ("Light", Some("light")),
    ("Dark", Some("dark")),
];

/// The content of an embed dialog.
#[component]
pub(crate) fn EmbedOptions(
    #[prop(into)] route: Signal<Route>,
    /// Of the plain frame, which is from 300 to 480 pixels wide.
    #[prop(into)]
    height: Signal<u32>,
    /// More choices, above the theme.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let theme = RwSignal::new(None);
    let themed = move || match theme.get() {
        Some(theme) => route.get().with("theme", theme),
        None => route.get(),
    };
    let choice = move |(name, value): (&'static str, Option<&'static str>)| {
        view! {
            <label>
                <input
                    type="radio"
                    name="theme"
                    prop:checked=move || theme.get() == value
                    on:change=move |_| theme.set(value)
                />
                {name}
            </label>
        }
        .into_any()
    };
    let element = Signal::derive(move || snippet::element(&history::base(), &themed()));
    let plain = Signal::derive(move || snippet::frame(&history::base(), &themed(), height.get()));
    let preview = NodeRef::<html::Iframe>::new();
    live::effect(move || {
        if let Some(preview) = preview.get() {
            frame::show(&preview, &themed().with("embed", "1").href());
        }
    });
    view! {
        <div class="embed-options">
            <div class="embed-code">
                {children.map(|children| children())}
                <fieldset class="segments">
                    <legend>"Theme"</legend>
                    {THEMES.into_iter().map(choice).collect_view()}
                </fieldset>
                <Snippet label="Script, which sizes itself" button="Copy script" code=element />
                <Snippet label="Plain frame, where scripts are not allowed" button="Copy frame" code=plain />
            </div>
            <iframe title="Preview" node_ref=preview height=move || height.get()></iframe>
        </div>
    }
}

#[component]
fn Snippet(label: &'static str, button: &'static str, code: Signal<String>) -> impl IntoView {
    view! {
        <div class="snippet">
            <label>
                {label}
                <textarea readonly rows="4" prop:value=move || code.get()></textarea>
            </label>
            <CopyButton label=button text=move || code.get_untracked() />
        </div>
    }
}
