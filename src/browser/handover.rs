//! What the home page's box was given, on its way to the heavy binary. It never goes by the address,
//! so that no link can start a request.

use js_sys::{Array, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, FileList};

use super::{history, pasting::Insertion};
use crate::base::route::{Route, Tool};

const PROPERTY: &str = "handedOver";

pub(crate) enum HandedOver {
    Pasted(String),
    /// It was typed, and its button or Enter was pressed.
    Entered(String),
    Dropped(String),
    Files(Vec<File>),
    LastGame,
}

pub(crate) fn give_text(text: &str, insertion: Insertion) {
    give(&Array::of2(&text.into(), &(insertion as u8).into()));
}

pub(crate) fn give_files(files: &FileList) {
    give(&Array::from(files));
}

pub(crate) fn ask_for_last_game() {
    give(&Array::new());
}

fn give(values: &Array) {
    _ = Reflect::set(&window(), &PROPERTY.into(), values);
    history::push(&Route::to(Tool::Review));
}

pub(crate) fn take() -> Option<HandedOver> {
    let values: Array = Reflect::get(&window(), &PROPERTY.into())
        .ok()?
        .dyn_into()
        .ok()?;
    _ = Reflect::set(&window(), &PROPERTY.into(), &JsValue::UNDEFINED);
    Some(match values.get(0).as_string() {
        Some(text) if values.get(1) == Insertion::Pasted as u8 => HandedOver::Pasted(text),
        Some(text) if values.get(1) == Insertion::Typed as u8 => HandedOver::Entered(text),
        Some(text) => HandedOver::Dropped(text),
        None if values.length() == 0 => HandedOver::LastGame,
        None => HandedOver::Files(values.iter().map(File::unchecked_from_js).collect()),
    })
}
