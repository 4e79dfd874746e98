//! A calculator's inputs, each with its label and its message.

use shakmaty::Color;

use crate::{
    base::{
        markup::{Element, element},
        score::side_name,
        text,
    },
    calculator::{form::Form, typed::Tone},
    ui::widgets::action::Action,
};

pub(super) fn id(form: &Form, name: &str) -> String {
    format!("{}-{name}", form.calculator.name())
}

pub(super) fn is_refused(form: &Form, name: &str) -> bool {
    form.message(name).is_some_and(|it| it.tone != Tone::Hint)
}

/// Named, and tied to its message.
pub(super) fn control(tag: &'static str, form: &Form, name: &str, value: &str) -> Element {
    element(tag, "")
        .attr("name", name)
        .attr("value", value)
        .attr("aria-describedby", &format!("{}-message", id(form, name)))
        .attr_if(is_refused(form, name), "aria-invalid", "true")
}

/// Always in the page, so that a screen reader hears it change.
pub(super) fn message(form: &Form, name: &str) -> Element {
    element(
        "p",
        if is_refused(form, name) {
            "message refusal"
        } else {
            "message"
        },
    )
    .attr("id", &format!("{}-message", id(form, name)))
    .attr("aria-live", "polite")
    .text(&form.message(name).map(|it| it.text).unwrap_or_default())
}

pub(super) struct TextField<'a> {
    pub(super) name: &'a str,
    pub(super) label: &'a str,
    /// A few words after the label.
    pub(super) aside: &'a str,
    /// The phone keyboard to ask for. Only "text" has a minus and a colon on every phone.
    pub(super) keyboard: &'a str,
    /// Where it is not what was typed.
    pub(super) value: Option<String>,
    pub(super) badge: Option<Element>,
    /// Controls beside the input.
    pub(super) keys: Vec<Element>,
}

impl<'a> TextField<'a> {
    pub(super) fn new(name: &'a str, label: &'a str, aside: &'a str, keyboard: &'a str) -> Self {
        Self {
            name,
            label,
            aside,
            keyboard,
            value: None,
            badge: None,
            keys: Vec::new(),
        }
    }

    pub(super) fn draw(self, form: &Form) -> Element {
        let id = id(form, self.name);
        let label = element("label", "")
            .attr("for", &id)
            .maybe(self.badge)
            .text(self.label)
            .text(" ");
        let input = control(
            "input",
            form,
            self.name,
            self.value.as_deref().unwrap_or(form.text(self.name)),
        )
        .attr("id", &id)
        .attr("type", "text")
        .attr("inputmode", self.keyboard)
        .attr("autocomplete", "off")
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false");
        element("div", "field")
            .child(label.child(element("small", "").text(self.aside)))
            .child(
                self.keys
                    .into_iter()
                    .fold(element("div", "entry").child(input), Element::child),
            )
            .child(message(form, self.name))
    }
}

/// A button beside the field `name`.
pub(super) fn key(action: Action, name: &str, face: &str, spoken: &str) -> Element {
    action
        .button("key", face)
        .attr("aria-label", spoken)
        .attr("data-subject", name)
}

/// The evaluations before and after, which take `view`.
pub(super) fn evaluations(form: &Form, view: &str) -> Element {
    let field = |name, label, flip| {
        let keys = vec![key(Action::FlipSign, name, "±", flip)];
        TextField {
            keys,
            ..TextField::new(name, label, view, "text")
        }
        .draw(form)
    };
    element("div", "pair two-line")
        .child(field(
            "before",
            text::calculator::evaluation_before(),
            text::calculator::flip_before(),
        ))
        .child(field(
            "after",
            text::calculator::evaluation_after(),
            text::calculator::flip_after(),
        ))
}

/// A radio button for each side. `radio` draws its input from its value.
pub(super) fn sides(
    legend: &str,
    chosen: Option<Color>,
    radio: &dyn Fn(&str) -> Element,
) -> Element {
    let mut choices = element("fieldset", "segments").child(element("legend", "").text(legend));
    for side in Color::ALL {
        let input = radio(&side.to_string())
            .attr("type", "radio")
            .flag("checked", chosen == Some(side));
        choices = choices.child(element("label", "").child(input).text(side_name(side)));
    }
    choices
}

/// Each option is its value and its name.
pub(super) fn select(name: &str, label: &str, options: &[(&str, &str)], chosen: &str) -> Element {
    let mut select = element("select", "")
        .attr("name", name)
        .attr("aria-label", label)
        .attr("value", chosen);
    for &(value, name) in options {
        select = select.child(
            element("option", "")
                .attr("value", value)
                .flag("selected", value == chosen)
                .text(name),
        );
    }
    select
}
