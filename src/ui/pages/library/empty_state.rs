//! What practice and insights say until the library has games of the user's to work on.

use leptos::prelude::*;

use super::{names::OwnNames, unknown_names::UnknownNames};
use crate::{
    app::library::state::{Load, Missing},
    base::{
        route::{Route, Tool},
        text,
    },
    training::library::players::Player,
    ui::{
        state::app,
        widgets::{problem::problem, sentence},
    },
};

/// Shows its children once there is a reviewed game of the player's, and else the step to take.
#[component]
pub(crate) fn GivenOwnGames(
    #[prop(optional)] reviewed_or_not: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let missing = Memo::new(move |_| {
        app()
            .library
            .missing()
            .filter(|&it| !reviewed_or_not || it != Missing::Reviews)
    });
    let is_only_coach = Memo::new(|_| {
        let (library, player) = (app().library, app().library.player());
        player == Player::Owner && library.names().all().is_empty() && library.has_pupils()
    });
    move || match missing.get() {
        None => children(),
        Some(Missing::Load(Load::Failed(error))) => problem(error.to_string()),
        Some(Missing::Load(_)) => {
            view! { <p class="splash" role="status">{text::library::reading()}</p> }.into_any()
        }
        Some(Missing::Names) if is_only_coach.get() => {
            let pupils = Route::to(Tool::Players).href();
            view! { <p class="notice">{sentence::linked(text::players::choose_pupil(), [pupils])}</p><OwnNames /> }.into_any()
        }
        Some(Missing::Names) => view! {
            <UnknownNames />
            <OwnNames />
            <p class="notice">{text::library::no_own_games()}</p>
        }
        .into_any(),
        Some(Missing::Games) => step(text::library::start(), text::library::how_to_start()),
        Some(Missing::Reviews) => step(
            text::library::none_reviewed(),
            text::library::how_to_review(),
        ),
    }
}

fn step(title: &'static str, text: &'static str) -> AnyView {
    view! {
        <section class="card wanting">
            <h2>{title}</h2>
            <p class="muted">{text}</p>
            <a class="button primary" href=Route::to(Tool::Library).href()>{text::library::open()}</a>
        </section>
    }
    .into_any()
}

/// Owns up to the games that the page cannot use in full.
#[component]
pub(crate) fn LeftOut() -> impl IntoView {
    let count = Memo::new(move |_| {
        let (games, names) = (app().library.games.read(), app().library.names());
        games
            .values()
            .filter(|game| !game.is_reviewed && names.side_in(game).is_some())
            .count()
    });
    let notice = move || {
        let library = Route::to(Tool::Library).href();
        sentence::linked(text::library::unreviewed(count.get()), [library])
    };
    view! { <UnknownNames /><p class="notice" hidden=move || count.get() == 0>{notice}</p> }
}
