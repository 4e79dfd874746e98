//! The 64 squares: a table for screen readers, or a grid where one can move or draw.

use leptos::{html::Div, prelude::*};
use shakmaty::Color;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::{
    cell::{Cell, draw_cells},
    drag::Drag,
    input::Input,
};
use crate::{
    base::text,
    chess::board::{diagram::Diagram, place::Place, speech::spoken_shapes},
};

#[component]
pub(super) fn Squares(
    diagram: Memo<Diagram>,
    orientation: Memo<Color>,
    input: Input,
) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    let tab_stop = RwSignal::new(Place { column: 4, row: 6 });
    let drag = Drag::new(grid, orientation, input);
    let has_dragged = drag.has_dragged;
    draw_cells(grid, diagram, orientation, input);

    let rows = (0..8).map(|row| {
        let cells = (0..8).map(|column| {
            let place = Place { column, row };
            view! { <Cell place orientation input tab_stop has_dragged /> }
        });
        view! { <div role="row">{cells.collect_view()}</div> }
    });
    view! {
        <div
            class="board-squares"
            node_ref=grid
            role=if input.is_active() { "grid" } else { "table" }
            aria-label=move || text::board::from_side(orientation.get())
            aria-description=move || spoken_shapes(&diagram.read().shapes)
            on:pointerdown=move |event| drag.press(&event)
            on:pointermove=move |event| drag.follow(&event)
            on:pointerup=move |event| drag.release(&event)
            on:pointercancel=move |_| drag.cancel()
            on:contextmenu=move |event| {
                if input.drawing.can_draw() {
                    event.prevent_default();
                }
            }
            on:mousedown=move |event| {
                if input.is_active() {
                    focus_window(&event);
                }
            }
        >
            {rows.collect_view()}
        </div>
    }
}

/// After a click the arrow keys should step through the game, so neither a square nor a field may
/// have the focus. In a dialog, the keys are not the game's.
fn focus_window(press: &MouseEvent) {
    if let Ok(Some(_)) = event_target::<Element>(press).closest("dialog") {
        return;
    }
    press.prevent_default();
    let focused = document().active_element();
    if let Some(focused) = focused.and_then(|it| it.dyn_into::<HtmlElement>().ok()) {
        _ = focused.blur();
    }
    _ = window().focus();
}
