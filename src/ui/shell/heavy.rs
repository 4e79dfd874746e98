//! The root of the heavy binary.

use std::time::Duration;

use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::JsCast;

use super::start::begin;
use crate::{
    base::route::Tool,
    browser::{
        boot::HEAVY_ROOT, files::Transferred, history, host::input_files, launch, listen::listen,
        sound,
    },
    ui::{
        pages::{
            calculator_dialogs::CalculatorDialogs, homework::HomeworkPage, insights::InsightsPage,
            library::LibraryPage, openings::OpeningsPage, play::PlayPage, players::PlayersPage,
            practice::PracticePage, review::ReviewPage,
        },
        state::app,
        widgets::drops::take_drops,
    },
};

/// A page that is left open overnight must not show what was due yesterday.
const DAY_CHECK: Duration = Duration::from_secs(30);

pub fn start_heavy() {
    begin();
    sound::allow();
    history::watch(|route| app().arrive(&route));
    app().arrive(&history::current());
    launch::on_files(|files| app().launch(input_files(files)));
    for (target, name) in [
        (&**document(), "visibilitychange"),
        (&*window(), "pagehide"),
    ] {
        listen(target, name, |_| app().review.keep_waiting_edits());
    }
    listen(&document(), "visibilitychange", |_| {
        app().library.check_day()
    });
    set_interval(|| app().library.check_day(), DAY_CHECK);
    if let Some(root) = document().get_element_by_id(HEAVY_ROOT) {
        mount_to(root.unchecked_into(), Pages).forget();
    }
    // Not in that root, which is hidden under a calculator.
    mount_to_body(CalculatorDialogs);
}

#[component]
fn Pages() -> impl IntoView {
    let tool = Memo::new(|_| app().address.page.read().tool());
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
    view! {
        <ReviewPage tool />
        {page}
    }
}
