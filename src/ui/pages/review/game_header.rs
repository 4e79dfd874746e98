//! The game's names, and what can be done with it as a whole.

use leptos::prelude::*;
use shakmaty::{Chess, Color};

use super::{exports::Exports, save_bar::SaveBar, shown::Shown, summary::Summary};
use crate::{
    base::text,
    review::view::heading,
    ui::{
        pages::dialogs::dialogs,
        state::app,
        widgets::{
            dialog::Dialog,
            game::{graph::Graph, open_game::OpenGame},
            icon::{Icon, IconButton},
            live,
        },
    },
};

const GRAPH_HEIGHT: f64 = 84.0;

#[component]
pub(super) fn GameHeader(open: OpenGame, shown: Shown, is_board: bool) -> impl IntoView {
    let title = move || {
        let game = open.game();
        match is_board && Color::ALL.iter().all(|&side| game.player(side) == "?") {
            true => text::tool::analysis().to_owned(),
            false => heading::title(&game),
        }
    };
    let facts = Memo::new(move |_| {
        let (game, opening) = (open.game(), open.review.read().theory.opening);
        let facts = [
            heading::result(&game).map(str::to_owned),
            Some(heading::occasion(&game)).filter(|it| !it.is_empty()),
            opening.map(|it| format!("{} {}", it.eco, it.name)),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let is_editing = RwSignal::new(false);
    let close = (!is_board).then(|| {
        view! { <IconButton icon=Icon::Close label=text::review::close_game() on:click=|_| app().review.close() /> }
    });
    let below = match is_board {
        true => view! { <div class="game-tools"><BoardTools open /><SaveBar open shown /></div> }
            .into_any(),
        false => view! { <Overview open shown /> }.into_any(),
    };
    view! {
        <section class="card game-header" aria-label=text::review::game()>
            <header class="game-heading">
                <div>
                    <h1>{live::part(title)}</h1>
                    <p class="muted" title=facts>{facts}</p>
                </div>
                <IconButton icon=Icon::Edit label=text::edit::edit_details() on:click=move |_| is_editing.set(true) />
                <Exports open />
                {close}
            </header>
            {below}
            <Dialog title=text::edit::details() is_open=is_editing>{dialogs().view(move |it| (it.details)(open, shown))}</Dialog>
        </section>
    }
}

#[component]
fn Overview(open: OpenGame, shown: Shown) -> impl IntoView {
    // They are drawn for one main line.
    let parts = move || {
        open.game();
        view! { <Summary open /><Graph open height=GRAPH_HEIGHT /> }
    };
    // The search bar, which says it in words, may be out of sight.
    let progress = move || {
        let review = shown.read_value();
        let share = review
            .search
            .get()
            .is_running()
            .then(|| review.progress.get().fraction);
        format!("{}%", (100.0 * share.unwrap_or(0.0)) as u32)
    };
    view! {
        <div class="review-overview" role="group" aria-label=text::review::summary()>{live::part(parts)}</div>
        <div class="search-progress" style:width=progress></div>
    }
}

#[component]
fn BoardTools(open: OpenGame) -> impl IntoView {
    let is_setting_up = RwSignal::new(false);
    let set_up = Callback::new(move |start| {
        is_setting_up.set(false);
        app().board.set_up(start);
    });
    let is_empty = move || open.game().plies().is_empty();
    view! {
        <div class="actions">
            <button type="button" class="button" disabled=is_empty on:click=|_| app().board.review()>
                {text::analysis::review_this_game()}
            </button>
            <button type="button" class="button" on:click=move |_| is_setting_up.set(true)>
                {text::analysis::set_up()}
            </button>
            <button type="button" class="button" on:click=|_| app().board.set_up(Chess::new())>
                {text::analysis::new_game()}
            </button>
            <button
                type="button"
                class="button"
                hidden=move || !app().board.can_bring_back()
                on:click=|_| app().board.bring_back()
            >
                {text::analysis::bring_back()}
            </button>
        </div>
        <Dialog title=text::analysis::set_up() is_open=is_setting_up>
            {dialogs().view(move |it| (it.position_editor)(open, set_up))}
        </Dialog>
    }
}
