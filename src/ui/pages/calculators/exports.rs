//! The buttons under a calculator: a link, text, a picture, an embed, and a fresh start.

use leptos::prelude::*;

use super::form::Form;
use crate::{
    base::{chart::Chart, text},
    browser::{history, picture},
    ui::widgets::{copy_button::CopyButton, dialog::Dialog, embed_options::EmbedOptions},
};

#[component]
pub(super) fn CalculatorExports(form: Form) -> impl IntoView {
    let Form { calculator, inputs } = form;
    let card = move || (calculator.card)(&inputs.read_untracked());
    let has_no_result = Signal::derive(move || (calculator.card)(&inputs.read()).is_none());
    let link = move || history::absolute(&inputs.read_untracked());
    let text = move || {
        card()
            .map(|card| format!("{}\n{}", card.description(), link()))
            .unwrap_or_default()
    };
    let save_image = move |_| {
        if let Some(canvas) = card().and_then(|card| picture::paint(&card)) {
            picture::save_png(format!("blunderscope-{}.png", calculator.name()), &canvas);
        }
    };
    let is_embedding = RwSignal::new(false);
    view! {
        <div class="actions take-away">
            <CopyButton label=text::calculator::copy_link() text=link />
            <CopyButton label=text::calculator::copy_result() text disabled=has_no_result />
            <button type="button" class="button" on:click=move |_| inputs.set(calculator.start())>{text::calculator::reset()}</button>
            <button type="button" class="button" disabled=move || has_no_result.get() on:click=save_image>
                {text::calculator::download_image()}
            </button>
            <button type="button" class="button" on:click=move |_| is_embedding.set(true)>{text::calculator::embed()}</button>
        </div>
        <Dialog title=text::calculator::embed_title() is_open=is_embedding>
            <EmbedOptions route=inputs height=calculator.frame_height />
        </Dialog>
    }
}
