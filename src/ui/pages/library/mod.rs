//! The library page, and what it shares with practice and insights.

mod backup;
pub(crate) mod empty_state;
pub(crate) mod keeper;
mod list;
mod names;
mod queue;
mod row;
pub(crate) mod saved;
pub(crate) mod shelf;
mod storage;

use leptos::prelude::*;

use self::{
    backup::{Archivist, BackupButtons},
    list::GameList,
    names::OwnNames,
    queue::{Queue, QueueCard},
    shelf::{Load, Shelf},
    storage::Storage,
};
use super::{
    import::{ImportCard, importer::Importer},
    insights::InsightsPage,
    practice::PracticePage,
    review::desk::Desk,
};
use crate::{
    base::route::{Route, Tool},
    training::library::search::GameSearch,
    ui::widgets::problem::problem,
};

/// The three pages come and go, but what is under way in them carries on.
#[component]
pub(crate) fn LibraryPages(desk: Desk, route: RwSignal<Route>) -> impl IntoView {
    let shelf = desk.shelf;
    let (queue, importer, archivist) = (Queue::new(shelf), Importer::new(shelf), Archivist::new());
    let search = RwSignal::new(GameSearch::default());
    saved::follow_address(desk, route);
    super::import::handed::take(desk, route, importer);

    let tool = Memo::new(move |_| route.read().tool);
    move || {
        let page = match tool.get() {
            Tool::Library => view! {
                <div class="library">
                    <header class="library-head">
                        <h1>"Library"</h1>
                        <BackupButtons archivist />
                    </header>
                    <StoreProblem shelf />
                    <div class="library-main">
                        <QueueCard queue />
                        <GameList shelf search />
                    </div>
                    <div class="library-side">
                        <ImportCard importer />
                        <OwnNames shelf />
                        <Storage shelf />
                    </div>
                </div>
            }
            .into_any(),
            Tool::Practice => view! { <PracticePage shelf route /> }.into_any(),
            Tool::Insights => view! { <InsightsPage shelf route /> }.into_any(),
            _ => return None,
        };
        shelf.open();
        Some(page)
    }
}

#[component]
fn StoreProblem(shelf: Shelf) -> impl IntoView {
    move || match shelf.load.get() {
        Load::Failed(error) => Some(problem(error.to_string())),
        _ => None,
    }
}
