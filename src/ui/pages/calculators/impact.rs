//! The blunder impact calculator's own parts.

use leptos::prelude::*;

use super::{
    form::{Form, evaluations},
    parts::Parts,
    result::{Readout, figure, meaning, output, steady, text},
};
use crate::{
    base::{
        score::{
            impact::{Impact, Stage},
            rounded::Rounded,
            scale::shown_loss,
        },
        text,
    },
    calculator::{NO_FIGURE, chart::clock_curve::ClockCurve, impact, typed},
    ui::widgets::{chart::chart_view, field::TextField, live},
};

pub(super) fn parts(form: Form) -> Parts {
    let impact = move || impact::read(&form.inputs.read());
    Parts {
        fields: fields(form),
        result: result(impact),
        chart: chart_view(move || ClockCurve(impact())),
        working_title: text::calculator::working(),
        working: working(impact),
    }
}

fn fields(form: Form) -> AnyView {
    let field = |name, label, aside: AnyView, keyboard| {
        view! {
            <TextField
                id=form.id(name)
                name
                label
                aside
                keyboard
                value=form.text(name)
                on_input=form.setter(name)
                message=form.message(name)
            />
        }
        .into_any()
    };
    let stage = move || typed::stage(form.inputs.read().text("stage")).ok();
    let stage_name = move || stage().map_or("", Stage::name).to_owned();
    // The slider stays where it was while the field cannot be read.
    let mut last = 0.0;
    let position = move || {
        last = stage().map_or(last, Stage::get);
        Rounded::new(last, 2).to_string()
    };
    view! {
        {evaluations(form, text::impact::unit())}
        <div class="stage-field">
            {field("stage", text::impact::game_stage(), live::text(stage_name), "decimal")}
            <div class="slider">
                <input
                    type="range"
                    min="0"
                    max="1"
                    step="0.05"
                    aria-label=text::impact::stage_slider()
                    aria-valuetext=move || format!("{}, {}", form.inputs.read().text("stage"), stage_name())
                    prop:value=position
                    on:input=move |event| form.set("stage", &event_target_value(&event))
                />
                <div aria-hidden="true">
                    <span>{text::words::opening()}</span><span>{text::words::middlegame()}</span><span>{text::words::endgame()}</span>
                </div>
            </div>
        </div>
        <div class="pair">
            {field("minutes", text::impact::time_left(), text::impact::minutes().into_any(), "text")}
            {field("rating", text::impact::rating(), text::impact::whose_rating().into_any(), "numeric")}
        </div>
    }
    .into_any()
}

fn result(impact: impl Readout<Impact>) -> AnyView {
    let score = figure(impact, |impact| impact.shown().to_string());
    let band = figure(impact, |impact| impact.band().name().to_owned());
    let lost = figure(impact, |impact| {
        shown_loss(impact.swing.points_lost()).to_string()
    });
    let chances = figure(impact, |impact| impact::chances(impact.swing));
    let swatch = live::maybe(move || {
        let colour = impact()?.band().colour().css();
        Some(view! { <span class="swatch" style:background-color=colour></span> }.into_any())
    });
    view! {
        <div class="headline">
            <div>
                <div class="figure">{output("impact", score)}</div>
                <div class="verdict">{swatch}{output("band", band)}</div>
            </div>
            <div class="beside">
                <b>{text(lost)}</b>
                <span>{text::impact::really_lost()}</span>
                <span>{text(chances)}</span>
            </div>
        </div>
        {meaning(figure(impact, impact::meaning))}
    }
    .into_any()
}

fn working(impact: impl Readout<Impact>) -> AnyView {
    let step = |(step, name): (usize, &'static str)| {
        let sum = figure(impact, move |impact| {
            impact::step_sums(impact)[step].clone()
        });
        let reached = figure(impact, move |impact| {
            impact::step_results(impact)[step].to_string()
        });
        view! {
            <li><span class="muted">{name}</span>{steady(sum, NO_FIGURE)}<b>{text(reached)}</b></li>
        }
        .into_any()
    };
    let steps = impact::step_names().into_iter().enumerate().map(step);
    view! { <ol class="steps">{steps.collect_view()}</ol> }.into_any()
}
