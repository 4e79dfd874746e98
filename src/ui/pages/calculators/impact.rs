//! The blunder impact calculator's own parts.

use super::{
    fields::{TextField, evaluations},
    result::{Parts, meaning, output, shown, standing, steady},
};
use crate::{
    base::{
        markup::{Element, chart, element},
        score::{
            impact::{Impact, Stage},
            scale::shown_loss,
        },
        text,
    },
    calculator::{NO_FIGURE, chart::clock_curve::ClockCurve, form::Form, impact, typed},
};

pub(super) fn parts(form: &Form) -> Parts {
    let impact = impact::read(form.inputs());
    let field =
        |name, label, aside, keyboard| TextField::new(name, label, aside, keyboard).draw(form);
    let clock_and_rating = element("div", "pair")
        .child(field(
            "minutes",
            text::impact::time_left(),
            text::impact::minutes(),
            "text",
        ))
        .child(field(
            "rating",
            text::impact::rating(),
            text::impact::whose_rating(),
            "numeric",
        ));
    Parts {
        fields: vec![
            evaluations(form, text::impact::unit()),
            stage(form),
            clock_and_rating,
        ],
        result: result(form, impact),
        chart: chart(&ClockCurve(impact)),
        source: Some(text::norms::any_source().to_owned()),
        working_title: text::calculator::working(),
        working: vec![working(form, impact)],
    }
}

fn stage(form: &Form) -> Element {
    let stage = typed::stage(form.text("stage")).ok();
    let name = stage.map_or("", Stage::name);
    // The slider stays where it was while the field cannot be read.
    let position = stage.or(typed::stage(form.last_valid().text("stage")).ok());
    let slider = element("input", "")
        .attr("type", "range")
        .attr("min", "0")
        .attr("max", "1")
        .attr("step", "0.05")
        .attr("data-field", "stage")
        .attr("aria-label", text::impact::stage_slider())
        .attr("aria-valuetext", &format!("{}, {name}", form.text("stage")))
        .attr(
            "value",
            &impact::stage_field(position.map_or(0.0, Stage::get)),
        );
    let mut scale = element("div", "").attr("aria-hidden", "true");
    for phase in [
        text::words::opening(),
        text::words::middlegame(),
        text::words::endgame(),
    ] {
        scale = scale.child(element("span", "").text(phase));
    }
    element("div", "stage-field")
        .child(TextField::new("stage", text::impact::game_stage(), name, "decimal").draw(form))
        .child(element("div", "slider").child(slider).child(scale))
}

fn result(form: &Form, impact: Option<Impact>) -> Element {
    let colour = impact
        .map(|it| it.band().colour().css())
        .unwrap_or_default();
    let score = element("div", "")
        .child(
            element("div", "figure")
                .child(output("impact", impact.map(|it| it.shown().to_string()))),
        )
        .child(
            element("div", "verdict")
                .child(
                    element("span", "swatch")
                        .attr("data-colour", &colour)
                        .flag("hidden", impact.is_none()),
                )
                .child(output("band", impact.map(|it| it.band().name().to_owned()))),
        );
    let beside = element("div", "beside")
        .child(shown(
            "b",
            impact.map(|it| shown_loss(it.swing.points_lost()).to_string()),
        ))
        .child(element("span", "").text(text::impact::really_lost()))
        .child(shown("span", impact.map(|it| impact::chances(it.swing))));
    element("div", "result")
        .child(element("div", "headline").child(score).child(beside))
        .child(meaning(form, &|inputs| {
            impact::read(inputs).map(impact::meaning)
        }))
        .child(standing(form, &|inputs| {
            impact::read(inputs).map(impact::standing)
        }))
}

fn working(form: &Form, impact: Option<Impact>) -> Element {
    let mut steps = element("ol", "steps");
    for (step, name) in impact::step_names().into_iter().enumerate() {
        let sum = steady(
            form,
            &|inputs| Some(impact::step_sums(impact::read(inputs)?)[step].clone()),
            NO_FIGURE,
        );
        let reached = shown(
            "b",
            impact.map(|it| impact::step_results(it)[step].to_string()),
        );
        steps = steps.child(
            element("li", "")
                .child(element("span", "muted").text(name))
                .child(sum)
                .child(reached),
        );
    }
    steps
}
