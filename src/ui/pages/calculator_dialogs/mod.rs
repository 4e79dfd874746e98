//! What the calculators leave to the heavy binary: a picture, the embed dialog and "From a position".

mod from_position;

use leptos::prelude::*;

use self::from_position::FromPosition;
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
    Notice::SaveImage.hear(Box::new(|inputs| _ = save_image(&inputs)));
    let height =
        Signal::derive(move || Calculator::of(inputs.read().tool).map_or(0, |it| it.frame_height));
    let fill_in = move |scored: Route| {
        carry::carried(&scored, inputs.get_untracked()).inspect(|it| Notice::MoveScored.send(it));
    };
    view! {
        <Dialog title=text::calculator::embed_title() is_open=is_embedding>
            <EmbedOptions route=inputs height />
        </Dialog>
        <Dialog title=text::calculator::from_position() is_open=is_scoring>
            <FromPosition on_done=fill_in />
        </Dialog>
    }
}

fn save_image(inputs: &Route) -> Option<()> {
    let calculator = Calculator::of(inputs.tool)?;
    let canvas = picture::paint(&(calculator.card)(inputs)?)?;
    picture::save_png(format!("blunderscope-{}.png", calculator.name()), &canvas);
    Some(())
}
