//! The blunder impact calculator's own parts.

use leptos::prelude::*;

use super::{
    form::{Form, evaluations},
    panel::Parts,
    result::{figure, meaning, output, steady, text},
};
use crate::{
    calculator::{NO_FIGURE, impact, typed},
    chart::clock_curve::ClockCurve,
    score::{
        impact::{Impact, Stage},
        rounded::Rounded,
        scale::shown_loss,
    },
    ui::{chart::chart_view, field::TextField},
};

pub(super) fn parts(form: Form) -> Parts {
    let impact = Memo::new(move |_| impact::read(&form.inputs.read()));
    Parts {
        fields: fields(form),
        result: result(impact),
        chart: chart_view(move || ClockCurve(impact.get())),
        working_title: "The working",
        working: working(impact),
    }
}

fn fields(form: Form) -> AnyView {
    let field = |name, label, aside: Signal<&'static str>, keyboard| {
        view! {
            <TextField
                id=form.id(name)
                name
                label
                aside
                keyboard
                value=form.text(name)
                on_input=form.setter(name)
                remark=form.remark(name)
            />
        }
    };
    // The slider stays where it was while the field cannot be read.
    let stage = Memo::new(move |last: Option<&Option<Stage>>| {
        typed::stage(form.inputs.read().text("stage"))
            .ok()
            .or_else(|| *last?)
    });
    let stage_name = Signal::derive(move || stage.get().map_or("", Stage::name));
    let position = move || Rounded::new(stage.get().map_or(0.0, Stage::get), 2).to_string();
    view! {
        {evaluations(form, "pawns, mover’s view")}
        <div class="stage-field">
            {field("stage", "Game stage", stage_name, "decimal")}
            <div class="slider">
                <input
                    type="range"
                    min="0"
                    max="1"
                    step="0.05"
                    aria-label="Stage slider"
                    aria-valuetext=move || format!("{}, {}", position(), stage_name.get())
                    prop:value=position
                    on:input=move |event| form.set("stage", &event_target_value(&event))
                />
                <div aria-hidden="true"><span>"Opening"</span><span>"Middlegame"</span><span>"Endgame"</span></div>
            </div>
        </div>
        <div class="pair">
            {field("minutes", "Time left", "minutes".into(), "text")}
            {field("rating", "Rating", "the mover’s".into(), "numeric")}
        </div>
    }
    .into_any()
}

fn result(impact: Memo<Option<Impact>>) -> AnyView {
    let colour = move || impact.get().map(|impact| impact.band().colour().css());
    view! {
        <div class="headline">
            <div>
                <div class="figure">{output("impact", figure(impact, |impact| impact.shown().to_string()))}</div>
                <div class="verdict">
                    <span class="swatch" style:background-color=colour></span>
                    {output("band", figure(impact, |impact| impact.band().name().to_owned()))}
                </div>
            </div>
            <div class="beside">
                <b>{text(figure(impact, |impact| shown_loss(impact.swing.points_lost()).to_string()))}</b>
                <span>"Win% really lost"</span>
                <span>{text(figure(impact, |impact| impact::chances(impact.swing)))}</span>
            </div>
        </div>
        {meaning(figure(impact, impact::meaning))}
    }
    .into_any()
}

fn working(impact: Memo<Option<Impact>>) -> AnyView {
    let results = Memo::new(move |_| impact::step_results(impact.get()));
    let step = |(step, name): (usize, &'static str)| {
        let sum = figure(impact, move |impact| {
            impact::step_sums(impact)[step].clone()
        });
        view! {
            <li>
                <span class="muted">{name}</span>
                {steady(sum, NO_FIGURE)}
                <b>{move || results.read()[step].clone()}</b>
            </li>
        }
    };
    view! { <ol class="steps">{impact::STEP_NAMES.into_iter().enumerate().map(step).collect_view()}</ol> }.into_any()
}
