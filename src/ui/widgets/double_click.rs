//! For a button that goes away when it is pressed, and leaves another under the pointer.

use std::cell::Cell;

use leptos::prelude::window;
use web_sys::MouseEvent;

/// Two taps that are closer than this are a double tap.
const DOUBLE_TAP_MS: f64 = 400.0;

/// Whether this is the second half of a double click or a double tap. A key press never is.
pub(crate) fn is_repeat(event: &MouseEvent) -> bool {
    thread_local! {
        static LAST_MS: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    }
    let is_soon = event.time_stamp() - LAST_MS.replace(event.time_stamp()) < DOUBLE_TAP_MS;
    // iOS counts every tap as the first.
    let touch = window().match_media("(pointer: coarse)").ok().flatten();
    let is_tap = event.detail() == 1 && touch.is_some_and(|touch| touch.matches());
    event.detail() > 1 || (is_tap && is_soon)
}
