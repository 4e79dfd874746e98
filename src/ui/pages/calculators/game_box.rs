//! The home page's box for a game. It hands whatever it is given to the review page.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use crate::{
    base::text,
    browser::{account, handover, listen::listen, pasting::Insertion},
};

pub(super) fn game_box() -> AnyView {
    let button = |id: &'static str, class: &'static str, name: String| {
        view! { <button type="button" id=id class=class>{name}</button> }.into_any()
    };
    let last_game = account::recall().map(|account| {
        let (site, name) = account.split_once('/').unwrap_or_default();
        button(
            "last-game",
            "button",
            text::opener::my_last_game(name, site),
        )
    });
    view! {
        <div class="game-box">
            <textarea
                id="game"
                name="game"
                rows="1"
                aria-label=text::opener::field()
                placeholder=text::opener::prompt()
                spellcheck="false"
                autocapitalize="off"
            ></textarea>
            {button("open-game", "button primary", text::opener::open().to_owned())}
            <label class="button file-button">
                <input type="file" id="game-file" name="game-file" multiple />
                {text::review::choose_file()}
            </label>
            {last_game}
        </div>
    }
    .into_any()
}

/// One listener serves the whole box: each kind of event in a view adds to the first download.
pub(crate) fn listen_to_box() {
    for kind in ["input", "keydown", "drop", "change", "click"] {
        let mut length = 0;
        listen(&document(), kind, move |event| {
            handle(kind, &event, &mut length)
        });
    }
}

fn handle(kind: &str, event: &Event, length: &mut usize) {
    let get = |of: &JsValue, name: &str| Reflect::get(of, &name.into()).unwrap_or_default();
    let typed = || {
        let field = JsValue::from(document().get_element_by_id("game"));
        get(&field, "value").as_string().unwrap_or_default()
    };
    let give_files = |holder: &JsValue| {
        let files = get(holder, "files");
        if get(&files, "length").is_truthy() {
            event.prevent_default();
            handover::give_files(files.unchecked_ref());
        }
    };
    let target = get(event, "target");
    match (kind, &*get(&target, "id").as_string().unwrap_or_default()) {
        ("input", "game") => {
            let text = typed();
            match Insertion::of(event, std::mem::replace(length, text.len()), text.len()) {
                Insertion::Typed => {}
                insertion => {
                    *length = 0;
                    handover::give_text(&text, insertion);
                }
            }
        }
        ("keydown", "game")
            if get(event, "key") == "Enter" && get(event, "shiftKey").is_falsy() =>
        {
            event.prevent_default();
            handover::give_text(&typed(), Insertion::Typed);
        }
        ("click", "open-game") => handover::give_text(&typed(), Insertion::Typed),
        ("click", "last-game") => handover::ask_for_last_game(),
        ("drop", "game") => give_files(&get(event, "dataTransfer")),
        ("change", "game-file") => give_files(&target),
        _ => {}
    }
}
