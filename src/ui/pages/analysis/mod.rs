//! The analysis board: any position, any moves, and the engine's view of them as it deepens.

mod analysis_board;
mod live_search;

mod entry;
mod lines;
mod moves;

use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use self::{
    analysis_board::Sandbox,
    entry::{FenEntry, MoveEntry},
    lines::Lines,
    live_search::Thinking,
    moves::{MoveTried, MovesTried},
};
use super::review::desk::Desk;
use crate::{
    base::route::{Route, Tool},
    browser::history,
    chess::board::{advantage::Standing, dests::Choices},
    ui::widgets::{
        board::{Board, eval_bar::EvalBar},
        game::{keys, stepper::StepButtons},
    },
};

/// It is made anew at each visit. `sandbox` outlives it, so the moves are still there.
#[component]
fn Analysis(sandbox: Sandbox, desk: Desk) -> impl IntoView {
    let thinking = Thinking::start(sandbox);
    let listener = window_event_listener(ev::keydown, move |event| step_by_key(sandbox, &event));
    on_cleanup(move || listener.remove());

    let orientation = sandbox.orientation;
    let standing = Signal::derive(move || {
        let score = sandbox.review.read().score(sandbox.ply.get());
        Standing::of(&sandbox.position.read(), score)
    });
    let review = move |_| {
        desk.open_text(sandbox.trial.read_untracked().pgn());
        history::push(&Route::to(Tool::Review));
    };
    let is_empty = move || sandbox.trial.read().game().plies().is_empty();
    view! {
        <div class="analysis">
            <div class="analysis-left">
                <section class="board-with-bar" aria-label="Board">
                    <EvalBar standing orientation />
                    <Board
                        diagram=Signal::derive(move || sandbox.diagram())
                        orientation
                        choices=Signal::derive(move || Choices::of(&sandbox.position.read()))
                        on_move=move |played| sandbox.change(|trial| trial.play(played))
                    />
                </section>
                <Steps sandbox />
            </div>
            <div class="analysis-right">
                <section class="card engine-lines" aria-labelledby="analysis-title">
                    <Lines sandbox thinking />
                </section>
                <MoveTried sandbox />
                <section class="card analysis-moves" aria-label="Moves">
                    <MovesTried sandbox />
                    <MoveEntry sandbox />
                    <div class="actions">
                        <button
                            type="button"
                            class="button primary"
                            disabled=is_empty
                            on:click=review
                        >
                            "Review this game"
                        </button>
                        <button type="button" class="button" on:click=move |_| sandbox.clear()>
                            "New game"
                        </button>
                    </div>
                </section>
                <section class="card" aria-label="Position">
                    <FenEntry sandbox />
                </section>
            </div>
        </div>
    }
}

#[component]
pub(crate) fn AnalysisPage(desk: Desk, route: RwSignal<Route>) -> impl IntoView {
    let sandbox = Sandbox::new(route, desk.scale);
    let is_shown = Memo::new(move |_| route.read().tool == Tool::Analysis);
    move || is_shown.get().then(|| view! { <Analysis sandbox desk /> })
}

#[component]
fn Steps(sandbox: Sandbox) -> impl IntoView {
    view! {
        <StepButtons
            flip=move |()| sandbox.flip()
            step=move |by| sandbox.change(|trial| trial.step(by))
            can_step=move |by| sandbox.trial.read().can_step(by)
        >
            <button
                type="button"
                class="button"
                aria-disabled=move || (sandbox.ply.get() == 0).then_some("true")
                on:click=move |_| sandbox.change(|trial| trial.take_back())
            >
                "Take back"
            </button>
        </StepButtons>
    }
}

fn step_by_key(sandbox: Sandbox, event: &KeyboardEvent) {
    let Some(key) = keys::plain_key(event) else {
        return;
    };
    match (keys::step_of(&key), key.as_str()) {
        (Some(by), _) => sandbox.change(|trial| trial.step(by)),
        (_, "Backspace") => sandbox.change(|trial| trial.take_back()),
        (_, "f" | "F") => sandbox.flip(),
        _ => return,
    }
    event.prevent_default();
}
