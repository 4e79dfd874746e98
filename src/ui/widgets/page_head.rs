//! The top of a page about one player: its title, the page beside it, and whose it is.

use leptos::prelude::*;

use super::choice::choice;
use crate::{
    base::{
        route::{Route, Tool},
        text,
    },
    ui::state::app,
};

#[component]
pub(crate) fn PageHead(
    tool: Tool,
    beside: Tool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <header class="page-head">
            <div class="page-titles">
                <h1>{tool.title()}</h1>
                <a class="button" href=Route::to(beside).href()>{beside.title()}</a>
                <PlayerChoice />
            </div>
            {children.map(|children| children())}
        </header>
    }
}

/// Nothing, for someone who has no pupils.
#[component]
pub(crate) fn PlayerChoice() -> impl IntoView {
    let players = Memo::new(|_| app().library.settings.read().players.all());
    move || {
        let all = Some(players.get()).filter(|it| it.len() > 1)?;
        let shown = move || {
            players
                .read()
                .iter()
                .position(|it| *it == app().library.player())
        };
        let options = all
            .iter()
            .enumerate()
            .map(|(at, it)| (Some(at), it.name().to_owned()));
        Some(choice(text::players::player(), options, shown, move |at| {
            let chosen = at.and_then(|at| players.read_untracked().get(at).cloned());
            app().store.choose_player(chosen.unwrap_or_default());
        }))
    }
}
