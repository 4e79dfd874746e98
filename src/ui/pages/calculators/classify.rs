//! The label calculator's own parts.

use super::{
    fields::{control, evaluations, message, sides},
    result::{Parts, badge, meaning, output, shown, table},
};
use crate::{
    base::{
        markup::{Element, chart, element},
        route::{Route, Tool},
        score::{
            rounded::Rounded,
            scale::{Scale, shown_loss},
            win::{Swing, win_percent},
        },
        text,
    },
    calculator::{
        classify::{self, Played},
        form::Form,
    },
};

pub(super) fn parts(form: &Form, has_examples: bool) -> Parts {
    let (inputs, played) = (form.inputs(), classify::read(form.inputs()));
    let side = sides(
        text::classify::side_that_moved(),
        classify::side(inputs),
        &|value| control("input", form, "side", value),
    );
    let tick = control("input", form, "top", "1")
        .attr("type", "checkbox")
        .flag("checked", classify::is_top_move(inputs) == Some(true));
    let top = element("label", "tick")
        .child(tick)
        .text(text::classify::was_top_move());
    let mut fields = vec![
        evaluations(form, text::classify::unit()),
        element("div", "field")
            .child(side)
            .child(message(form, "side")),
        element("div", "field")
            .child(top)
            .child(message(form, "top")),
    ];
    // It keeps its room, so typing moves nothing.
    fields.extend(has_examples.then(|| element("p", "position-link").maybe(position_link(form))));
    Parts {
        fields,
        result: result(form, played),
        chart: chart(&classify::chart(played)),
        source: None,
        working_title: text::classify::thresholds(),
        working: vec![table(classify::drops(played)), table(classify::bands())],
    }
}

/// While a classic is shown, a way to its position.
fn position_link(form: &Form) -> Option<Element> {
    let mut examples = form.calculator.examples.iter();
    let shown = examples.find(|example| *form.inputs() == form.calculator.example(example))?;
    let board = Route::to(Tool::Analysis).with("fen", shown.position?);
    Some(
        element("a", "")
            .attr("href", &board.href())
            .text(&text::classify::see_example((shown.name)())),
    )
}

fn result(form: &Form, played: Option<Played>) -> Element {
    let style = |scale| played.map(|it| it.label(scale).style());
    let label = |scale| style(scale).map(|it| it.name.to_owned());
    let tenths = |of: fn(Swing) -> f64| played.map(|it| Rounded::tenths(of(it.swing)).to_string());
    let stat = |title, badge, name, figure| {
        let value = element("dd", "").maybe(badge).child(output(name, figure));
        element("div", "")
            .child(element("dt", "").text(title))
            .child(value)
    };
    let verdict =
        |scale: Scale, name| stat(scale.name(), style(scale).map(badge), name, label(scale));
    let lost = played.map(|it| shown_loss(it.swing.points_lost()).to_string());
    let figures = element("dl", "stats")
        .child(stat(
            text::classify::win_before(),
            None,
            "win-before",
            tenths(|it| win_percent(it.before)),
        ))
        .child(stat(
            text::classify::win_after(),
            None,
            "win-after",
            tenths(|it| win_percent(it.after)),
        ))
        .child(stat(text::classify::points_lost(), None, "lost", lost))
        .child(stat(
            text::classify::move_accuracy(),
            None,
            "move-accuracy",
            tenths(Swing::move_accuracy),
        ));
    let scales = element("dl", "stats scales")
        .child(verdict(Scale::Plain, "label"))
        .child(verdict(Scale::Lichess, "label-lichess"))
        .child(verdict(Scale::Chesscom, "label-chesscom"));
    element("div", "result")
        .child(
            element("div", "figure word")
                .maybe(style(Scale::Plain).map(badge))
                .child(shown("span", label(Scale::Plain))),
        )
        .child(figures)
        .child(scales)
        .child(meaning(form, &|inputs| {
            classify::read(inputs).map(Played::meaning)
        }))
}
