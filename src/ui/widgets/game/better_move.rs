//! The engine's choice in place of a marked move, and the way into its line.

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::{
    chess::game::Game,
    review::view::{cursor::SideLine, notation},
};

#[component]
pub(crate) fn BetterMove(open: OpenGame) -> impl IntoView {
    let from = move || open.ply.get().saturating_sub(1);
    let name = Memo::new(move |_| {
        let first = open.better.get()?.moves.into_iter().take(1);
        Some(notation::line(&Game::new(
            open.game().position(from()),
            first,
        )))
    });
    let play = move |_| {
        if let Some(better) = open.better.get_untracked() {
            let line = SideLine::new("Best line", &open.game(), untrack(from), &better.moves);
            open.enter_line(line.scored(better.eval), 1);
        }
    };
    view! {
        <p class="better-move" hidden=move || name.read().is_none()>
            <span>"Best was "<strong>{name}</strong></span>
            <button type="button" class="button" on:click=play>"Play the line"</button>
        </p>
    }
}
