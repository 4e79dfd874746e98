//! The engine's choice in place of a marked move, and the way into its line.

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::{
    base::text,
    chess::game::Game,
    review::view::{
        cursor::{LineKind, SideLine},
        notation,
    },
    ui::widgets::sentence,
};

#[component]
pub(crate) fn BetterMove(open: OpenGame) -> impl IntoView {
    let from = move || open.index.get().stepped(-1);
    let name = Memo::new(move |_| {
        let first = open.better.get()?.moves.into_iter().take(1);
        Some(notation::line(&Game::new(
            open.game().position(from()),
            first,
        )))
    });
    let best_was = move || Some(sentence::linked(text::game::best_was(name.get()?), []));
    let play = move |_| {
        if let Some(better) = open.better.get_untracked() {
            let line = SideLine::new(LineKind::Best, &open.game(), untrack(from), &better.moves);
            open.enter_line(line.scored(better.eval), 1);
        }
    };
    view! {
        <p class="better-move" hidden=move || name.read().is_none()>
            <span>{best_was}</span>
            <button type="button" class="button" on:click=play>{text::game::play_the_line()}</button>
        </p>
    }
}
