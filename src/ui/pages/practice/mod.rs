//! The practice page: what is due, and a session.

mod exercise_view;
mod overview;
mod session_view;
mod signals;
mod won_positions;

use std::rc::Rc;

use leptos::prelude::*;

use self::{overview::Overview, session_view::SessionView, signals::SessionSignals};
use super::library::empty_state::GivenOwnGames;
use crate::{
    app::page::{Drill, Page, PracticeParams},
    base::{route::Tool, text},
    ui::{
        state::app,
        widgets::{page_head::PageHead, problem::problem},
    },
};

#[component]
pub(crate) fn PracticePage() -> impl IntoView {
    let asked = Memo::new(|_| match &*app().address.page.read() {
        Page::Practice(params) => Some(params.clone()),
        _ => None,
    });
    let page = move || {
        Some(match asked.get()? {
            PracticeParams::Overview => view! {
                <PageHead tool=Tool::Practice beside=Tool::Homework />
                <GivenOwnGames><Overview /></GivenOwnGames>
            }
            .into_any(),
            PracticeParams::Drill(drill, _) => view! {
                <header class="page-head">
                    <h1>{title(&drill)}</h1>
                    {|| app().library.has_pupils().then(|| app().library.player().name().to_owned())}
                </header>
                <GivenOwnGames><Session /></GivenOwnGames>
            }
            .into_any(),
            PracticeParams::Retry(None, _) => {
                view! { <h1>{text::tool::practice()}</h1> <Session /> }.into_any()
            }
            PracticeParams::Retry(Some(game), side) => view! {
                <header class="page-head">
                    <h1>{text::practice::retry(side)}</h1>
                    <a href=Page::retry(game, !side).href()>{text::practice::switch_to(!side)}</a>
                </header>
                <Session />
            }
            .into_any(),
        })
    };
    view! { <div class="practice">{page}</div> }
}

fn title(drill: &Drill) -> String {
    match drill {
        Drill::Focus(focus) => text::practice::drill(focus.name()),
        Drill::Today => text::practice::today().to_owned(),
        Drill::Everything => text::practice::extra().to_owned(),
    }
}

#[component]
fn Session() -> impl IntoView {
    let started = || app().practice.session.get();
    let key = move || Some(Rc::as_ptr(&started()?.ok()?).addr());
    let session = move |_| {
        let session = SessionSignals::new(untrack(started)?.ok()?);
        Some(view! { <SessionView session /> })
    };
    view! {
        {move || Some(problem(started()?.err()?.to_string()))}
        <For each=key key=|key| *key children=session />
    }
}
