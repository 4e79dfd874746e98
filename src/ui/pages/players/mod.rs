//! The coach's page.

mod pupil;
mod pupil_name;
mod received;
mod results;

use leptos::prelude::*;

use self::{pupil::PupilCard, pupil_name::PupilName, received::ReceivedResult};
use super::library::{
    names::{NameList, settings_problem},
    unknown_names::UnknownNames,
};
use crate::{
    app::{library::state::Load, page::Page},
    base::text,
    training::library::players::Player,
    ui::{
        state::app,
        widgets::{double_click::ignore_repeat, problem::problem},
    },
};

#[component]
pub(crate) fn PlayersPage() -> impl IntoView {
    let load = Memo::new(|_| app().library.load.get());
    let body = move || match load.get() {
        Load::Complete => view! { <Players /> }.into_any(),
        Load::Failed(error) => problem(error.to_string()),
        _ => view! { <p class="splash" role="status">{text::library::reading()}</p> }.into_any(),
    };
    view! {
        <div class="insights players" on:click:capture=ignore_repeat>
            <header class="page-head">
                <div class="page-titles">
                    <h1>{text::tool::players()}</h1>
                    <a class="button" href=Page::Library.href()>{text::tool::library()}</a>
                </div>
            </header>
            <ReceivedResult />
            {body}
        </div>
    }
}

#[component]
fn Players() -> impl IntoView {
    let pupils = || {
        let all = app().library.settings.read().players.all();
        Vec::from_iter(all.iter().skip(1).map(|it| it.key().to_owned()))
    };
    // A pupil often plays under their own name.
    let add = |name: String| {
        app().library.change_players(move |it| {
            let is_free = it.pupil_known_as(&name).is_none() && !it.owner.has(&name);
            let pupil = it.pupil(&name);
            if is_free {
                pupil.names.add(&name);
            }
        })
    };
    view! {
        {settings_problem}
        <UnknownNames />
        <div class="insight-cards">
            <For each=pupils key=String::clone let:name><PupilCard name /></For>
        </div>
        <div class="insight-cards">
            <section class="card stack">
                <h2>{text::players::pupils()}</h2>
                <p class="muted">{text::players::no_pupils()}</p>
                <PupilName button=text::players::add_pupil() on_name=add />
            </section>
            <section class="card stack">
                <h2>{text::players::your_names()}</h2>
                <NameList player=Player::Owner />
            </section>
        </div>
    }
}
