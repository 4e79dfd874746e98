//! The home page, and each calculator's own.

mod accuracy;
mod classify;
mod form;
mod impact;
mod panel;
mod result;
mod take_away;

use leptos::prelude::*;

use self::{
    form::Form,
    panel::{Panel, Setting},
};
use crate::{
    browser::{address, session},
    calculator::Calculator,
    route::Route,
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
    let setting = if is_embed {
        Setting::EmbeddedTogether
    } else {
        Setting::Together
    };
    view! {
        <div class="intro">
            <h1>"How bad was that move?"</h1>
            <p class="muted">
                "Type in the numbers, or "<a href="./?tool=review">"review a game"</a>
                " to have them filled in."
            </p>
        </div>
        <div class="calculators">{forms.0.map(|form| view! { <Panel form setting /> })}</div>
    }
}

/// One calculator, whose address follows its inputs.
#[component]
pub(crate) fn CalculatorPage(calculator: &'static Calculator, route: Route) -> impl IntoView {
    let form = Form::new(calculator, &route);
    Effect::watch(
        move || form.inputs.get(),
        |inputs, _, _| address::replace(inputs),
        false,
    );
    let setting = if route.is_embed() {
        Setting::Embedded
    } else {
        Setting::Alone
    };
    view! { <div class="calculator-page"><Panel form setting /></div> }
}
