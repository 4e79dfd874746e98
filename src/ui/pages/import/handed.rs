//! What the system hands to the installed app: a file to open, or text from a share sheet.

use leptos::prelude::*;

use super::importer::Importer;
use crate::{
    base::route::{Route, SHARED, Tool},
    browser::{history, import::launch},
    training::import::source::ImportSource,
    ui::pages::review::desk::Desk,
};

pub(crate) fn take(desk: Desk, route: RwSignal<Route>, importer: Importer) {
    launch::on_files(move |files| {
        history::push(&Route::to(Tool::Review));
        desk.open_files(files);
    });

    let arrival = route.get_untracked();
    let parts: Vec<_> = SHARED.iter().filter_map(|name| arrival.get(name)).collect();
    let text = parts.join("\n");
    if text.trim().is_empty() {
        return;
    }
    // PGN from either site holds an address too, in a tag.
    let is_pgn = text.contains("[Event ") || ImportSource::linked(&text).is_none();
    let page = Route::to(if is_pgn { Tool::Review } else { Tool::Library });
    history::replace(&page);
    history::push(&page);
    if is_pgn {
        desk.open_text(text);
    } else {
        // The request waits for the user's own click.
        let address = text
            .split_whitespace()
            .find(|word| ImportSource::linked(word).is_some());
        importer.text.set(address.unwrap_or_default().to_owned());
    }
}
