//! For a button that goes away when it is pressed, and leaves something else under the pointer.

use std::cell::Cell;

use leptos::prelude::window;
use web_sys::MouseEvent;

/// Two taps that are closer than this, in time and on the screen, are a double tap.
const DOUBLE_TAP_MS: f64 = 600.0;
const DOUBLE_TAP_PIXELS: u32 = 30;

thread_local! {
    static LAST_PRESS: Cell<Option<MouseEvent>> = const { Cell::new(None) };
}

/// Call it from such a button, inside an element that has [`ignore_repeat`].
pub(crate) fn note_press(event: &MouseEvent) {
    LAST_PRESS.set(Some(event.clone()));
}

/// For the capturing phase: swallows the rest of a double click or a double tap on such a button.
/// A key press is never part of one.
pub(crate) fn ignore_repeat(event: MouseEvent) {
    let Some(last) = LAST_PRESS.take() else {
        return;
    };
    let distance =
        event.client_x().abs_diff(last.client_x()) + event.client_y().abs_diff(last.client_y());
    let is_close =
        event.time_stamp() - last.time_stamp() < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
    // iOS counts every tap as the first.
    let touch = window().match_media("(pointer: coarse)").ok().flatten();
    let is_tap = event.detail() == 1 && touch.is_some_and(|touch| touch.matches());
    if event.detail() > 1 || (is_tap && is_close) {
        event.prevent_default();
        event.stop_propagation();
        LAST_PRESS.set(Some(last));
    }
}
