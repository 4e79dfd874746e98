//! What practice and insights say until the library has games of the user's to work on.

use leptos::prelude::*;

use super::{
    names::OwnNames,
    shelf::{Load, Shelf},
};
use crate::{
    base::route::{Route, Tool},
    training::library::counted,
    ui::widgets::problem::problem,
};

#[derive(Clone, Copy, PartialEq)]
enum Missing {
    Load(Load),
    Games,
    Names,
    Reviews,
}

/// Shows its children once there is a reviewed game of the user's, and else the step to take.
#[component]
pub(crate) fn GivenOwnGames(shelf: Shelf, children: ChildrenFn) -> impl IntoView {
    let lack = Memo::new(move |_| {
        let (games, names) = (shelf.games.read(), shelf.names.read());
        let mut own = games
            .values()
            .filter(|game| names.side_in(game).is_some())
            .peekable();
        match shelf.load.get() {
            Load::Complete if games.is_empty() => Some(Missing::Games),
            Load::Complete if own.peek().is_none() => Some(Missing::Names),
            Load::Complete => own.all(|game| !game.is_scored).then_some(Missing::Reviews),
            load => Some(Missing::Load(load)),
        }
    });
    move || match lack.get() {
        None => children(),
        Some(Missing::Load(Load::Failed(error))) => problem(error.to_string()),
        Some(Missing::Load(_)) => {
            view! { <p class="splash" role="status">"Reading your games…"</p> }.into_any()
        }
        Some(Missing::Names) => view! {
            <p class="notice">"None of the saved games is under a name of yours."</p>
            <OwnNames shelf />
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
pub(crate) fn Unreviewed(shelf: Shelf) -> impl IntoView {
    let count = Memo::new(move |_| {
        let (games, names) = (shelf.games.read(), shelf.names.read());
        games
            .values()
            .filter(|game| !game.is_reviewed && names.side_in(game).is_some())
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
