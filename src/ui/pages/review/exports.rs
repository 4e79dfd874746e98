//! Taking the review elsewhere.

use leptos::prelude::*;

use super::share::PublishButtons;
use crate::{
    app::platform::file::FileFormat,
    chess::game::fen,
    ui::{
        state::app,
        widgets::{copy_button::CopyButton, game::open_game::OpenGame},
    },
};

#[component]
pub(super) fn Exports(open: OpenGame) -> impl IntoView {
    let download = |format| move |_| app().review.download(format);
    let progress = || {
        let percent = app().review.exporting.get()?;
        Some(view! { <progress aria-label="Writing the file" max="100" value=percent></progress> })
    };
    view! {
        <div class="actions review-exports" role="group" aria-label="Export">
            <PublishButtons open />
            <CopyButton label="Copy FEN" text=move |()| untrack(|| fen::write(&open.position())) />
            <button type="button" class="button" on:click=download(FileFormat::Pgn)>
                "Download PGN"
            </button>
            <button type="button" class="button" on:click=download(FileFormat::Json)>
                "Download JSON"
            </button>
            {progress}
        </div>
    }
}
