//! One square: how it looks and sounds, and what a tap or a key on it does.

use leptos::{html::Div, prelude::*};
use shakmaty::{Color, Piece, Square};
use web_sys::{KeyboardEvent, MouseEvent};

use super::input::Input;
use crate::{
    base::text,
    chess::board::{diagram::Diagram, place::Place, speech::spoken_square},
};

/// Holds no text, because each step of a game makes all 64 again and changes only a few.
#[derive(Clone, Copy, PartialEq)]
struct CellState {
    square: Square,
    piece: Option<Piece>,
    is_last_move: bool,
    is_in_check: bool,
    is_movable: bool,
    is_held: bool,
    is_destination: bool,
    is_drawn_from: bool,
}

impl CellState {
    fn of(square: Square, diagram: &Diagram, Input { moves, drawing, .. }: Input) -> Self {
        Self {
            square,
            piece: diagram.pieces.piece_at(square),
            is_last_move: diagram
                .last_move
                .is_some_and(|(from, to)| square == from || square == to),
            is_in_check: diagram.check == Some(square),
            is_movable: moves.origins.get().contains(square),
            is_held: moves.held.get() == Some(square),
            is_destination: moves.destinations.get().contains(square),
            is_drawn_from: drawing.tapped.get() == Some(square),
        }
    }

    fn class(self) -> String {
        let classes = [
            ("board-square", true),
            ("is-dark", self.square.is_dark()),
            ("is-last-move", self.is_last_move),
            ("is-check", self.is_in_check),
            ("is-movable", self.is_movable),
            ("is-held", self.is_selected()),
            ("is-destination", self.is_destination),
            ("is-occupied", self.piece.is_some()),
        ];
        let names = classes.iter().filter(|(_, is)| *is).map(|(name, _)| *name);
        names.collect::<Vec<_>>().join(" ")
    }

    fn is_selected(self) -> bool {
        self.is_held || self.is_drawn_from
    }

    fn label(self) -> String {
        let spoken = spoken_square(self.square, self.piece);
        if self.is_destination {
            text::board::can_move_here(spoken)
        } else if self.is_drawn_from {
            text::board::drawing_from(spoken)
        } else if self.is_in_check {
            text::board::in_check(spoken)
        } else {
            spoken
        }
    }
}

#[component]
pub(super) fn Cell(
    place: Place,
    diagram: Memo<Diagram>,
    orientation: Memo<Color>,
    input: Input,
    /// The one cell that Tab stops at.
    tab_stop: RwSignal<Place>,
    has_dragged: StoredValue<bool>,
) -> impl IntoView {
    let cell = NodeRef::<Div>::new();
    let square = Memo::new(move |_| place.square(orientation.get()).unwrap_or(Square::A1));
    let state = Memo::new(move |_| CellState::of(square.get(), &diagram.read(), input));

    let on_click = move |event: MouseEvent| {
        // A drag may end in a click. One made by a screen reader has no detail.
        if !has_dragged.get_value() || event.detail() == 0 {
            tab_stop.set(place);
            input.touch(square.get_untracked());
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Enter" | " " => input.touch(square.get_untracked()),
            "Escape" if input.has_begun() => input.cancel(),
            key => match moved(place, key).filter(|_| !event.alt_key() && !event.meta_key()) {
                Some(next) => {
                    tab_stop.set(next);
                    cell.get_untracked().and_then(|cell| focus(&cell, next));
                }
                None => return,
            },
        }
        event.prevent_default();
        event.stop_propagation();
    };

    let is_active = input.is_active();
    view! {
        <div
            node_ref=cell
            class=move || state.get().class()
            role=if is_active { "gridcell" } else { "cell" }
            aria-label=move || state.get().label()
            aria-selected=move || (is_active && state.get().is_selected()).then_some("true")
            tabindex=move || is_active.then(|| if tab_stop.get() == place { "0" } else { "-1" })
            data-square=move || square.get().to_string()
            data-file=move || (place.row == 7).then(|| square.get().file().to_string())
            data-rank=move || (place.column == 0).then(|| square.get().rank().to_string())
            on:click=on_click
            on:keydown=on_key
        ></div>
    }
}

fn moved(Place { column, row }: Place, key: &str) -> Option<Place> {
    let (column, row) = match key {
        "ArrowLeft" => (column - 1, row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row - 1),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (7, row),
        _ => return None,
    };
    Some(Place {
        column: column.clamp(0, 7),
        row: row.clamp(0, 7),
    })
}

/// Focuses the cell at `place`, on the board that `within` is part of.
pub(super) fn focus(within: &web_sys::Element, Place { column, row }: Place) -> Option<()> {
    use wasm_bindgen::JsCast;

    let selector = format!(
        "[role=row]:nth-child({}) > :nth-child({})",
        row + 1,
        column + 1
    );
    let cell = within
        .closest(".board")
        .ok()??
        .query_selector(&selector)
        .ok()??;
    cell.dyn_into::<web_sys::HtmlElement>().ok()?.focus().ok()
}
