//! The board, with any piece free to go anywhere.

use leptos::prelude::*;
use shakmaty::{Color, Move, Piece};
use web_sys::{KeyboardEvent, PointerEvent};

use super::state::{State, Tool, square_of};
use crate::{
    chess::board::{dests::Dests, diagram::Diagram},
    ui::widgets::board::Board,
};

#[component]
pub(super) fn EditingBoard(state: State, orientation: Signal<Color>) -> impl IntoView {
    let State { editor, tool, .. } = state;
    let diagram = Signal::derive(move || Diagram {
        pieces: editor.read().board().clone(),
        ..Diagram::default()
    });
    let dests = Signal::derive(move || match tool.get() {
        Tool::Move => Dests::anywhere(editor.read().board()),
        Tool::Put(_) => Dests::default(),
    });
    let on_move = move |moved: Move| {
        if let Some(from) = moved.from() {
            state.edit(|editor| editor.move_piece(from, moved.to()));
        }
    };
    let on_pick = move |square| {
        if let Tool::Put(piece) = tool.get_untracked() {
            state.edit(|editor| editor.toggle(square, piece));
        }
    };
    let on_drop_off = move |square| state.edit(|editor| editor.put(square, None));

    let on_key = move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        let square = square_of(&event_target(&event)).filter(|_| is_plain);
        if let Some((square, piece)) = square.zip(typed_piece(&event.key())) {
            event.prevent_default();
            state.edit(|editor| editor.put(square, piece));
        }
    };
    // A mouse held down fills each square that it crosses. A finger scrolls.
    let is_pressed = StoredValue::new(false);
    let fill = move |event: PointerEvent| {
        is_pressed.update_value(|is_pressed| *is_pressed &= event.buttons() == 1);
        if let Tool::Put(piece) = tool.get_untracked()
            && is_pressed.get_value()
            && let Some(square) = square_of(&event_target(&event))
        {
            state.edit(|editor| editor.put(square, piece));
        }
    };
    view! {
        <div
            class:is-putting=move || tool.get() != Tool::Move
            on:keydown=on_key
            on:pointerdown=move |event| is_pressed.set_value(event.pointer_type() == "mouse")
            on:pointerover=fill
            on:pointerout=fill
        >
            <Board diagram orientation dests on_move on_pick on_drop_off />
        </div>
    }
}

/// What a key puts on a square, if it is such a key.
fn typed_piece(key: &str) -> Option<Option<Piece>> {
    match key {
        "Delete" | "Backspace" => Some(None),
        _ => Piece::from_char(key.parse().ok()?).map(Some),
    }
}
