//! The parts that a result is shown with. None changes size while an input is half typed.

use crate::{
    base::{
        markup::{Element, element},
        route::Route,
        score::label::{Label, LabelStyle, Special},
        text,
    },
    calculator::{NO_FIGURE, TextTable, form::Form},
};

/// What differs from one calculator to the next.
pub(super) struct Parts {
    pub(super) fields: Vec<Element>,
    pub(super) result: Element,
    pub(super) chart: Element,
    /// Whose games the result is compared with.
    pub(super) source: Option<String>,
    pub(super) working_title: &'static str,
    pub(super) working: Vec<Element>,
}

/// `figure` exists only while the inputs are valid.
pub(super) fn shown(tag: &'static str, figure: Option<String>) -> Element {
    element(tag, "").text(figure.as_deref().unwrap_or(NO_FIGURE))
}

/// The panel announces the whole result in a sentence, so each figure keeps quiet.
pub(super) fn output(name: &str, figure: Option<String>) -> Element {
    shown("output", figure)
        .attr("name", name)
        .attr("aria-live", "off")
}

/// While the inputs give no text, it shows `meanwhile` in the room that the last text took.
pub(super) fn steady(
    form: &Form,
    write: &dyn Fn(&Route) -> Option<String>,
    meanwhile: &str,
) -> Element {
    let (text, ghost) = match write(form.inputs()) {
        Some(text) => (text, String::new()),
        None => (
            meanwhile.to_owned(),
            write(form.last_valid()).unwrap_or_default(),
        ),
    };
    element("span", "steady")
        .attr("data-ghost", &ghost)
        .child(element("span", "").text(&text))
}

/// What the result means, in a sentence or two.
pub(super) fn meaning(form: &Form, write: &dyn Fn(&Route) -> Option<String>) -> Element {
    element("p", "meaning").child(steady(form, write, text::calculator::waiting()))
}

/// How it stands among real games.
pub(super) fn standing(form: &Form, write: &dyn Fn(&Route) -> Option<String>) -> Element {
    element("p", "standing").child(steady(form, write, ""))
}

/// Screen readers pass over it, so put the label's name beside it.
pub(super) fn badge(style: LabelStyle) -> Element {
    element("span", "badge")
        .attr("aria-hidden", "true")
        .attr("data-glyph", style.glyph)
        .attr("data-colour", &style.colour.css())
}

/// The rules for `data-colour`, since the security policy allows no `style` attribute.
pub(crate) fn colour_rules() -> String {
    let specials = [
        Special::Brilliant,
        Special::Great,
        Special::Book,
        Special::Miss,
    ]
    .map(Special::style);
    let rule = |style: LabelStyle| {
        let (colour, ink) = (style.colour.css(), style.ink.css());
        format!("[data-colour='{colour}']{{background:{colour};color:{ink}}}")
    };
    Label::ALL
        .map(Label::style)
        .into_iter()
        .chain(specials)
        .map(rule)
        .collect()
}

pub(super) fn table(
    TextTable {
        caption,
        columns,
        rows,
    }: TextTable,
) -> Element {
    let (mut head, mut body) = (element("tr", ""), element("tbody", ""));
    for name in columns {
        head = head.child(element("th", "").attr("scope", "col").text(name));
    }
    for cells in rows {
        let mut row = element("tr", "");
        for (at, text) in cells.iter().enumerate() {
            let cell = if at == 0 {
                element("th", "").attr("scope", "row")
            } else {
                element("td", "")
            };
            row = row.child(cell.text(text));
        }
        body = body.child(row);
    }
    element("table", "")
        .child(element("caption", "").text(caption))
        .child(element("thead", "").child(head))
        .child(body)
}
