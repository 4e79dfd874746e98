//! Taking the review elsewhere.

use leptos::{prelude::*, task::spawn_local};

use super::{desk::Desk, open_game::OpenGame};
use crate::{
    browser::{download, pace::Pace},
    game::fen,
    review::{Review, json::Document},
    ui::copy_button::CopyButton,
    viewer::heading,
};

#[component]
pub(super) fn Exports(desk: Desk, open: OpenGame) -> impl IntoView {
    let written = RwSignal::new(None::<f64>);
    let download_json = move |_| {
        if written.get_untracked().is_some() {
            return;
        }
        let name = match desk.catalogue.read_untracked().len() {
            1 => heading::file_stem(&open.game()),
            count => format!("{count}-games"),
        };
        spawn_local(async move {
            if let Some(json) = json(desk, written).await {
                json.save(&format!("{name}.json"), "application/json");
            }
            written.try_set(None);
        });
    };
    let progress = move || {
        let share = written.get()?;
        Some(view! { <progress aria-label="Writing the JSON" value=share></progress> })
    };
    view! {
        <div class="actions review-exports" role="group" aria-label="Export">
            <CopyButton label="Copy FEN" text=move |()| untrack(|| fen::write(&open.position())) />
            <button type="button" class="button" on:click=download_json>"Download JSON"</button>
            {progress}
        </div>
    }
}

/// Every game of the file. `None` if the game was closed meanwhile, which disposes of `written`.
async fn json(desk: Desk, written: RwSignal<Option<f64>>) -> Option<download::Pieces> {
    let count = desk.catalogue.read_untracked().len();
    let scale = desk.scale.get_untracked();
    let mut document = Document::new();
    let pieces = download::Pieces::default();
    let mut pace = Pace::new();
    for index in 0..count {
        let (game, analysis) = desk.catalogue.read_untracked().scored(index)?;
        document.push(&game, &analysis, &Review::new(&game, &analysis, scale));
        if pace.needs_rest() {
            pieces.push(&document.take_written());
            written.try_set(Some(index as f64 / count as f64));
            pace.rest().await;
            written.try_get_untracked()?;
        }
    }
    pieces.push(&document.finish(&desk.catalogue.read_untracked().problems));
    Some(pieces)
}
