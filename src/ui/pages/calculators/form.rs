//! A calculator's inputs, and the fields that edit them.

use leptos::prelude::*;

use crate::{
    base::{route::Route, text},
    calculator::{
        Calculator,
        typed::{self, FieldMessage},
    },
    ui::widgets::field::TextField,
};

#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(super) calculator: &'static Calculator,
    pub(super) inputs: RwSignal<Route>,
}

impl Form {
    pub(super) fn new(calculator: &'static Calculator, address: &Route) -> Self {
        Self {
            calculator,
            inputs: RwSignal::new((calculator.open)(address)),
        }
    }

    pub(super) fn id(self, name: &str) -> String {
        format!("{}-{name}", self.calculator.name())
    }

    pub(super) fn text(self, name: &'static str) -> Signal<String> {
        // A memo, so that a keystroke leaves the other inputs alone.
        Memo::new(move |_| self.inputs.read().text(name).to_owned()).into()
    }

    pub(super) fn set(self, name: &str, text: &str) {
        self.inputs.write().set(name, text);
    }

    pub(super) fn setter(self, name: &'static str) -> Callback<String> {
        Callback::new(move |text: String| self.set(name, &text))
    }

    pub(super) fn change(self, change: impl FnOnce(Route) -> Route) {
        self.inputs.set(change(self.inputs.get_untracked()));
    }

    pub(super) fn message(self, name: &'static str) -> Signal<Option<FieldMessage>> {
        Signal::derive(move || (self.calculator.message)(&self.inputs.read(), name))
    }
}

/// A button beside an input. It leaves the focus, and so a phone's keyboard, where it is.
pub(super) fn key(face: &'static str, name: String, press: Box<dyn Fn()>) -> AnyView {
    view! {
        <button
            type="button"
            class="key"
            aria-label=name
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| press()
        >
            {face}
        </button>
    }
    .into_any()
}

/// The evaluations before and after, which take `view`.
pub(super) fn evaluations(form: Form, view: &'static str) -> AnyView {
    let field = |name: &'static str, label, flip_label: &str| {
        let value = form.text(name);
        let flip = Box::new(move || form.set(name, &typed::flip_sign(&value.get_untracked())));
        view! {
            <TextField
                id=form.id(name)
                name
                label
                aside=view.into_any()
                value
                on_input=form.setter(name)
                message=form.message(name)
                keys=key("±", flip_label.to_owned(), flip)
            />
        }
        .into_any()
    };
    let before = field(
        "before",
        text::calculator::evaluation_before(),
        text::calculator::flip_before(),
    );
    let after = field(
        "after",
        text::calculator::evaluation_after(),
        text::calculator::flip_after(),
    );
    view! { <div class="pair two-line">{before}{after}</div> }.into_any()
}
