//! One game, laid out for the full page.

use leptos::{ev, prelude::*};

use super::{
    board_link::BoardLink,
    bookmark::{self, Bookmark},
    desk::{Desk, Opened},
    exports::Exports,
    impact_inputs::ImpactInputs,
    moments::{CalculatorLinks, Moments},
    report::Report,
    search::Search,
    search_bar::SearchBar,
    share::puzzle_dialog::MakePuzzle,
    summary::{Heading, Summary},
};
use crate::ui::{
    pages::library::keeper::KeeperBar,
    widgets::{
        game::{
            board_panel::BoardPanel, current_move::CurrentMove, graph::Graph, keys,
            move_list::MoveList, open_game::OpenGame, stepper::Stepper,
        },
        icon::{Icon, IconButton},
    },
};

#[component]
pub(super) fn GameView(desk: Desk, opened: Opened, is_shown: Memo<bool>) -> impl IntoView {
    let open = OpenGame::new(opened.showing.clone(), desk.scale, desk.status);
    remember(desk, open, opened.index, opened.serial);
    let search = Search::new(desk, open, &opened);
    let keys = window_event_listener(ev::keydown, move |event| {
        if is_shown.get_untracked() {
            keys::handle(open, &event);
        }
    });
    on_cleanup(move || keys.remove());
    let inputs = ImpactInputs::new();

    view! {
        <div class="review-left">
            <BoardPanel open />
            <Stepper open />
        </div>
        <div class="review-right">
            <section class="card review-overview" aria-label="Summary">
                <Heading open>
                    <IconButton icon=Icon::Close label="Close game" on:click=move |_| desk.close() />
                </Heading>
                <SearchBar desk open search />
                <Summary open />
                <Graph open />
                <KeeperBar keeper=search.keeper />
            </section>
            <div class="review-moves">
                <MoveList open />
                <CurrentMove open>
                    <MakePuzzle open />
                    <CalculatorLinks open inputs />
                    <BoardLink open />
                </CurrentMove>
            </div>
            <Exports desk open />
            <Moments open inputs />
            <Report open />
        </div>
    }
}

/// Keeps the scores for a return to this game of the file, and the place for a reload.
fn remember(desk: Desk, open: OpenGame, index: usize, serial: u32) {
    Effect::watch(
        move || open.analysis.get(),
        move |analysis, _, _| {
            if desk.is_showing(serial) {
                desk.catalogue
                    .write_untracked()
                    .keep(index, analysis.clone());
            }
        },
        false,
    );
    let is_kept_whole = bookmark::is_kept_whole(&desk.catalogue.read_untracked());
    if !is_kept_whole {
        bookmark::keep_game(&open.game());
    }
    Effect::new(move || {
        bookmark::keep_place(Bookmark {
            index: if is_kept_whole { index } else { 0 },
            ply: open.ply.get(),
            orientation: open.orientation.get(),
        });
    });
}
