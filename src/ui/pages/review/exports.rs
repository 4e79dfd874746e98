//! Taking the review elsewhere.

use leptos::prelude::*;

use super::share::PublishButtons;
use crate::{
    app::platform::file::FileFormat,
    base::text,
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
        Some(
            view! { <progress aria-label=text::share::writing() max="100" value=percent></progress> },
        )
    };
    view! {
        <div class="actions review-exports" role="group" aria-label=text::share::export()>
            <PublishButtons open />
            <CopyButton label=text::share::copy_fen() text=move |()| untrack(|| fen::write(&open.position())) />
            <button type="button" class="button" on:click=download(FileFormat::Pgn)>
                {text::share::download_pgn()}
            </button>
            <button type="button" class="button" on:click=download(FileFormat::Json)>
                {text::share::download_json()}
            </button>
            {progress}
        </div>
    }
}
