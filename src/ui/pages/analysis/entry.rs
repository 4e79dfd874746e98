//! Typing on the analysis board: moves, or a position.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::signals::BoardSignals;
use crate::{
    base::text,
    calculator::typed::FieldMessage,
    chess::game::fen,
    ui::{state::app, widgets::field::TextField},
};

#[component]
pub(super) fn MoveEntry() -> impl IntoView {
    let text = RwSignal::new(String::new());
    let message = RwSignal::new(None);
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        let mut tried = app().board.line.get();
        if tried.play_written(&text.read_untracked()) {
            app().board.change(|old| *old = tried);
            text.set(String::new());
        } else {
            let why = text::analysis::not_a_move();
            message.set(Some(FieldMessage::refusal(why, false)));
        }
    };
    let on_input = move |typed| {
        text.set(typed);
        message.set(None);
    };
    let button =
        view! { <button type="submit" class="button">{text::analysis::play()}</button> }.into_any();
    view! {
        <form on:submit=play>
            <TextField
                id="analysis-move".to_owned()
                name="move"
                label=text::analysis::next_move()
                aside=text::analysis::or_several().into_any()
                value=text
                on_input
                message
                keys=button
            />
        </form>
    }
}

#[component]
pub(super) fn FenEntry(board: BoardSignals) -> impl IntoView {
    let value = Signal::derive(move || match app().board.typed_fen.get() {
        Some(typed) => typed.text,
        None => fen::write(&board.position.read()),
    });
    let message = Signal::derive(move || {
        let why = app().board.typed_fen.get()?.error?.message();
        Some(FieldMessage::refusal(&why, false))
    });
    view! {
        <TextField
            id="analysis-fen".to_owned()
            name="fen"
            label=text::analysis::fen()
            aside=text::analysis::fen_hint().into_any()
            value
            on_input=move |text| app().board.type_fen(text)
            message
        />
    }
}
