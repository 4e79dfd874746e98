//! The pieces, which slide to their squares and follow a drag.

use leptos::{html, prelude::*};
use shakmaty::{Board, Color, Piece};

use super::{move_input::MoveInput, offset::offset};
use crate::browser::sound;
use crate::chess::board::{
    diagram::{Placed, one_move_apart, piece_class, placed},
    place::Place,
};

/// Fills its parent.
pub(crate) fn picture(piece: Piece) -> impl IntoView {
    html::custom("piece").class(piece_class(piece))
}

#[component]
pub(super) fn Pieces(
    board: Memo<Board>,
    orientation: Memo<Color>,
    input: MoveInput,
) -> impl IntoView {
    let shown = StoredValue::new(Board::empty());
    let pieces = move || {
        let board = board.get();
        let mut pieces = placed(&shown.read_value(), &board);
        if let Some(is_capture) = one_move_apart(&shown.read_value(), &board) {
            sound::of_move(is_capture);
        }
        shown.set_value(board);
        let dropped_on = input.dropped_on.write_value().take();
        if let Some(dropped) = pieces.iter_mut().find(|it| Some(it.square) == dropped_on) {
            dropped.came_from = dropped.square;
        }
        pieces
    };
    view! {
        <div class="board-layer" aria-hidden="true">
            <For each=pieces key=|placed| (placed.square, placed.piece) let:placed>
                <PieceView placed orientation input />
            </For>
        </div>
    }
}

#[component]
fn PieceView(placed: Placed, orientation: Memo<Color>, input: MoveInput) -> impl IntoView {
    let dragged_to = Memo::new(move |_| {
        let is_held = input.held.get() == Some(placed.square);
        is_held.then(|| input.dragged_to.get()).flatten()
    });
    let translate = move || match dragged_to.get() {
        Some((x, y)) => {
            let percent = |squares: f64| ((squares.clamp(0.0, 8.0) - 0.5) * 100.0) as i32;
            format!("{}% {}%", percent(x), percent(y))
        }
        None => offset(Place::of(placed.square, orientation.get())),
    };
    view! {
        <div
            class="board-piece"
            class:is-sliding=placed.came_from != placed.square
            class:is-dragged=move || dragged_to.get().is_some()
            style:translate=translate
            style=("--from", offset(Place::of(placed.came_from, orientation.get_untracked())))
        >
            {picture(placed.piece)}
        </div>
    }
}
