//! A calculator's card: the same frame around each one's own parts.

use super::{accuracy, classify, fields::id, impact};
use crate::{
    base::{
        markup::{Element, element},
        route::{Route, Tool},
        text,
    },
    browser::language,
    calculator::{carry, form::Form, questions::Question},
    ui::widgets::action::Action,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Placement {
    /// Not with the other two, on the home page.
    pub(super) is_alone: bool,
    pub(super) is_embedded: bool,
}

/// What the button of an action has to say for a while.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feedback {
    Copied,
    Loading,
    NotDownloaded,
}

pub(super) fn panel(
    form: &Form,
    other: &Route,
    placement: Placement,
    feedback: Option<(Action, Feedback)>,
) -> Element {
    let (calculator, is_in_full) = (form.calculator, !placement.is_embedded);
    let parts = match calculator.tool {
        Tool::Impact => impact::parts(form),
        Tool::Accuracy => accuracy::parts(form),
        _ => classify::parts(form, is_in_full),
    };
    let (title, href, card) = (
        calculator.tool.title(),
        form.inputs().href(),
        (calculator.card)(form.inputs()),
    );
    let heading = match placement.is_alone {
        true => element("h1", "").text(title),
        false => element("h2", "").child(element("a", "").attr("href", &href).text(title)),
    };
    let head = element("div", "")
        .child(heading.attr("id", &id(form, "title")))
        .child(element("p", "purpose").text((calculator.purpose)()));

    let button = |action, name, needs_result: bool| {
        let said = feedback
            .filter(|it| it.0 == action)
            .map_or("", |it| match it.1 {
                Feedback::Copied => text::widget::copied(),
                Feedback::Loading => text::shell::loading(),
                Feedback::NotDownloaded => "",
            });
        element("span", "copy")
            .child(
                Action::button(action, "button", name)
                    .flag("disabled", needs_result && card.is_none()),
            )
            .child(element("span", "").attr("role", "status").text(said))
    };
    let failure = |actions: &[Action]| {
        let has_failed =
            feedback.is_some_and(|it| it.1 == Feedback::NotDownloaded && actions.contains(&it.0));
        let retry = Action::Reload.button("button", text::shell::try_again());
        let notice = element("p", "notice problem")
            .attr("role", "alert")
            .text(text::shell::not_downloaded());
        has_failed.then(|| notice.text(" ").child(retry))
    };
    let move_tools = (calculator.tool != Tool::Accuracy).then(|| {
        let from_position = is_in_full.then(|| {
            button(
                Action::FromPosition,
                text::calculator::from_position(),
                false,
            )
        });
        element("div", "actions move-tools")
            .maybe(from_position)
            .child(carry_link(form.inputs(), other))
            .maybe(failure(&[Action::FromPosition]))
    });
    let inputs = element("div", "inputs").maybe(is_in_full.then(|| examples(form)));
    let inputs = parts
        .fields
        .into_iter()
        .fold(inputs, Element::child)
        .maybe(move_tools);

    let announcement = card
        .as_ref()
        .map(|it| text::calculator::result(&it.headline, it.title));
    let outcome = element("div", "outcome")
        .child(parts.result)
        .child(
            element("p", "visually-hidden")
                .attr("role", "status")
                .text(&announcement.unwrap_or_default()),
        )
        .child(parts.chart)
        .maybe(parts.source.map(|it| element("p", "purpose").text(&it)));
    let working = disclosure("disclosure working", parts.working_title, is_in_full);
    let body = element("form", "")
        .attr("name", calculator.name())
        // Or a browser would put back what was chosen before a reload, unknown to the form.
        .attr("autocomplete", "off")
        .attr_if(is_in_full, "aria-labelledby", &id(form, "title"))
        .child(inputs)
        .child(outcome)
        .child(parts.working.into_iter().fold(working, Element::child));

    let panel = element("div", "card calculator")
        .attr("data-tool", calculator.name())
        .child(head)
        .child(body);
    if placement.is_embedded {
        let link = element("a", "open-in-full")
            .attr("href", &language::carried(form.inputs().clone()).href())
            .attr("target", "_blank")
            .attr("rel", "noopener");
        return panel.child(link.text(text::calculator::open_in_full()));
    }
    let exports = element("div", "actions take-away")
        .child(button(
            Action::CopyLink,
            text::calculator::copy_link(),
            false,
        ))
        .child(button(
            Action::CopyResult,
            text::calculator::copy_result(),
            true,
        ))
        .child(Action::Reset.button("button", text::calculator::reset()))
        .child(button(
            Action::SaveImage,
            text::calculator::download_image(),
            true,
        ))
        .child(button(Action::Embed, text::calculator::embed(), false))
        .maybe(failure(&[Action::SaveImage, Action::Embed]));
    panel
        .child(exports)
        .child(questions(calculator.questions, placement.is_alone))
}

/// Without an address while an evaluation cannot be read.
fn carry_link(inputs: &Route, other: &Route) -> Element {
    let name = match other.tool {
        Tool::Impact => text::calculator::to_impact().to_owned(),
        _ => text::calculator::to_label(carry::mover(inputs)),
    };
    let link = element("a", "button").text(&name);
    match carry::carried(inputs, other.clone()) {
        Some(carried) => Action::Carry.on(link).attr("href", &carried.href()),
        None => link.attr("role", "link").attr("aria-disabled", "true"),
    }
}

fn examples(form: &Form) -> Element {
    let mut chips = element("div", "examples")
        .attr("role", "group")
        .attr("aria-label", text::calculator::examples());
    for example in form.calculator.examples {
        let is_shown = *form.inputs() == form.calculator.example(example);
        let chip = Action::Example
            .button("chip", (example.name)())
            .attr("data-subject", example.query);
        chips = chips.child(chip.attr_if(is_shown, "aria-current", "true"));
    }
    chips
}

fn disclosure(class: &str, title: &str, is_open: bool) -> Element {
    element("details", class)
        .flag("open", is_open)
        .child(element("summary", "").text(title))
}

fn questions(questions: &[Question], is_open: bool) -> Element {
    let mut list = element("dl", "");
    for (question, answer) in questions {
        list = list.child(
            element("div", "")
                .child(element("dt", "").text(question()))
                .child(element("dd", "").text(answer())),
        );
    }
    disclosure(
        "disclosure questions",
        text::calculator::questions(),
        is_open,
    )
    .child(list)
}
