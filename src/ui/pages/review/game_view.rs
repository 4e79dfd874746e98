//! One game, laid out for the full page.

use leptos::{ev, prelude::*};

use super::{
    board_link::BoardLink,
    exports::Exports,
    impact_inputs::ImpactInputs,
    moments::{CalculatorLinks, Moments},
    report::Report,
    save_bar::SaveBar,
    search_bar::SearchBar,
    shown::Shown,
    summary::{Heading, Summary},
};
use crate::{
    base::text,
    ui::{
        state::app,
        widgets::{
            game::{
                board_panel::BoardPanel, current_move::CurrentMove, graph::Graph, keys,
                move_list::MoveList, open_game::OpenGame, stepper::Stepper,
            },
            icon::{Icon, IconButton},
        },
    },
};

#[component]
pub(super) fn GameView(shown: Shown, is_shown: Memo<bool>) -> impl IntoView {
    let scale = Signal::derive(|| app().review.scale.get());
    let open = OpenGame::new(shown.read_value().viewer.clone(), scale);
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
            <section class="card review-overview" aria-label=text::review::summary()>
                <Heading open>
                    <IconButton icon=Icon::Close label=text::review::close_game() on:click=|_| app().review.close() />
                </Heading>
                <SearchBar shown />
                <Summary open />
                <Graph open />
                <SaveBar open shown />
            </section>
            <div class="review-moves">
                <MoveList open />
                <CurrentMove open>
                    <CalculatorLinks open inputs />
                    <BoardLink open />
                </CurrentMove>
            </div>
            <Exports open />
            <Moments open inputs />
            <Report open />
        </div>
    }
}
