//! What the calculators leave to the heavy binary: a picture, the embed dialog and "From a position".

mod from_position;

use leptos::prelude::*;

use self::from_position::FromPosition;
use super::dialogs::dialogs;
use crate::{
    base::{route::Route, text},
    browser::{history, notice::Notice, picture},
    calculator::{Calculator, carry},
    ui::widgets::{dialog::Dialog, embed_options::EmbedOptions},
};

#[component]
pub(crate) fn CalculatorDialogs() -> impl IntoView {
    let inputs = RwSignal::new(Route::default());
    let [is_embedding, is_scoring] = [Notice::Embed, Notice::ScoreMove].map(|notice| {
        let is_open = RwSignal::new(false);
        notice.hear(Box::new(move |asked| {
            inputs.set(asked);
            is_open.set(true);
        }));
        history::watch(move |_| is_open.set(false));
        is_open
    });
    let has_no_image = RwSignal::new(false);
    Notice::SaveImage.hear(Box::new(move |inputs| {
        dialogs().with(move |loaded| match loaded {
            Some(it) => _ = (it.save_calculator_image)(&inputs),
            None => has_no_image.set(true),
        });
    }));
    view! {
        <Dialog title=text::calculator::embed_title() is_open=is_embedding>
            {dialogs().view(move |it| (it.calculator_embed)(inputs))}
        </Dialog>
        <Dialog title=text::calculator::from_position() is_open=is_scoring>
            {dialogs().view(move |it| (it.from_position)(inputs))}
        </Dialog>
        <Dialog title=text::calculator::download_image() is_open=has_no_image>
            <p role="alert">{text::shell::not_downloaded()}</p>
        </Dialog>
    }
}

pub(crate) fn embed_options(inputs: RwSignal<Route>) -> AnyView {
    let height =
        Signal::derive(move || Calculator::of(inputs.read().tool).map_or(0, |it| it.frame_height));
    view! { <EmbedOptions route=inputs height /> }.into_any()
}

pub(crate) fn from_position(inputs: RwSignal<Route>) -> AnyView {
    let fill_in = move |scored: Route| {
        carry::carried(&scored, inputs.get_untracked()).inspect(|it| Notice::MoveScored.send(it));
    };
    view! { <FromPosition on_done=fill_in /> }.into_any()
}

pub(crate) fn save_image(inputs: &Route) -> Option<()> {
    let calculator = Calculator::of(inputs.tool)?;
    let canvas = picture::paint(&(calculator.card)(inputs)?)?;
    picture::save_png(format!("blunderscope-{}.png", calculator.name()), &canvas);
    Some(())
}
