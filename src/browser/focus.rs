//! The keyboard's focus.

use leptos::prelude::document;

/// Whether nothing has it, as when its element has left the page.
pub(crate) fn is_dropped() -> bool {
    document().active_element() == document().body().map(Into::into)
}
