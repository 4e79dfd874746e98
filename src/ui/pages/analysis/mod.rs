//! The analysis board: any position, any moves, and the engine's view of them as it deepens.

mod entry;
mod lines;
mod moves;
mod signals;

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use self::{
    entry::{FenEntry, MoveEntry},
    lines::Lines,
    moves::{MoveTried, MovesTried},
    signals::BoardSignals,
};
use crate::{
    base::text,
    chess::{
        board::{advantage::Advantage, dests::Dests},
        numbering::PositionIndex,
    },
    ui::{
        state::app,
        widgets::{
            board::{Board, eval_bar::EvalBar},
            game::{keys, stepper::StepButtons},
        },
    },
};

#[component]
pub(crate) fn AnalysisPage() -> impl IntoView {
    let board = BoardSignals::new();
    let listener = window_event_listener(ev::keydown, move |event| step_by_key(&event));
    on_cleanup(move || listener.remove());

    let orientation = Signal::derive(|| app().board.orientation.get());
    let advantage = Signal::derive(move || {
        let score = board.review.read().score(board.index.get());
        Advantage::of(&board.position.read(), score)
    });
    let review = |_| app().review_board();
    let is_empty = move || app().board.line.read().game().plies().is_empty();
    view! {
        <div class="analysis">
            <div class="analysis-left">
                <section class="board-with-bar" aria-label=text::analysis::board()>
                    <EvalBar advantage orientation />
                    <Board
                        diagram=Signal::derive(move || board.diagram())
                        orientation
                        dests=Signal::derive(move || Dests::of(&board.position.read()))
                        on_move=move |played| app().board.change(|line| line.play(played))
                    />
                </section>
                <Steps board />
            </div>
            <div class="analysis-right">
                <section class="card engine-lines" aria-labelledby="analysis-title">
                    <Lines board />
                </section>
                <MoveTried board />
                <section class="card analysis-moves" aria-label=text::analysis::moves()>
                    <MovesTried board />
                    <MoveEntry />
                    <div class="actions">
                        <button
                            type="button"
                            class="button primary"
                            disabled=is_empty
                            on:click=review
                        >
                            {text::analysis::review_this_game()}
                        </button>
                        <button type="button" class="button" on:click=move |_| app().board.clear()>
                            {text::analysis::new_game()}
                        </button>
                    </div>
                </section>
                <section class="card" aria-label=text::analysis::position()>
                    <FenEntry board />
                </section>
            </div>
        </div>
    }
}

#[component]
fn Steps(board: BoardSignals) -> impl IntoView {
    view! {
        <StepButtons
            flip=move |()| app().board.flip()
            step=move |by| app().board.change(|line| line.step(by))
            can_step=move |by| app().board.line.read().can_step(by)
        >
            <button
                type="button"
                class="button"
                aria-disabled=move || (board.index.get() == PositionIndex::START).then_some("true")
                on:click=move |_| app().board.change(|line| line.take_back())
            >
                {text::analysis::take_back()}
            </button>
        </StepButtons>
    }
}

fn step_by_key(event: &KeyboardEvent) {
    let Some(key) = keys::plain_key(event) else {
        return;
    };
    match (keys::step_of(&key), key.as_str()) {
        (Some(by), _) => app().board.change(|line| line.step(by)),
        (_, "Backspace") => app().board.change(|line| line.take_back()),
        (_, "f" | "F") => app().board.flip(),
        _ => return,
    }
    event.prevent_default();
}
