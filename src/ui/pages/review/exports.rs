//! Taking the review elsewhere.

use leptos::{prelude::*, task::spawn_local};

use super::{desk::Desk, share::PublishButtons};
use crate::{
    browser::{download, pace::Pace},
    chess::game::fen,
    review::{
        scoring::{Review, json::Document},
        share::pgn,
        view::heading,
    },
    ui::widgets::{copy_button::CopyButton, game::open_game::OpenGame},
};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Json,
    Pgn,
}

#[component]
pub(super) fn Exports(desk: Desk, open: OpenGame) -> impl IntoView {
    let written = RwSignal::new(None::<f64>);
    let download = move |format: Format| {
        if written.get_untracked().is_some() {
            return;
        }
        let name = match desk.catalogue.read_untracked().len() {
            1 => heading::file_stem(&open.game()),
            count => format!("{count}-games"),
        };
        spawn_local(async move {
            if let Some(pieces) = write(desk, format, written).await {
                match format {
                    Format::Json => pieces.save(&format!("{name}.json"), "application/json"),
                    Format::Pgn => pieces.save(&format!("{name}.pgn"), "application/x-chess-pgn"),
                }
            }
            written.try_set(None);
        });
    };
    let progress = move || {
        let share = written.get()?;
        Some(view! { <progress aria-label="Writing the file" value=share></progress> })
    };
    view! {
        <div class="actions review-exports" role="group" aria-label="Export">
            <PublishButtons open />
            <CopyButton label="Copy FEN" text=move |()| untrack(|| fen::write(&open.position())) />
            <button type="button" class="button" on:click=move |_| download(Format::Pgn)>
                "Download PGN"
            </button>
            <button type="button" class="button" on:click=move |_| download(Format::Json)>
                "Download JSON"
            </button>
            {progress}
        </div>
    }
}

/// Every game of the file. `None` if the game was closed meanwhile, which disposes of `written`.
async fn write(
    desk: Desk,
    format: Format,
    written: RwSignal<Option<f64>>,
) -> Option<download::TextFile> {
    let count = desk.catalogue.read_untracked().len();
    let scale = desk.scale.get_untracked();
    let mut json = (format == Format::Json).then(Document::new);
    let pieces = download::TextFile::default();
    let mut pace = Pace::new();
    for index in 0..count {
        let (game, analysis) = desk.catalogue.read_untracked().scored(index)?;
        let review = Review::new(&game, &analysis, scale);
        match &mut json {
            Some(json) => json.push(&game, &analysis, &review),
            None => pieces.push(&pgn::write(&game, &analysis, &review)),
        }
        if pace.needs_rest() {
            if let Some(json) = &mut json {
                pieces.push(&json.take_written());
            }
            written.try_set(Some(index as f64 / count as f64));
            pace.rest().await;
            written.try_get_untracked()?;
        }
    }
    if let Some(json) = json {
        pieces.push(&json.finish(&desk.catalogue.read_untracked().problems));
    }
    Some(pieces)
}
