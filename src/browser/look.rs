//! The colours of the page, from the choices that `src/js/boot.js` notes on its root.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::listen::listen;
use crate::base::{
    look::{Look, board::BoardColours},
    score::label::Rgb,
};

pub(super) fn noted(attribute: &str) -> String {
    let root = document().document_element();
    root.and_then(|it| it.get_attribute(attribute))
        .unwrap_or_default()
}

pub(crate) fn current() -> Look {
    Look {
        is_dark: noted("data-theme") == "dark",
        background: Rgb::read(&noted("data-background")),
        accent: Rgb::read(&noted("data-accent")),
        board: BoardColours::from_key(&noted("data-board")),
    }
}

pub(crate) fn follow() {
    apply();
    listen(&window(), "lookchange", |_| _ = apply());
}

fn apply() -> Option<()> {
    let style = document()
        .document_element()?
        .unchecked_into::<HtmlElement>()
        .style();
    for (name, colour) in current().properties() {
        _ = style.set_property(name, &colour.map(Rgb::css).unwrap_or_default());
    }
    Some(())
}
