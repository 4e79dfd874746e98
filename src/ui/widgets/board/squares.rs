//! The 64 squares: a table for screen readers, or a grid where pieces can be moved.

use leptos::{html::Div, prelude::*};
use shakmaty::{Bitboard, Color, Square};
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use super::move_input::MoveInput;
use crate::{
    base::text,
    chess::board::{diagram::Diagram, place::Place, speech::spoken_square},
};

/// How far, in squares, a press must travel to become a drag.
const DRAG_FROM: f64 = 0.12;

#[component]
pub(super) fn Squares(
    diagram: Memo<Diagram>,
    orientation: Memo<Color>,
    input: MoveInput,
) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    let cursor = RwSignal::new(Place { column: 4, row: 6 });
    let pressed_at = StoredValue::new(None::<(f64, f64)>);
    let has_dragged = StoredValue::new(false);

    let point = move |event: &MouseEvent| {
        let frame = grid.get_untracked()?.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
        Some((x * 8.0, y * 8.0))
    };
    let square_under = move |point| Place::under(point).square(orientation.get_untracked());

    let press = move |event: PointerEvent| {
        let is_movable = |square| input.origins.get_untracked().contains(square);
        let start = point(&event).filter(|&at| square_under(at).is_some_and(is_movable));
        pressed_at.set_value(start.filter(|_| event.button() == 0 && event.is_primary()));
        has_dragged.set_value(false);
    };
    let drag = move |event: PointerEvent| {
        let Some(start) = pressed_at.get_value().filter(|_| event.buttons() == 1) else {
            return;
        };
        let Some(at) = point(&event) else { return };
        if !has_dragged.get_value() && (at.0 - start.0).hypot(at.1 - start.1) > DRAG_FROM {
            has_dragged.set_value(true);
            input.held.set(square_under(start));
            if let Some(grid) = grid.get_untracked() {
                _ = grid.set_pointer_capture(event.pointer_id());
            }
        }
        if has_dragged.get_value() {
            input.dragged_to.set(Some(at));
        }
    };
    let release = move |event: PointerEvent| {
        pressed_at.set_value(None);
        if input.dragged_to.get_untracked().is_some() {
            input.drop_on(point(&event).and_then(square_under));
        }
    };
    let cancel = move |_| {
        pressed_at.set_value(None);
        input.dragged_to.set(None);
    };

    let rows = (0..8).map(|row| {
        let cells = (0..8).map(|column| {
            let place = Place { column, row };
            view! { <Cell place diagram orientation input cursor has_dragged /> }
        });
        view! { <div role="row">{cells.collect_view()}</div> }
    });
    view! {
        <div
            class="board-squares"
            node_ref=grid
            role=if input.can_move() { "grid" } else { "table" }
            aria-label=move || text::board::from_side(orientation.get())
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=release
            on:pointercancel=cancel
            // A click must not take the focus, or the arrow keys would stop stepping through a game.
            on:mousedown=move |event| {
                if input.can_move() {
                    event.prevent_default();
                }
            }
        >
            {rows.collect_view()}
        </div>
    }
}

#[derive(Clone, PartialEq)]
struct CellView {
    square: Square,
    class: String,
    label: String,
    is_held: bool,
}

impl CellView {
    fn of(square: Square, diagram: &Diagram, input: MoveInput) -> Self {
        let piece = diagram.pieces.piece_at(square);
        let is_destination = input.destinations.get().contains(square);
        let is_held = input.held.get() == Some(square);
        let is_in_check = diagram.check == Some(square);
        let last_move: Bitboard = diagram
            .last_move
            .iter()
            .flat_map(|&(a, b)| [a, b])
            .collect();
        let classes = [
            ("board-square", true),
            ("is-dark", square.is_dark()),
            ("is-last-move", last_move.contains(square)),
            ("is-check", is_in_check),
            ("is-movable", input.origins.get().contains(square)),
            ("is-held", is_held),
            ("is-destination", is_destination),
            ("is-occupied", piece.is_some()),
        ];
        let class = classes.iter().filter(|(_, is)| *is).map(|(name, _)| *name);
        let spoken = spoken_square(square, piece);
        let label = match (is_destination, is_in_check) {
            (true, _) => text::board::can_move_here(spoken),
            (_, true) => text::board::in_check(spoken),
            _ => spoken,
        };
        Self {
            square,
            class: class.collect::<Vec<_>>().join(" "),
            label,
            is_held,
        }
    }
}

#[component]
fn Cell(
    place: Place,
    diagram: Memo<Diagram>,
    orientation: Memo<Color>,
    input: MoveInput,
    /// The one cell that Tab stops at.
    cursor: RwSignal<Place>,
    has_dragged: StoredValue<bool>,
) -> impl IntoView {
    let cell = NodeRef::<Div>::new();
    let cell_view = Memo::new(move |_| {
        let square = place.square(orientation.get()).unwrap_or(Square::A1);
        CellView::of(square, &diagram.read(), input)
    });
    let square = move || cell_view.read().square;

    let on_click = move |event: MouseEvent| {
        // A drag may end in a click. One made by a screen reader has no detail.
        if !has_dragged.get_value() || event.detail() == 0 {
            cursor.set(place);
            input.touch(untrack(square));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Enter" | " " => input.touch(untrack(square)),
            "Escape" if input.held.get_untracked().is_some() => input.let_go(),
            key => match moved(place, key).filter(|_| !event.alt_key() && !event.meta_key()) {
                Some(next) => {
                    cursor.set(next);
                    cell.get_untracked().and_then(|cell| focus(&cell, next));
                }
                None => return,
            },
        }
        event.prevent_default();
        event.stop_propagation();
    };

    let can_move = input.can_move();
    view! {
        <div
            node_ref=cell
            class=move || cell_view.read().class.clone()
            role=if can_move { "gridcell" } else { "cell" }
            aria-label=move || cell_view.read().label.clone()
            aria-selected=move || (can_move && cell_view.read().is_held).then_some("true")
            tabindex=move || can_move.then(|| if cursor.get() == place { "0" } else { "-1" })
            data-square=move || square().to_string()
            data-file=move || (place.row == 7).then(|| square().file().to_string())
            data-rank=move || (place.column == 0).then(|| square().rank().to_string())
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
