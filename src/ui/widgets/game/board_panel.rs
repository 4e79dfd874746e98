//! The board with its evaluation bar and its players, and the same for a screen reader.

use leptos::prelude::*;
use shakmaty::{Color, Position};

use super::open_game::OpenGame;
use crate::{
    base::{score::side_name, text},
    review::view::{heading, player_bar, verdict},
    ui::widgets::board::{Board, eval_bar::EvalBar},
};

#[component]
pub(crate) fn BoardPanel(open: OpenGame) -> impl IntoView {
    let orientation = open.orientation;
    let announcement = move || {
        let cursor = open.cursor.get();
        let Some((line, shown)) = cursor.detour else {
            // Untracked, or each better score from an engine would interrupt the reader.
            return verdict::announcement(
                &open.game(),
                &open.review.read_untracked(),
                cursor.position,
            );
        };
        let last = shown
            .checked_sub(1)
            .and_then(|index| line.sans().get(index).copied());
        let spoken = last.map(|(number, san)| verdict::spoken_ply(number, san));
        match spoken {
            Some(spoken) => text::game::in_line(line.kind.title(), spoken),
            None => text::game::line_start(line.kind.title()),
        }
    };
    view! {
        <section class="stage" class:is-in-line=move || open.is_in_line() aria-label=text::game::board()>
            {move || view! { <Player open side=!orientation.get() /> }}
            <div class="board-with-bar">
                <EvalBar advantage=Signal::derive(move || open.advantage()) orientation />
                <Board diagram=Signal::derive(move || open.diagram()) orientation />
            </div>
            {move || view! { <Player open side=orientation.get() /> }}
            <p class="visually-hidden" aria-live="polite" aria-atomic="true">{announcement}</p>
        </section>
    }
}

/// A disc in a side's colour.
#[component]
pub(crate) fn SideDisc(side: Color) -> impl IntoView {
    let class = side.fold_wb("side-disc is-white", "side-disc");
    view! { <span class=class role="img" aria-label=side_name(side)></span> }
}

#[component]
fn Player(open: OpenGame, side: Color) -> impl IntoView {
    let game = open.game();
    let lead = move || {
        let lead = player_bar::material_lead(open.position().board(), side)?;
        Some(view! { <span class="muted" title=text::game::material()>{format!("+{lead}")}</span> })
    };
    let clock = move || {
        let left = player_bar::clock(&open.game(), side, open.index.get())?;
        let is_running = open.position().turn() == side;
        Some(view! { <span class="clock" class:is-running=is_running>{left.to_string()}</span> })
    };
    view! {
        <div class="player">
            <SideDisc side />
            <bdi class="player-name">{heading::player(&game, side).to_owned()}</bdi>
            {game.rating(side).map(|rating| view! { <span class="muted">{rating.get()}</span> })}
            {lead}
            {clock}
        </div>
    }
}
