//! The weighted accuracy calculator's own parts.

use super::{
    fields::{TextField, control, is_refused, key, message, select, sides},
    result::{Parts, badge, meaning, output, standing, table},
};
use crate::{
    base::{
        markup::{Element, chart, element},
        score::{
            label::{Label, LabelStyle, Special},
            weighted::{Category, Class},
        },
        text,
    },
    calculator::{
        accuracy::{
            self,
            report::{self, RATING, REPORT, Report, SPEED, TOTAL},
        },
        form::{Form, PASTED, PASTED_SIDE},
    },
    ui::widgets::action::Action,
};

pub(super) fn parts(form: &Form) -> Parts {
    let inputs = form.inputs();
    let report = Report::of(inputs);
    Parts {
        fields: vec![
            source(form, report),
            counts(form, report),
            total_and_rating(form, report),
        ],
        result: result(form, report),
        chart: chart(&accuracy::chart(inputs)),
        source: Some(accuracy::source(inputs)),
        working_title: text::calculator::working(),
        working: vec![table(accuracy::working(accuracy::read(inputs)))],
    }
}

fn source(form: &Form, report: Report) -> Element {
    let reports = Report::ALL.map(|it| (it.key(), it.name()));
    let pasted = control("textarea", form, PASTED, form.text(PASTED))
        .attr("rows", "1")
        .attr("aria-label", text::accuracy::paste())
        .attr("placeholder", text::accuracy::paste())
        .attr("spellcheck", "false");
    let radio = |value: &str| {
        element("input", "")
            .attr("name", PASTED_SIDE)
            .attr("value", value)
    };
    element("div", "pair source")
        .child(select(
            REPORT,
            text::accuracy::report(),
            &reports,
            report.key(),
        ))
        .child(
            element("div", "field")
                .child(pasted)
                .child(message(form, PASTED)),
        )
        .child(
            sides(text::accuracy::whose_counts(), form.pasted_side(), &radio)
                .flag("hidden", form.pasted_side().is_none()),
        )
}

fn counts(form: &Form, report: Report) -> Element {
    let field = |style: LabelStyle, label| {
        let name = style.key;
        let is_estimated = report == Report::Lichess && report::is_estimated(name);
        let keys = [
            key(Action::Fewer, name, "−", &text::accuracy::one_fewer(name)),
            key(Action::More, name, "+", &text::accuracy::one_more(name)),
        ];
        let keys = keys.map(|it| it.flag("disabled", is_estimated)).into();
        let field = TextField::new(
            name,
            label,
            if is_estimated {
                text::accuracy::estimated()
            } else {
                ""
            },
            "numeric",
        );
        let field = TextField {
            keys,
            badge: Some(badge(style)),
            ..field
        };
        element(
            "div",
            if is_estimated {
                "count is-estimated"
            } else {
                "count"
            },
        )
        .child(field.draw(form))
    };
    let count = |label: Label| match report {
        Report::SixCounts => field(label.style(), Category::of(label).name),
        _ => field(label.style(), label.style().name),
    };
    // Each keeps its place, so that no other field is drawn anew when the report changes.
    let extra = |special: Special| match report {
        Report::Chesscom => field(special.style(), special.style().name),
        _ => element("div", "").flag("hidden", true),
    };
    // In the order of Chess.com's report.
    element("div", "pair")
        .child(extra(Special::Brilliant))
        .child(extra(Special::Great))
        .child(extra(Special::Book))
        .child(count(Label::Best))
        .child(count(Label::Excellent))
        .child(count(Label::Good))
        .child(count(Label::Inaccuracy))
        .child(count(Label::Mistake))
        .child(extra(Special::Miss))
        .child(count(Label::Blunder))
}

fn total_and_rating(form: &Form, report: Report) -> Element {
    let inputs = form.inputs();
    let follows = inputs.get(TOTAL).is_none() && report != Report::Lichess;
    let aside = if follows {
        text::accuracy::total_follows()
    } else {
        ""
    };
    let total = TextField {
        value: report::sum(inputs)
            .filter(|_| follows)
            .map(|it| it.to_string()),
        ..TextField::new(TOTAL, text::accuracy::total_moves(), aside, "numeric")
    };
    let speeds = [
        ("", text::accuracy::rapid()),
        ("blitz", text::accuracy::blitz()),
    ];
    let speed = select(
        SPEED,
        text::accuracy::speed(),
        &speeds,
        speeds[usize::from(report::is_blitz(inputs))].0,
    );
    let rating = TextField {
        keys: vec![speed],
        ..TextField::new(
            RATING,
            text::impact::rating(),
            text::accuracy::rating_optional(),
            "numeric",
        )
    };
    element("div", "pair")
        .child(total.draw(form))
        .child(rating.draw(form))
}

fn result(form: &Form, report: Report) -> Element {
    let inputs = form.inputs();
    let percent = accuracy::read(inputs).and_then(|it| it.accuracy());
    let note = match report {
        Report::Lichess => text::accuracy::an_estimate(),
        _ => text::accuracy::own_scale(),
    };
    let verdict = element("div", "verdict")
        .child(output(
            "class",
            percent.map(|it| Class::of(it).name().to_owned()),
        ))
        .child(
            element("small", "")
                .flag("hidden", percent.is_none())
                .text(note),
        );
    let figure =
        element("div", "figure").child(output("accuracy", percent.map(|it| text::percent(&it))));
    let beside = inputs.get(RATING).map(|_| {
        let percentile = output(
            "percentile",
            accuracy::percentile(inputs).map(|it| it.to_string()),
        );
        element("div", "beside")
            .child(element("b", "").child(percentile))
            .child(element("span", "").text(text::norms::percentile()))
    });
    element("div", "result")
        .child(element("div", "headline").child(figure).maybe(beside))
        .child(verdict)
        .child(meaning(form, &|inputs| {
            accuracy::read(inputs).map(accuracy::advice)
        }))
        .child(standing(form, &accuracy::standing))
        .child(remedies(form, report))
}

/// For a total that is not the sum. They lie over the result's words, so that nothing moves.
fn remedies(form: &Form, report: Report) -> Element {
    let inputs = form.inputs();
    let estimate = report::unmarked(inputs).map(|count| {
        Action::Estimate.button(
            "button primary",
            &text::accuracy::fill_in(count, report::has_unmarked(inputs)),
        )
    });
    let use_sum = report::sum(inputs)
        .map(|sum| Action::UseSum.button("button", &text::accuracy::use_sum_of(sum.to_string())));
    element("div", "remedies")
        .flag(
            "hidden",
            report == Report::Lichess || !is_refused(form, TOTAL),
        )
        .maybe(estimate)
        .maybe(use_sum)
}
