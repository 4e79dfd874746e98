//! Files and text that are dropped or pasted on a page as a whole.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event};

use super::game::keys::is_for_a_field;
use crate::browser::{files::Transferred, listen::listen, pasting::Insertion};

/// Takes a drop or a paste anywhere on the page. Tells whether something is being dragged over it.
pub(crate) fn take_drops(is_shown: Memo<bool>, give: fn(Transferred, Insertion)) -> RwSignal<bool> {
    let is_near = RwSignal::new(false);
    let take = move |event: &Event, handed: Option<Transferred>, insertion| {
        match handed {
            _ if !is_shown.get_untracked() => return,
            Some(Transferred::Text(_)) if is_for_a_field(event) => return,
            Some(handed) => give(handed, insertion),
            None => return,
        }
        event.prevent_default();
    };
    // A link or a selection that is dragged within the page is not being given to it.
    let is_from_page = StoredValue::new(false);
    listen(&window(), "dragstart", move |_| {
        is_from_page.set_value(true)
    });
    listen(&window(), "dragend", move |_| is_from_page.set_value(false));
    listen(&window(), "dragover", move |event| {
        if is_shown.get_untracked() && !is_from_page.get_value() {
            event.prevent_default();
            is_near.set(true);
        }
    });
    listen(&window(), "dragleave", move |_| is_near.set(false));
    listen(&window(), "drop", move |event| {
        is_near.set(false);
        let transfer = event.dyn_ref().and_then(DragEvent::data_transfer);
        let transfer = transfer.filter(|_| !is_from_page.get_value());
        take(
            &event,
            transfer.as_ref().and_then(Transferred::over),
            Insertion::Dropped,
        );
    });
    listen(&window(), "paste", move |event| {
        let transfer = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        take(
            &event,
            transfer.as_ref().and_then(Transferred::over),
            Insertion::Pasted,
        );
    });
    is_near
}
