//! The home page's box for a game. It hands whatever it is given to the review page.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlInputElement, KeyboardEvent};

use crate::{
    base::text,
    browser::{account, handover},
    ui::widgets::pasting::Insertion,
};

pub(super) fn game_box() -> AnyView {
    let typed = StoredValue::new(String::new());
    let on_input = move |event: Event| {
        let text = event_target_value(&event);
        let before = typed.read_value().len();
        match Insertion::of(&event, before, text.len()) {
            Insertion::Typed => typed.set_value(text),
            insertion => handover::give_text(&text, insertion == Insertion::Pasted),
        }
    };
    let open = move || handover::give_text(&typed.get_value(), true);
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() {
            event.prevent_default();
            open();
        }
    };
    let on_drop = |event: DragEvent| {
        if let Some(files) = event
            .data_transfer()
            .and_then(|it| it.files())
            .filter(|it| it.length() > 0)
        {
            event.prevent_default();
            handover::give_files(&files);
        }
    };
    let on_files = |event: Event| {
        let input = event
            .target()
            .map(JsCast::unchecked_into::<HtmlInputElement>);
        input
            .and_then(|it| it.files())
            .inspect(handover::give_files);
    };
    view! {
        <div class="game-box">
            <textarea
                name="game"
                rows="1"
                aria-label=text::opener::field()
                placeholder=text::opener::prompt()
                spellcheck="false"
                autocapitalize="off"
                on:input=on_input
                on:keydown=on_key
                on:drop=on_drop
            ></textarea>
            <button type="button" class="button primary" on:click=move |_| open()>{text::opener::open()}</button>
            <label class="button file-button">
                <input type="file" name="game-file" multiple on:change=on_files />
                {text::review::choose_file()}
            </label>
            {account::recall().map(|account| last_game(&account))}
        </div>
    }
    .into_any()
}

fn last_game(account: &str) -> AnyView {
    let (site, name) = account.split_once('/').unwrap_or_default();
    let name = text::opener::my_last_game(name, site);
    view! { <button type="button" class="button" on:click=|_| handover::ask_for_last_game()>{name}</button> }.into_any()
}
