//! How the user came to the page.

use js_sys::Reflect;
use leptos::prelude::window;

/// Whether by a reload, Back or Forward, and not by a link or a typed address.
pub(crate) fn is_return() -> bool {
    let kind = window().performance().and_then(|performance| {
        let navigation = performance.get_entries_by_type("navigation").get(0);
        Reflect::get(&navigation, &"type".into()).ok()?.as_string()
    });
    kind.is_some_and(|kind| kind == "reload" || kind == "back_forward")
}
