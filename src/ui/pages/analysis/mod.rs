//! The analysis board: any position, any moves, and the engine's view of them as it deepens.

mod analysis_board;
mod live_search;

mod entry;
mod lines;
mod moves;

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use self::{
    analysis_board::AnalysisBoard,
    entry::{FenEntry, MoveEntry},
    lines::Lines,
    live_search::LiveSearch,
    moves::{MoveTried, MovesTried},
};
use super::review::desk::Desk;
use crate::{
    base::route::{Route, Tool},
    browser::history,
    chess::board::{advantage::Advantage, dests::Dests},
    ui::widgets::{
        board::{Board, eval_bar::EvalBar},
        game::{keys, stepper::StepButtons},
    },
};

/// It is made anew at each visit. `sandbox` outlives it, so the moves are still there.
#[component]
fn Analysis(board: AnalysisBoard, desk: Desk) -> impl IntoView {
    let search = LiveSearch::start(board);
    let listener = window_event_listener(ev::keydown, move |event| step_by_key(board, &event));
    on_cleanup(move || listener.remove());

    let orientation = board.orientation;
    let standing = Signal::derive(move || {
        let score = board.review.read().score(board.ply.get());
        Advantage::of(&board.position.read(), score)
    });
    let review = move |_| {
        desk.open_text(board.tried.read_untracked().pgn());
        history::push(&Route::to(Tool::Review));
    };
    let is_empty = move || board.tried.read().game().plies().is_empty();
    view! {
        <div class="analysis">
            <div class="analysis-left">
                <section class="board-with-bar" aria-label="Board">
                    <EvalBar standing orientation />
                    <Board
                        diagram=Signal::derive(move || board.diagram())
                        orientation
                        dests=Signal::derive(move || Dests::of(&board.position.read()))
                        on_move=move |played| board.change(|tried| tried.play(played))
                    />
                </section>
                <Steps board />
            </div>
            <div class="analysis-right">
                <section class="card engine-lines" aria-labelledby="analysis-title">
                    <Lines board search />
                </section>
                <MoveTried board />
                <section class="card analysis-moves" aria-label="Moves">
                    <MovesTried board />
                    <MoveEntry board />
                    <div class="actions">
                        <button
                            type="button"
                            class="button primary"
                            disabled=is_empty
                            on:click=review
                        >
                            "Review this game"
                        </button>
                        <button type="button" class="button" on:click=move |_| board.clear()>
                            "New game"
                        </button>
                    </div>
                </section>
                <section class="card" aria-label="Position">
                    <FenEntry board />
                </section>
            </div>
        </div>
    }
}

#[component]
pub(crate) fn AnalysisPage(desk: Desk, route: RwSignal<Route>) -> impl IntoView {
    let board = AnalysisBoard::new(route, desk.scale);
    let is_shown = Memo::new(move |_| route.read().tool == Tool::Analysis);
    move || is_shown.get().then(|| view! { <Analysis board desk /> })
}

#[component]
fn Steps(board: AnalysisBoard) -> impl IntoView {
    view! {
        <StepButtons
            flip=move |()| board.flip()
            step=move |by| board.change(|tried| tried.step(by))
            can_step=move |by| board.tried.read().can_step(by)
        >
            <button
                type="button"
                class="button"
                aria-disabled=move || (board.ply.get() == 0).then_some("true")
                on:click=move |_| board.change(|tried| tried.take_back())
            >
                "Take back"
            </button>
        </StepButtons>
    }
}

fn step_by_key(board: AnalysisBoard, event: &KeyboardEvent) {
    let Some(key) = keys::plain_key(event) else {
        return;
    };
    match (keys::step_of(&key), key.as_str()) {
        (Some(by), _) => board.change(|tried| tried.step(by)),
        (_, "Backspace") => board.change(|tried| tried.take_back()),
        (_, "f" | "F") => board.flip(),
        _ => return,
    }
    event.prevent_default();
}
