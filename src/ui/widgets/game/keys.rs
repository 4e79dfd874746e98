//! Stepping through a game by keyboard.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::open_game::OpenGame;
use crate::review::{scoring::MoveReview, view::cursor::Direction};

/// Listen on the window for a whole page, or on an element to take keys only while it has focus.
pub(crate) fn handle(open: OpenGame, event: &KeyboardEvent) {
    let Some(key) = plain_key(event) else {
        return;
    };
    if let Some(by) = step_of(&key) {
        open.step(by);
        return event.prevent_default();
    }
    match key.as_str() {
        "n" | "N" => open.seek(Direction::Forward, MoveReview::is_mark),
        "p" | "P" => open.seek(Direction::Back, MoveReview::is_mark),
        "f" | "F" => open.flip(),
        "Escape" => return open.leave_line(),
        _ => return,
    }
    event.prevent_default();
}

/// `None` for a key that belongs to the browser, to a field or to another listener.
pub(crate) fn plain_key(event: &KeyboardEvent) -> Option<String> {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_taken = has_modifier || event.default_prevented() || is_for_a_field(event);
    (!is_taken).then(|| event.key())
}

/// How many moves a key steps by.
pub(crate) fn step_of(key: &str) -> Option<isize> {
    match key {
        "ArrowLeft" => Some(-1),
        "ArrowRight" => Some(1),
        "Home" => Some(isize::MIN),
        "End" => Some(isize::MAX),
        _ => None,
    }
}

pub(crate) fn is_for_a_field(event: &Event) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let fields = "input:not([type=file]), textarea, select, dialog";
    target.is_some_and(|target| matches!(target.closest(fields), Ok(Some(_))))
}
