//! Explaining a review, and taking it elsewhere: as a link, an embed, a puzzle or a picture.

mod embed_dialog;
mod images;
pub(crate) mod puzzle_dialog;
mod snapshot;

use leptos::prelude::*;

use self::{
    embed_dialog::EmbedDialog,
    snapshot::{route_to, snapshot},
};
use crate::{
    base::{route::snippet, text},
    browser::history,
    review::share::error::LinkError,
    ui::widgets::{copy_button::CopyButton, game::open_game::OpenGame},
};

#[component]
pub(crate) fn PublishButtons(open: OpenGame) -> impl IntoView {
    let note = RwSignal::new(None::<String>);
    // Nothing is copied where there is no text.
    let or_explain = move |made: Result<String, LinkError>| {
        made.map_err(|error| note.set(Some(error.to_string())))
            .unwrap_or_default()
    };
    let link = move || {
        let prefix = history::absolute(&route_to(String::new())).len() + 1;
        or_explain(
            snapshot(open)
                .write_portable(prefix)
                .map(|(fragment, is_cut)| {
                    let why = text::share::link_is_cut();
                    note.set(is_cut.then(|| why.to_owned()));
                    history::absolute(&route_to(fragment))
                }),
        )
    };
    let code = move || {
        note.set(None);
        let fragment = snapshot(open).write();
        or_explain(fragment.map(|fragment| snippet::element(&history::base(), &route_to(fragment))))
    };
    let is_embedding = RwSignal::new(false);
    view! {
        <CopyButton label=text::share::copy_link() text=link />
        <CopyButton label=text::share::copy_embed_code() text=code />
        <button type="button" class="button" on:click=move |_| is_embedding.set(true)>
            {text::share::embed_options()}
        </button>
        <button type="button" class="button" on:click=move |_| images::save_report_card(open)>
            {text::share::download_image()}
        </button>
        <button type="button" class="button" on:click=move |_| images::save_diagram(open)>
            {text::share::download_diagram()}
        </button>
        <p class="publish-note muted" role="status">{note}</p>
        <EmbedDialog open is_open=is_embedding />
    }
}
