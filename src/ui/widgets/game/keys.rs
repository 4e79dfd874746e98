//! Stepping through a game by keyboard.

use leptos::prelude::ReadUntracked;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::open_game::OpenGame;
use crate::review::view::{branch, seek::Direction};

/// Listen on the window for a whole page, or on an element to take keys only while it has focus.
pub(crate) fn handle(open: OpenGame, event: &KeyboardEvent) {
    let Some(key) = plain_key(event) else {
        return;
    };
    if let Some(by) = step_of(&key) {
        open.viewer().step(by);
        return event.prevent_default();
    }
    match key.as_str() {
        "n" | "N" | "p" | "P" if !open.has_verdicts => return,
        "n" | "N" => open.seek_mistake(Direction::Forward),
        "p" | "P" => open.seek_mistake(Direction::Back),
        "f" | "F" => open.viewer().flip(),
        "Escape" => return open.viewer().leave_line(),
        "ArrowDown" | "ArrowUp" => {
            let mut others = branch::alternatives(&open.subject.read_untracked()).into_iter();
            let other = if key == "ArrowDown" {
                others.next()
            } else {
                others.next_back()
            };
            // Where the move has none, the key scrolls the page.
            let Some(other) = other else { return };
            open.viewer().go_to(&other);
        }
        _ => return,
    }
    event.prevent_default();
}

/// `None` for a key that belongs to the browser, to a field or to another listener.
pub(crate) fn plain_key(event: &KeyboardEvent) -> Option<String> {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    // A choice is made with up and down, which leaves left and right to the board.
    let leaves_a_choice = matches!(event.key().as_str(), "ArrowLeft" | "ArrowRight")
        && is_within(event, ":is(select, [type=radio]):not(dialog *)");
    let is_fields = is_for_a_field(event) && !leaves_a_choice;
    let is_taken = has_modifier || event.default_prevented() || is_fields;
    (!is_taken).then(|| event.key())
}

/// How many moves a key steps by.
fn step_of(key: &str) -> Option<isize> {
    match key {
        "ArrowLeft" => Some(-1),
        "ArrowRight" => Some(1),
        "Home" => Some(isize::MIN),
        "End" => Some(isize::MAX),
        _ => None,
    }
}

pub(crate) fn is_for_a_field(event: &Event) -> bool {
    is_within(event, "input:not([type=file]), textarea, select, dialog")
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
