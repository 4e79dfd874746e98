//! What practice and insights say until the library has games of the user's to work on.

use leptos::prelude::*;

use super::names::OwnNames;
use crate::{
    app::library::state::{Load, Missing},
    base::route::{Route, Tool},
    training::library::counted,
    ui::{state::app, widgets::problem::problem},
};

/// Shows its children once there is a reviewed game of the user's, and else the step to take.
#[component]
pub(crate) fn GivenOwnGames(children: ChildrenFn) -> impl IntoView {
    let missing = Memo::new(|_| app().library.missing());
    move || match missing.get() {
        None => children(),
        Some(Missing::Load(Load::Failed(error))) => problem(error.to_string()),
        Some(Missing::Load(_)) => {
            view! { <p class="splash" role="status">"Reading your games…"</p> }.into_any()
        }
        Some(Missing::Names) => view! {
            <p class="notice">"None of the saved games is under a name of yours."</p>
            <OwnNames />
        }
        .into_any(),
        Some(Missing::Games) => step(
            "Start with your games",
            "Import them from Lichess or Chess.com, or add a PGN file. They stay on this device.",
        ),
        Some(Missing::Reviews) => step(
            "Your games are not reviewed yet",
            "“Review all” in the library finds the mistakes in them.",
        ),
    }
}

fn step(title: &'static str, text: &'static str) -> AnyView {
    view! {
        <section class="card wanting">
            <h2>{title}</h2>
            <p class="muted">{text}</p>
            <a class="button primary" href=Route::to(Tool::Library).href()>"Open the library"</a>
        </section>
    }
    .into_any()
}

/// Owns up to the games that the page cannot use in full.
#[component]
pub(crate) fn Unreviewed() -> impl IntoView {
    let count = Memo::new(move |_| {
        let (games, settings) = (app().library.games.read(), app().library.settings.read());
        games
            .values()
            .filter(|game| !game.is_reviewed && settings.names.side_in(game).is_some())
            .count()
    });
    view! {
        <p class="notice" hidden=move || count.get() == 0>
            "The engine has not seen " {move || counted(count.get(), "game")}
            " of yours, so their mistakes or the reasons for them are missing. "
            <a href=Route::to(Tool::Library).href()>"Review them in the library"</a> "."
        </p>
    }
}
