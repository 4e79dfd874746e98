//! Giving a position and a move for the engine to score.

use leptos::prelude::*;
use shakmaty::{Chess, Move, Position};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, MouseEvent};

use crate::{
    app::move_scorer::Scoring,
    base::{route::Route, text},
    calculator::typed::FieldMessage,
    chess::{
        board::{dests::Dests, diagram::Diagram},
        game::fen,
    },
    ui::{
        pages::review::position_editor::PositionEditor,
        state::app,
        widgets::{
            board::Board,
            field::TextField,
            icon::{Icon, IconButton},
            move_field::MoveField,
        },
    },
};

/// `on_done` takes the label calculator's inputs.
#[component]
pub(super) fn FromPosition(#[prop(into)] on_done: Callback<Route>) -> impl IntoView {
    untrack(|| {
        if !matches!(app().scorer.scoring.get(), Scoring::Done(..)) {
            app().scorer.score();
        }
    });
    on_cleanup(|| app().scorer.stop());
    let is_editing = RwSignal::new(false);
    let orientation = RwSignal::new(untrack(|| app().scorer.line.read().start().turn()));
    let set_up = move |position: Chess| {
        orientation.set(position.turn());
        app().scorer.set_up(position);
    };
    let edited = move |position| {
        set_up(position);
        is_editing.set(false);
    };
    let finish = move |event: MouseEvent| {
        let dialog = event_target::<Element>(&event)
            .closest("dialog")
            .ok()
            .flatten();
        if let Some((inputs, dialog)) = untrack(|| app().scorer.inputs()).zip(dialog) {
            on_done.run(inputs);
            // So the focus goes back to the button that opened it.
            dialog.unchecked_ref::<HtmlDialogElement>().close();
        }
    };
    let diagram = Signal::derive(|| {
        Diagram::of(
            &app().scorer.position(),
            app().scorer.line.read().moves().last(),
        )
    });
    let dests = Signal::derive(|| Dests::of(&app().scorer.position()));
    let play = |moves: Vec<Move>| app().scorer.play(&moves);
    let has_failed = || matches!(app().scorer.scoring.get(), Scoring::Failed(_));
    move || {
        match is_editing.get() {
        true => {
            let start = untrack(|| app().scorer.position());
            view! { <PositionEditor start orientation=orientation.get_untracked() on_done=edited /> }.into_any()
        }
        false => view! {
            <div class="from-position">
                <Board diagram orientation dests on_move=|played| app().scorer.play(&[played]) />
                <div>
                    <p role="status">{|| app().scorer.status()}</p>
                    <div class="actions">
                        <button type="button" class="button primary" disabled=|| app().scorer.inputs().is_none() on:click=finish>
                            {text::scorer::use_move()}
                        </button>
                        <button type="button" class="button" hidden=move || !has_failed() on:click=|_| app().scorer.score()>
                            {text::widget::try_again()}
                        </button>
                        <button type="button" class="button" on:click=|_| app().scorer.take_back()>{text::scorer::take_back()}</button>
                        <button type="button" class="button" on:click=move |event| is_editing.set(event.detail() < 2)>{text::scorer::set_up()}</button>
                        <IconButton icon=Icon::Flip label=text::editor::flip_board() on:click=move |_| orientation.update(|it| *it = !*it) />
                    </div>
                    <FenField on_position=set_up />
                    <MoveField id="scorer-move" position=|| app().scorer.position() on_moves=play />
                </div>
            </div>
        }
        .into_any(),
    }
    }
}

#[component]
fn FenField(#[prop(into)] on_position: Callback<Chess>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let message = Signal::derive(move || {
        let error = fen::read(&typed.read())
            .err()
            .filter(|_| !typed.read().trim().is_empty())?;
        Some(FieldMessage::refusal(&error.message(), false))
    });
    let on_input = move |text: String| {
        _ = fen::read(&text).map(|it| on_position.run(it));
        typed.set(text);
    };
    view! {
        <TextField id="scorer-fen".to_owned() name="fen" label=text::analysis::fen() aside=text::scorer::fen_hint().into_any() value=typed on_input message />
    }
}
