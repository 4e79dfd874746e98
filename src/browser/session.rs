//! Text that outlives a reload of this tab, where the browser allows it. An embed keeps none.

use leptos::prelude::window;
use web_sys::Storage;

use super::history;

fn storage() -> Option<Storage> {
    if history::current().is_embed() {
        return None;
    }
    window().session_storage().ok()?
}

fn key(name: &str) -> String {
    format!("blunderscope.{name}")
}

pub(crate) fn keep(name: &str, text: &str) {
    // What was kept before must not pass for this.
    if storage().is_some_and(|storage| storage.set_item(&key(name), text).is_err()) {
        forget(name);
    }
}

pub(crate) fn recall(name: &str) -> Option<String> {
    storage()?.get_item(&key(name)).ok()?
}

pub(crate) fn forget(name: &str) {
    _ = storage().map(|storage| storage.remove_item(&key(name)));
}
