//! One square: how it looks and sounds, and what a tap or a key on it does.

use leptos::{html::Div, prelude::*};
use shakmaty::{Color, Piece, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::input::Input;
use crate::{
    base::text,
    chess::board::{diagram::Diagram, place::Place, speech::spoken_square},
    ui::widgets::live,
};

/// Holds no text, because each step of a game makes all 64 again.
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
    /// From the top left, row by row.
    fn of_all(diagram: &Diagram, orientation: Color, Input { moves, drawing }: Input) -> Vec<Self> {
        let (origins, destinations) = (moves.origins.get(), moves.destinations.get());
        let (held, tapped) = (moves.held.get(), drawing.tapped.get());
        let places = (0..8).flat_map(|row| (0..8).map(move |column| Place { column, row }));
        let state = |square| Self {
            square,
            piece: diagram.pieces.piece_at(square),
            is_last_move: diagram
                .last_move
                .is_some_and(|(from, to)| square == from || square == to),
            is_in_check: diagram.check == Some(square),
            is_movable: origins.contains(square),
            is_held: held == Some(square),
            is_destination: destinations.contains(square),
            is_drawn_from: tapped == Some(square),
        };
        places
            .filter_map(|it| it.square(orientation))
            .map(state)
            .collect()
    }

    /// Writes what differs from `shown` to the cell, which is the `nth` of the board.
    fn draw(self, cell: &Element, nth: usize, shown: Option<Self>) {
        let set = |name, value: Option<String>| {
            _ = match value {
                Some(value) => cell.set_attribute(name, &value),
                None => cell.remove_attribute(name),
            };
        };
        cell.set_class_name(&self.class());
        let is_movable = self.is_movable;
        if shown.map(|it| Self { is_movable, ..it }) != Some(self) {
            set("aria-label", Some(self.label()));
            set(
                "aria-selected",
                self.is_selected().then(|| "true".to_owned()),
            );
        }
        if shown.map(|it| it.square) != Some(self.square) {
            set("data-square", Some(self.square.to_string()));
            set(
                "data-file",
                (nth / 8 == 7).then(|| self.square.file().to_string()),
            );
            set(
                "data-rank",
                nth.is_multiple_of(8)
                    .then(|| self.square.rank().to_string()),
            );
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

/// One effect for all the cells in `grid`: 64 that each follow the signals cost a step several times as much.
pub(super) fn draw_cells(
    grid: NodeRef<Div>,
    diagram: Memo<Diagram>,
    orientation: Memo<Color>,
    input: Input,
) {
    let mut shown: Vec<CellState> = Vec::new();
    live::effect(move || {
        let states = CellState::of_all(&diagram.read(), orientation.get(), input);
        let Some(Ok(cells)) = grid.get().map(|it| it.query_selector_all(".board-square")) else {
            return;
        };
        for (nth, &state) in states.iter().enumerate() {
            let old = shown.get(nth).copied();
            if old != Some(state)
                && let Some(cell) = cells.get(nth as u32)
            {
                state.draw(cell.unchecked_ref(), nth, old);
            }
        }
        shown = states;
    });
}

#[component]
pub(super) fn Cell(
    place: Place,
    orientation: Memo<Color>,
    input: Input,
    /// The one cell that Tab stops at.
    tab_stop: RwSignal<Place>,
    has_dragged: StoredValue<bool>,
) -> impl IntoView {
    let cell = NodeRef::<Div>::new();
    let touch = move || {
        _ = place
            .square(orientation.get_untracked())
            .map(|it| input.touch(it))
    };

    let on_click = move |event: MouseEvent| {
        // A drag may end in a click. One made by a screen reader has no detail.
        if !has_dragged.get_value() || event.detail() == 0 {
            tab_stop.set(place);
            touch();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Enter" | " " => touch(),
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
            class="board-square"
            role=if is_active { "gridcell" } else { "cell" }
            tabindex=move || is_active.then(|| if tab_stop.get() == place { "0" } else { "-1" })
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
pub(super) fn focus(within: &Element, Place { column, row }: Place) -> Option<()> {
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
