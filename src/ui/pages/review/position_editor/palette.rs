//! The pieces and the eraser. One is chosen and then put on squares, or dragged to a square.

use leptos::prelude::*;
use shakmaty::{Color, Piece, Role};
use web_sys::{Element, MouseEvent, PointerEvent};

use super::state::{State, Tool, square_of};
use crate::{base::text, ui::widgets::board::picture};

/// How far, in pixels, a press must travel to become a drag.
const DRAG_FROM: i32 = 8;

#[component]
pub(super) fn Palette(state: State) -> impl IntoView {
    let pressed = StoredValue::new(None::<(Piece, (i32, i32))>);
    let dragged = RwSignal::new(None::<(Piece, (i32, i32))>);
    let has_dragged = StoredValue::new(false);
    let point = |event: &PointerEvent| (event.client_x(), event.client_y());

    let press = move |tool, event: PointerEvent| {
        has_dragged.set_value(false);
        if let (Tool::Put(Some(piece)), 0) = (tool, event.button()) {
            pressed.set_value(Some((piece, point(&event))));
            _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        }
    };
    let follow = move |event: PointerEvent| {
        let Some((piece, start)) = pressed.get_value() else {
            return;
        };
        let (x, y) = point(&event);
        if has_dragged.get_value() || (x - start.0).abs().max((y - start.1).abs()) > DRAG_FROM {
            has_dragged.set_value(true);
            dragged.set(Some((piece, (x, y))));
        }
    };
    let cancel = move || {
        pressed.set_value(None);
        dragged.set(None);
    };
    let release = move |_| {
        if let Some((piece, (x, y))) = dragged.get_untracked()
            && let Some(under) = document().element_from_point(x as f32, y as f32)
            && let Some(square) = square_of(&under)
        {
            state.edit(|editor| editor.put(square, Some(piece)));
        }
        cancel();
    };
    // A drag ends in a click, which should not change the tool. A key's click has no detail.
    let ignore_drag = move |event: MouseEvent| {
        if has_dragged.get_value() && event.detail() > 0 {
            event.prevent_default();
        }
    };

    let button = move |tool: Tool| {
        let (name, face) = name_and_face(tool);
        let title = name.clone();
        view! {
            <label title=title>
                <input
                    type="radio"
                    name="editor-tool"
                    aria-label=name
                    prop:checked=move || state.tool.get() == tool
                    on:change=move |_| state.tool.set(tool)
                    on:pointerdown=move |event| press(tool, event)
                />
                {face}
            </label>
        }
    };
    let row = |first: Tool, side: Color| {
        let pieces = Role::ALL
            .into_iter()
            .rev()
            .map(move |role| Tool::Put(Some(role.of(side))));
        [first].into_iter().chain(pieces)
    };
    let tools = row(Tool::Move, Color::White).chain(row(Tool::Put(None), Color::Black));
    let dragged_piece = move || {
        let (piece, (x, y)) = dragged.get()?;
        Some(
            view! { <div class="editor-dragged" style:translate=format!("{x}px {y}px")>{picture(piece)}</div> },
        )
    };
    view! {
        <div
            class="editor-palette"
            role="radiogroup"
            aria-label=text::editor::tools()
            on:pointermove=follow
            on:pointerup=release
            on:pointercancel=move |_| cancel()
            on:click=ignore_drag
        >
            {tools.map(button).collect_view()}
            {dragged_piece}
        </div>
    }
}

fn name_and_face(tool: Tool) -> (String, AnyView) {
    const POINTER: &str = "M6 3v16l4.5-4 3 6 2.5-1.2-3-5.8h6z";
    const ERASER: &str = "M9 20l-5-5L14 5l6 6-9 9zM8 11l6 6M11 20h9";

    let icon = |path| {
        view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }.into_any()
    };
    match tool {
        Tool::Move => (text::editor::move_pieces().to_owned(), icon(POINTER)),
        Tool::Put(None) => (text::editor::erase().to_owned(), icon(ERASER)),
        Tool::Put(Some(piece)) => (
            text::editor::white_or_black_piece(piece.role, piece.color),
            picture(piece).into_any(),
        ),
    }
}
