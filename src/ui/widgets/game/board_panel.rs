//! The board with its evaluation bar and its players, and the same for a screen reader.

use leptos::prelude::*;
use shakmaty::{Color, Position};

use super::open_game::OpenGame;
use crate::{
    base::{score::side_name, text},
    review::view::{announcement::announcement, heading, player_bar, verdict::Verdict},
    ui::widgets::board::{Board, eval_bar::EvalBar},
    ui::widgets::live,
};

/// Its child is the board, in place of one that only shows.
#[component]
pub(crate) fn BoardPanel(
    open: OpenGame,
    /// While the user is to find a move, which the verdict and the notes could give away.
    #[prop(into, optional)]
    is_asking: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let orientation = open.orientation;
    // Not on each keystroke or better score, which would interrupt the reader. A move that is
    // being tried is said again once it has a label.
    let news = Memo::new(move |_| {
        let cursor = open.cursor.get();
        let is_labelled = open.ply.get().is_none()
            && open
                .verdict
                .read()
                .as_ref()
                .and_then(Verdict::style)
                .is_some();
        (
            cursor.path().clone(),
            cursor.last_move(),
            cursor.notes().shapes.clone(),
            is_labelled,
        )
    });
    let announcement = move || {
        drop(news.read());
        if is_asking.get() {
            return String::new();
        }
        untrack(|| {
            let line = open.preview.read().as_ref().map(|it| it.kind.title());
            let verdict = open.shown_verdict().filter(|_| line.is_none());
            let advantage = open.advantage().filter(|_| line.is_none());
            announcement(&open.cursor.get(), line, verdict.as_ref(), advantage)
        })
    };
    let board = children.map_or_else(
        || {
            view! { <Board diagram=Signal::derive(move || open.diagram()) orientation /> }
                .into_any()
        },
        |children| children(),
    );
    view! {
        <section class="stage" class:is-in-line=move || open.is_in_line() aria-label=text::game::board()>
            {live::part(move || view! { <Player open side=!orientation.get() /> })}
            <div class="board-with-bar">
                <EvalBar advantage=Signal::derive(move || open.advantage()) orientation />
                {board}
            </div>
            {live::part(move || view! { <Player open side=orientation.get() /> })}
            <p class="visually-hidden" aria-live="polite" aria-atomic="true">{live::part(announcement)}</p>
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
    let lead = move || {
        let lead = player_bar::material_lead(open.position().board(), side)?;
        Some(view! { <span class="muted" title=text::game::material()>{format!("+{lead}")}</span> })
    };
    let clock = move || {
        let left = player_bar::clock(&open.game(), side, open.index.get())
            .filter(|_| !open.is_in_line())?;
        let is_running = open.position().turn() == side;
        Some(view! { <span class="clock" class:is-running=is_running>{left.to_string()}</span> })
    };
    view! {
        <div class="player">
            <SideDisc side />
            <bdi class="player-name">{live::part(move || heading::player(&open.game(), side).to_owned())}</bdi>
            {live::part(move || open.game().rating(side).map(|rating| view! { <span class="muted">{rating.get()}</span> }))}
            {live::part(lead)}
            {live::part(clock)}
        </div>
    }
}
