//! What each binary does first.

use leptos::prelude::document;

use crate::browser::{frame, history, language, look, offline};

/// Once the light or the framed binary has drawn the page.
pub(crate) fn take_over_page() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    look::follow();
    history::follow_links();
    offline::answer_worker();
    if history::current().is_embed() {
        frame::report_height();
    }
}

/// Before any text is made.
pub(crate) fn begin() {
    language::adopt();
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
