//! Going on from the position by typing or against the engine, and typing one for the analysis board.

use leptos::prelude::*;
use shakmaty::Move;

use super::shown::Shown;
use crate::{
    app::page::Page,
    base::text,
    calculator::typed::FieldMessage,
    chess::game::fen,
    ui::{
        state::app,
        widgets::{field::TextField, move_field::MoveField},
    },
};

#[component]
pub(super) fn MoveEntry(shown: Shown) -> impl IntoView {
    let position = move || shown.get_value().viewer.cursor.read().position();
    let on_moves = move |moves: Vec<Move>| app().review.enter_moves(&shown.get_value(), &moves);
    let play = move || Page::play(position(), None).href();
    view! {
        <MoveField id="analysis-move" position on_moves />
        <a class="button play-from-here" href=play>{text::play::from_here()}</a>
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
