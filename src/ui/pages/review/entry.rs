//! Typing moves, or a position for the analysis board.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::shown::Shown;
use crate::{
    base::text,
    calculator::typed::FieldMessage,
    chess::{game::fen, pgn},
    ui::{state::app, widgets::field::TextField},
};

#[component]
pub(super) fn MoveEntry(shown: Shown) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let message = RwSignal::new(None);
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        let review = shown.get_value();
        let position = review.viewer.cursor.read().position();
        match pgn::typed::read_moves(&position, &text.get_untracked()) {
            Ok(moves) => {
                app().review.enter_moves(&review, &moves);
                text.set(String::new());
            }
            Err(written) => message.set(Some(FieldMessage::refusal(
                &text::analysis::not_a_move(written),
                false,
            ))),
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
                label=text::analysis::type_a_move()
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
pub(super) fn FenEntry() -> impl IntoView {
    let value = Signal::derive(move || match app().board.typed_fen.get() {
        Some(typed) => typed.text,
        None => fen::write(&app().review.board.read().viewer.cursor.read().position()),
    });
    let message = Signal::derive(move || {
        let why = app().board.typed_fen.get()?.error?.message();
        Some(FieldMessage::refusal(&why, false))
    });
    view! {
        <section class="card fen-entry" aria-label=text::analysis::position()>
            <TextField
                id="analysis-fen".to_owned()
                name="fen"
                label=text::analysis::fen()
                aside=text::analysis::fen_hint().into_any()
                value
                on_input=move |text| app().board.type_fen(text)
                message
            />
        </section>
    }
}
