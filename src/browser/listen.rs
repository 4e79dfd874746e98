//! Event listeners that last as long as the page.

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, EventTarget};

pub(crate) fn listen(target: &EventTarget, name: &str, listener: impl FnMut(Event) + 'static) {
    add(target, name, Box::new(listener));
}

/// Not generic, so that it is downloaded once.
fn add(target: &EventTarget, name: &str, listener: Box<dyn FnMut(Event)>) {
    let listener = Closure::wrap(listener).into_js_value();
    _ = target.add_event_listener_with_callback(name, listener.unchecked_ref());
}
