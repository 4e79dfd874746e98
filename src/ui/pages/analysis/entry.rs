//! Typing on the analysis board: moves, or a position.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::analysis_board::Sandbox;
use crate::{calculator::typed::Remark, chess::game::fen, ui::widgets::field::TextField};

#[component]
pub(super) fn MoveEntry(sandbox: Sandbox) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let remark = RwSignal::new(None);
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        let mut trial = sandbox.trial.get_untracked();
        if trial.play_written(&text.read_untracked()) {
            sandbox.change(|old| *old = trial);
            text.set(String::new());
        } else {
            let why = "That is not one legal move here. Write it like Nf3, exd5, O-O or e8=Q.";
            remark.set(Some(Remark::refusal(why, false)));
        }
    };
    let on_input = move |typed| {
        text.set(typed);
        remark.set(None);
    };
    let button = view! { <button type="submit" class="button">"Play"</button> }.into_any();
    view! {
        <form on:submit=play>
            <TextField
                id="analysis-move".to_owned()
                name="move"
                label="Next move"
                aside="or several".into_any()
                value=text
                on_input
                remark
                keys=button
            />
        </form>
    }
}

#[component]
pub(super) fn FenEntry(sandbox: Sandbox) -> impl IntoView {
    let value = Signal::derive(move || match sandbox.typed_fen.get() {
        Some(typed) => typed.text,
        None => fen::write(&sandbox.position.read()),
    });
    let remark = Signal::derive(move || {
        let why = format!(
            "This position cannot be used: {}.",
            sandbox.typed_fen.get()?.error?
        );
        Some(Remark::refusal(&why, false))
    });
    view! {
        <TextField
            id="analysis-fen".to_owned()
            name="fen"
            label="FEN"
            aside="paste one to start from it".into_any()
            value
            on_input=move |text| sandbox.type_fen(text)
            remark
        />
    }
}
