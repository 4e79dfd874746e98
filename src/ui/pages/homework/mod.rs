//! The page on which homework is set.

mod choices;
mod form;
mod sets;

use leptos::prelude::*;

use self::{choices::Choices, form::SetForm, sets::Sets};
use super::library::{
    empty_state::{GivenOwnGames, LeftOut},
    names::settings_problem,
};
use crate::{
    base::{route::Tool, text},
    ui::{
        state::app,
        widgets::{double_click::ignore_repeat, page_head::PageHead},
    },
};

#[component]
pub(crate) fn HomeworkPage() -> impl IntoView {
    // An exercise can be shared from a game that is no player's.
    let has_begun = Memo::new(|had_begun| {
        had_begun == Some(&true) || !app().homework.draft.read().chosen.is_empty()
    });
    let has_games = Memo::new(move |_| {
        app().library.missing().is_none() || has_begun.get() && app().library.is_complete()
    });
    let builder = move || match has_games.get() {
        true => view! {
            <LeftOut />
            <section class="card stack">
                <h2>{text::homework::new_set()}</h2>
                <p class="muted">{text::homework::purpose()}</p>
                <SetForm><Choices /></SetForm>
            </section>
        }
        .into_any(),
        false => view! { <GivenOwnGames>""</GivenOwnGames> }.into_any(),
    };
    view! {
        <div class="practice homework" on:click:capture=ignore_repeat>
            <PageHead tool=Tool::Homework beside=Tool::Practice />
            {settings_problem}
            <Sets />
            {builder}
        </div>
    }
}
