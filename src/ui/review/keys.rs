//! Stepping through a game by keyboard.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::open_game::OpenGame;
use crate::{review::MoveReview, viewer::cursor::Direction};

/// Listen on the window for a whole page, or on an element to take keys only while it has focus.
pub(super) fn handle(open: OpenGame, event: &KeyboardEvent) {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || event.default_prevented() || is_for_a_field(event) {
        return;
    }
    match event.key().as_str() {
        "ArrowLeft" => open.step(-1),
        "ArrowRight" => open.step(1),
        "Home" => open.step(isize::MIN),
        "End" => open.step(isize::MAX),
        "n" | "N" => open.seek(Direction::Forward, MoveReview::is_mark),
        "p" | "P" => open.seek(Direction::Back, MoveReview::is_mark),
        "f" | "F" => open.flip(),
        "Escape" => return open.leave_line(),
        _ => return,
    }
    event.prevent_default();
}

pub(super) fn is_for_a_field(event: &Event) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let fields = "input:not([type=file]), textarea, select, dialog";
    target.is_some_and(|target| matches!(target.closest(fields), Ok(Some(_))))
}
