//! What a blogger needs to embed a page: its look, the snippets and a live preview.

use leptos::{html, prelude::*};

use super::{copy_button::CopyButton, embed_look::EmbedLook, live, sentence};
use crate::{
    base::{
        route::{LOOK, Route, snippet},
        text,
    },
    browser::{frame, history, language},
};

/// The content of an embed dialog.
#[component]
pub(crate) fn EmbedOptions(
    #[prop(into)] route: Signal<Route>,
    /// Of the plain frame, which is from 300 to 480 pixels wide.
    #[prop(into)]
    height: Signal<u32>,
    /// More choices, above the look.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let look = RwSignal::new(Route::default());
    // What both the code and the preview show. Either the choices or the preview may change it.
    let content = RwSignal::new(route.get_untracked());
    let embedded = Signal::derive(move || content.get().shown_like(&look.read()));
    let preview = NodeRef::<html::Iframe>::new();
    let show = move || {
        // The blog is most likely in the blogger's own language.
        let own = Route::default()
            .with("lang", &language::code())
            .with("embed", "1");
        if let Some(preview) = preview.get() {
            frame::show(&preview, &embedded.get_untracked().shown_like(&own).href());
        }
    };
    live::effect(move || {
        let bare = |route: Route| {
            LOOK.into_iter()
                .fold(route.without("embed"), Route::without)
        };
        if let Some(preview) = preview.get() {
            frame::follow(&preview, move |route| content.set(bare(route)));
        }
    });
    live::effect(move || {
        content.set(route.get());
        show();
    });
    Effect::watch(move || look.track(), move |_, _, _| untrack(show), false);
    let element = Signal::derive(move || snippet::element(&history::base(), &embedded.read()));
    let plain = Signal::derive(move || {
        // It cannot follow the page, so it names the language that the preview has.
        let route = embedded
            .get()
            .shown_like(&language::carried(Route::default()));
        snippet::frame(&history::base(), &route, height.get())
    });
    let shortcode = Signal::derive(move || snippet::shortcode(&history::base(), &embedded.read()));
    let plugin = sentence::linked(text::snippet::plugin(), [snippet::PLUGIN.to_owned()]);
    view! {
        <div class="embed-options">
            <div class="embed-code">
                {children.map(|children| children())}
                <EmbedLook look has_board=route.read_untracked().tool.is_heavy() />
                <Snippet label=text::snippet::script() button=text::snippet::copy_script() code=element />
                <Snippet label=text::snippet::frame() button=text::snippet::copy_frame() code=plain />
                <Snippet label=text::snippet::shortcode() button=text::snippet::copy_shortcode() code=shortcode />
                <p class="muted">{plugin}</p>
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
