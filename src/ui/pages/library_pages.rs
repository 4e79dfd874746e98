//! The library and the pages that work on it. The review page's download is without them.

use leptos::prelude::*;

use super::{
    homework::HomeworkPage, insights::InsightsPage, library::LibraryPage, openings::OpeningsPage,
    play::PlayPage, players::PlayersPage, practice::PracticePage,
};
use crate::{
    base::route::Tool,
    browser::{files::Transferred, host::input_files},
    ui::{state::app, widgets::drops::take_drops},
};

#[derive(Clone, Copy)]
pub struct LibraryPages {
    /// Once. The view shows the tool's page, if it is one of them.
    pub(crate) start: fn(Memo<Tool>) -> AnyView,
}

impl LibraryPages {
    pub fn linked() -> Self {
        Self { start }
    }

    pub(crate) fn has(tool: Tool) -> bool {
        tool.is_heavy() && !matches!(tool, Tool::Review | Tool::Analysis)
    }
}

fn start(tool: Memo<Tool>) -> AnyView {
    app().add_library_pages();
    take_drops(
        Memo::new(move |_| tool.get() == Tool::Library),
        |handed, _| match handed {
            Transferred::Files(files) => app().importer.add_files(input_files(files)),
            Transferred::Text(text) => app().importer.take_text(text),
        },
    );
    let page = move || match tool.get() {
        Tool::Library => view! { <LibraryPage /> }.into_any(),
        Tool::Practice => view! { <PracticePage /> }.into_any(),
        Tool::Insights => view! { <InsightsPage /> }.into_any(),
        Tool::Openings => view! { <OpeningsPage /> }.into_any(),
        Tool::Players => view! { <PlayersPage /> }.into_any(),
        Tool::Homework => view! { <HomeworkPage /> }.into_any(),
        Tool::Play => view! { <PlayPage /> }.into_any(),
        _ => ().into_any(),
    };
    page.into_any()
}
