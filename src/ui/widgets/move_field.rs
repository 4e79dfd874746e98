//! A field for typing moves beside a board.

use leptos::prelude::*;
use shakmaty::{Chess, Move};
use web_sys::SubmitEvent;

use super::field::TextField;
use crate::{
    base::text::{self, notation},
    calculator::typed::FieldMessage,
    chess::pgn,
};

#[component]
pub(crate) fn MoveField(
    id: &'static str,
    #[prop(into)] position: Callback<(), Chess>,
    #[prop(into)] on_moves: Callback<Vec<Move>>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let message = RwSignal::new(None);
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        match pgn::typed::read_moves(&position.run(()), &text.get_untracked()) {
            Ok(moves) => {
                on_moves.run(moves);
                text.set(String::new());
            }
            Err(written) => message.set(Some(FieldMessage::refusal(
                &text::analysis::not_a_move(
                    notation::shown(&"Nf3"),
                    notation::shown(&"e8=Q"),
                    written,
                ),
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
                id=id.to_owned()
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
