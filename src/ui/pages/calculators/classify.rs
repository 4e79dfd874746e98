//! The label calculator's own parts.

use leptos::prelude::*;
use shakmaty::Color;

use super::{
    form::{Form, evaluations},
    parts::Parts,
    result::{Figure, Readout, figure, meaning, output, table, text},
};
use crate::{
    base::{
        route::{Route, Tool},
        score::{
            rounded::Rounded,
            scale::{Scale, shown_loss},
            side_name,
            win::{Swing, win_percent},
        },
        text,
    },
    calculator::{
        chart::win_curve::WinCurve,
        classify::{self, Played},
    },
    ui::widgets::{badge::Badge, chart::chart_view, field::Message, live},
};

pub(super) fn parts(form: Form, has_examples: bool) -> Parts {
    let played = move || classify::read(&form.inputs.read());
    let fields = view! {
        {evaluations(form, text::classify::unit())}
        {side_field(form)}
        {top_field(form)}
        {has_examples.then(|| position_link(form))}
    };
    let working = view! {
        {live::part(move || table(classify::drops(played())))}
        {table(classify::bands())}
    };
    Parts {
        fields: fields.into_any(),
        result: result(played),
        chart: chart_view(move || WinCurve(played().map(|played| (played.mover, played.swing)))),
        working_title: text::classify::thresholds(),
        working: working.into_any(),
    }
}

fn side_field(form: Form) -> AnyView {
    let message = form.message("side");
    let choice = move |side: Color| {
        view! {
            <label>
                <input
                    type="radio"
                    name="side"
                    value=side.to_string()
                    aria-invalid=move || message.get().is_some().then_some("true")
                    aria-describedby=form.id("side-message")
                    prop:checked=move || classify::side(&form.inputs.read()) == Some(side)
                    on:change=move |_| form.set("side", &side.to_string())
                />
                {side_name(side)}
            </label>
        }
        .into_any()
    };
    view! {
        <div class="field">
            <fieldset class="segments">
                <legend>{text::classify::side_that_moved()}</legend>
                {choice(Color::White)}
                {choice(Color::Black)}
            </fieldset>
            <Message id=form.id("side-message") message />
        </div>
    }
    .into_any()
}

fn top_field(form: Form) -> AnyView {
    let message = form.message("top");
    let tick = move |event| {
        let is_ticked = event_target_checked(&event);
        form.change(|inputs| {
            if is_ticked {
                inputs.with("top", "1")
            } else {
                inputs.without("top")
            }
        });
    };
    view! {
        <div class="field">
            <label class="tick">
                <input
                    type="checkbox"
                    name="top"
                    value="1"
                    aria-invalid=move || message.get().is_some().then_some("true")
                    aria-describedby=form.id("top-message")
                    prop:checked=move || classify::is_top_move(&form.inputs.read()) == Some(true)
                    on:change=tick
                />
                {text::classify::was_top_move()}
            </label>
            <Message id=form.id("top-message") message />
        </div>
    }
    .into_any()
}

/// While a classic is shown, a way to its position. It keeps its room, so typing moves nothing.
fn position_link(form: Form) -> AnyView {
    let link = move || {
        let mut examples = form.calculator.examples.iter();
        let shown =
            examples.find(|example| *form.inputs.read() == form.calculator.example(example))?;
        let board = Route::to(Tool::Analysis).with("fen", shown.position?);
        Some(
            view! { <a href=board.href()>{text::classify::see_example((shown.name)())}</a> }
                .into_any(),
        )
    };
    view! { <p class="position-link">{live::maybe(link)}</p> }.into_any()
}

fn result(played: impl Readout<Played>) -> AnyView {
    let style = move |scale| played().map(|played| played.label(scale).style());
    let badge = move |scale| {
        live::maybe(move || style(scale).map(|style| view! { <Badge style /> }.into_any()))
    };
    let label = |scale| figure(move || style(scale), |style| style.name.to_owned());
    let tenths = |of: fn(Swing) -> f64| {
        figure(played, move |played| {
            Rounded::tenths(of(played.swing)).to_string()
        })
    };
    let lost = figure(played, |played| {
        shown_loss(played.swing.points_lost()).to_string()
    });
    let stat = |title: &'static str, name, figure: Figure| {
        view! { <div><dt>{title}</dt><dd>{output(name, figure)}</dd></div> }.into_any()
    };
    let verdict = |scale: Scale, name| {
        let label = output(name, label(scale));
        view! { <div><dt>{scale.name()}</dt><dd>{badge(scale)}{label}</dd></div> }.into_any()
    };
    view! {
        <div class="figure word">{badge(Scale::Plain)}{text(label(Scale::Plain))}</div>
        <dl class="stats">
            {stat(text::classify::win_before(), "win-before", tenths(|swing| win_percent(swing.before)))}
            {stat(text::classify::win_after(), "win-after", tenths(|swing| win_percent(swing.after)))}
            {stat(text::classify::points_lost(), "lost", lost)}
            {stat(text::classify::move_accuracy(), "move-accuracy", tenths(Swing::move_accuracy))}
        </dl>
        <dl class="stats scales">
            {verdict(Scale::Plain, "label")}
            {verdict(Scale::Lichess, "label-lichess")}
            {verdict(Scale::Chesscom, "label-chesscom")}
        </dl>
        {meaning(figure(played, Played::meaning))}
    }
    .into_any()
}
