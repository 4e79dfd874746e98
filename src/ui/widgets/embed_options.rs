//! What a blogger needs to embed a page: a theme, both snippets and a live preview.

use leptos::{html, prelude::*};

use super::{copy_button::CopyButton, live};
use crate::{
    base::{
        route::{Route, snippet},
        text,
    },
    browser::{frame, history},
};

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
    // What both the code and the preview show. Either the choices or the preview may change it.
    let embedded = RwSignal::new(route.get_untracked());
    let preview = NodeRef::<html::Iframe>::new();
    let show = move |route: Route| {
        let route = match theme.get_untracked() {
            Some(theme) => route.with("theme", theme),
            None => route.without("theme"),
        };
        if let Some(preview) = preview.get() {
            frame::show(&preview, &route.clone().with("embed", "1").href());
        }
        embedded.set(route);
    };
    live::effect(move || {
        if let Some(preview) = preview.get() {
            frame::follow(&preview, move |route| embedded.set(route.without("embed")));
        }
    });
    live::effect(move || show(route.get()));
    let themes = [
        (text::snippet::readers_theme(), None),
        (text::snippet::light_theme(), Some("light")),
        (text::snippet::dark_theme(), Some("dark")),
    ];
    let choice = move |(name, value): (&'static str, Option<&'static str>)| {
        view! {
            <label>
                <input
                    type="radio"
                    name="theme"
                    prop:checked=move || theme.get() == value
                    on:change=move |_| {
                        theme.set(value);
                        show(embedded.get_untracked());
                    }
                />
                {name}
            </label>
        }
        .into_any()
    };
    let element = Signal::derive(move || snippet::element(&history::base(), &embedded.read()));
    let plain =
        Signal::derive(move || snippet::frame(&history::base(), &embedded.read(), height.get()));
    view! {
        <div class="embed-options">
            <div class="embed-code">
                {children.map(|children| children())}
                <fieldset class="segments">
                    <legend>{text::snippet::theme()}</legend>
                    {themes.into_iter().map(choice).collect_view()}
                </fieldset>
                <Snippet label=text::snippet::script() button=text::snippet::copy_script() code=element />
                <Snippet label=text::snippet::frame() button=text::snippet::copy_frame() code=plain />
            </div>
            <iframe title=text::snippet::preview() node_ref=preview height=move || height.get()></iframe>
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
