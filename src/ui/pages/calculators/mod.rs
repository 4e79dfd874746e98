//! The home page, and each calculator's own.

mod exports;
mod parts;

mod accuracy;
mod classify;
mod form;
mod game_box;
mod impact;
mod panel;
mod result;

use leptos::{prelude::*, task::spawn_local};

pub(crate) use self::game_box::listen_to_box;
use self::{
    form::Form,
    panel::{Panel, Placement},
};
use crate::{
    base::{
        route::{Route, Tool},
        text,
    },
    browser::{history, session, task},
    calculator::Calculator,
    ui::widgets::{live, sentence},
};

const KEPT: &str = "calculators";

/// What is typed on the home page, whose address does not carry it.
#[derive(Clone, Copy)]
pub(crate) struct HomeForms([Form; 3]);

impl HomeForms {
    /// The examples, or what [`Self::keep`] left before a reload.
    pub(crate) fn new() -> Self {
        let kept = session::recall(KEPT).unwrap_or_default();
        session::forget(KEPT);
        let mut kept = kept.lines().map(Route::parse);
        Self(
            Calculator::ALL
                .map(|calculator| Form::new(calculator, &kept.next().unwrap_or_default())),
        )
    }

    pub(crate) fn keep(self) {
        session::keep(
            KEPT,
            &self
                .0
                .map(|form| form.inputs.read_untracked().href())
                .join("\n"),
        );
    }
}

#[component]
pub(crate) fn Home(forms: HomeForms, is_embed: bool) -> impl IntoView {
    let placement = if is_embed {
        Placement::EmbeddedTogether
    } else {
        Placement::Together
    };
    // One card at a time, so that a slow phone shows the first sooner and never freezes.
    let are_due = [(); 3].map(|()| RwSignal::new(false));
    spawn_local(async move {
        for is_due in are_due {
            task::yield_now().await;
            is_due.try_set(true);
            task::yield_now().await;
            // Asking for a size lays this card out now, and not together with the next.
            _ = document().body().map(|body| body.offset_height());
        }
    });
    let card = |(form, is_due): (Form, RwSignal<bool>)| {
        let panel = move || {
            is_due
                .get()
                .then(|| view! { <Panel form placement /> }.into_any())
        };
        view! { <div>{live::maybe(panel)}</div> }.into_any()
    };
    view! {
        <div class="intro">
            <h1>{text::calculator::heading()}</h1>
            <p class="muted">
                {sentence::linked(text::calculator::intro(), [Route::to(Tool::Review).href()])}
            </p>
            {(!is_embed).then(game_box::game_box)}
        </div>
        <div class="calculators">{forms.0.into_iter().zip(are_due).map(card).collect_view()}</div>
    }
}

/// One calculator, whose address follows its inputs.
#[component]
pub(crate) fn CalculatorPage(calculator: &'static Calculator, route: Route) -> impl IntoView {
    let form = Form::new(calculator, &route);
    let mut is_as_opened = true;
    live::effect(move || {
        let inputs = form.inputs.get();
        if !std::mem::take(&mut is_as_opened) {
            history::replace(&inputs);
        }
    });
    let placement = if route.is_embed() {
        Placement::Embedded
    } else {
        Placement::Alone
    };
    view! { <div class="calculator-page"><Panel form placement /></div> }
}
