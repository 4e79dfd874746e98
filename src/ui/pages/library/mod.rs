//! The library page.

pub(super) mod empty_state;
pub(super) mod names;
pub(super) mod unknown_names;

mod backup;
mod import;
mod list;
mod queue;
mod row;
mod storage;
mod undo;
mod unreadable;

use leptos::prelude::*;

use self::{
    backup::BackupButtons, import::ImportCard, list::GameList, names::OwnNames, queue::QueueCard,
    storage::Storage, undo::Undo, unknown_names::UnknownNames, unreadable::UnreadableGames,
};
use crate::{
    app::library::state::Load,
    base::text,
    ui::{
        state::app,
        widgets::{double_click::ignore_repeat, problem::problem},
    },
};

#[component]
pub(crate) fn LibraryPage() -> impl IntoView {
    let failure = || match app().library.load.get() {
        Load::Failed(error) => Some(problem(error.to_string())),
        _ => None,
    };
    view! {
        <div class="library" on:click:capture=ignore_repeat>
            <header class="library-head">
                <h1>{text::tool::library()}</h1>
                <BackupButtons />
            </header>
            {failure}
            <div class="library-main">
                <UnknownNames />
                <QueueCard />
                <UnreadableGames />
                <GameList />
                <Undo />
            </div>
            <div class="library-side">
                <ImportCard />
                <OwnNames />
                <Storage />
            </div>
        </div>
    }
}
