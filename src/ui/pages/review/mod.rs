//! The review page. Its parts each take an [`OpenGame`], so other layouts can be made of them.

mod board_link;
mod bookmark;
pub(crate) mod desk;
mod engines;
mod exports;
mod game_list;
mod game_view;
mod impact_inputs;
mod link;
mod moments;
mod opener;
mod report;
mod search;
mod search_bar;
pub(crate) mod share;
mod summary;

use leptos::prelude::*;

use self::{
    desk::Desk,
    game_list::{GameList, Problems, ReadingProgress},
    game_view::GameView,
    opener::{Examples, Opener},
};
use super::library::saved::SAVED;
use crate::{
    base::{
        route::{Route, Tool},
        score::scale::Scale,
    },
    browser::history,
};

/// Stays mounted behind other pages, so that Back finds it as it was.
#[component]
pub(crate) fn ReviewPage(desk: Desk, route: RwSignal<Route>) -> impl IntoView {
    let is_shown = Memo::new(move |_| route.read().tool == Tool::Review);
    let has_game = Memo::new(move |_| desk.opened.read().is_some());
    follow_scale(desk.scale, route);
    link::follow(desk, route);
    desk.engines.follow(route, has_game);
    if route.with_untracked(|it| it.fragment.is_empty() && it.get(SAVED).is_none()) {
        desk.resume();
    }

    let welcome = || {
        view! {
            <header class="review-welcome">
                <h1>"Game review"</h1>
                <p class="muted">
                    "See where a game turned and what each move cost. It stays on your device."
                </p>
            </header>
        }
    };
    view! {
        <div
            class="review"
            class:has-game=has_game
            hidden=move || !is_shown.get()
            data-review=move || desk.status.get().key()
        >
            {move || (!has_game.get()).then(welcome)}
            <Opener desk is_shown />
            <div class="review-file">
                <ReadingProgress desk />
                <Problems desk />
                <GameList desk />
            </div>
            {move || (!has_game.get()).then(|| view! { <Examples desk /> })}
            <For each=move || desk.opened.get() key=|opened| opened.serial let:opened>
                <GameView desk opened is_shown />
            </For>
        </div>
    }
}

/// An address that names a scale sets it, and the address then follows the user's choice.
fn follow_scale(scale: RwSignal<Scale>, route: RwSignal<Route>) {
    let named = |route: &Route| {
        let key = route.get("scale").filter(|_| route.tool == Tool::Review)?;
        Scale::ALL.into_iter().find(|scale| scale.key() == key)
    };
    scale.set(named(&route.read_untracked()).unwrap_or_default());
    Effect::watch(
        move || named(&route.read()),
        move |named, _, _| _ = named.map(|named| scale.set(named)),
        false,
    );
    Effect::new(move || {
        route.track();
        let (chosen, here) = (scale.get(), history::current());
        if here.tool == Tool::Review && named(&here).unwrap_or_default() != chosen {
            history::replace(&here.with("scale", chosen.key()));
        }
    });
}
