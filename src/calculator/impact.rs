//! The blunder impact calculator.

use super::{
    Calculator,
    chart::clock_curve::ClockCurve,
    examples, overlay, questions,
    typed::{self, FieldMessage},
};
use crate::base::{
    chart::card::ResultCard,
    norms::Peers,
    route::{Route, Tool},
    score::{
        eval::Eval,
        impact::{Band, Impact, Minutes, Rating, Stage},
        label::Label,
        rounded::Rounded,
        scale::{Scale, shown_loss},
        win::{Swing, win_percent},
    },
    text,
};

pub(super) const CALCULATOR: Calculator = Calculator {
    tool: Tool::Impact,
    purpose: text::impact::purpose,
    examples: examples::IMPACT,
    questions: questions::IMPACT,
    frame_height: 1080,
    open: |address| {
        overlay(
            CALCULATOR.start(),
            address,
            &["before", "after", "stage", "minutes", "rating", "side"],
        )
    },
    edit: Route::with,
    message,
    card,
};

/// The calculator, filled in. What is not known is left empty, for the user to give.
pub(crate) fn route(
    swing: Swing,
    stage: Stage,
    minutes: Option<Minutes>,
    rating: Option<Rating>,
) -> Route {
    Route::to(Tool::Impact)
        .with("before", &swing.before.to_field())
        .with("after", &swing.after.to_field())
        .with("stage", &stage_field(stage.get()))
        .with("minutes", &minutes.map(clock).unwrap_or_default())
        .with(
            "rating",
            &rating
                .map(|rating| rating.get().to_string())
                .unwrap_or_default(),
        )
}

pub(crate) fn read(inputs: &Route) -> Option<Impact> {
    Some(Impact {
        swing: Swing {
            before: typed::eval(inputs.text("before")).ok()?,
            after: typed::eval(inputs.text("after")).ok()?,
        },
        stage: typed::stage(inputs.text("stage")).ok()?,
        minutes: typed::minutes(inputs.text("minutes")).ok()?,
        rating: typed::rating(inputs.text("rating")).ok()?,
    })
}

fn message(inputs: &Route, name: &str) -> Option<FieldMessage> {
    let text = inputs.text(name);
    match name {
        "stage" => typed::stage(text).err(),
        "minutes" => typed::minutes(text).err(),
        "rating" => typed::rating(text).err(),
        _ => typed::eval_message(text),
    }
}

/// As a field or an address holds it.
pub(crate) fn stage_field(stage: f64) -> String {
    Rounded::new(stage, 2).trimmed().plain()
}

fn number(value: f64, most_places: u8) -> String {
    Rounded::new(value, most_places).trimmed().to_string()
}

/// `2:30`, or `0:07.5`.
fn clock(minutes: Minutes) -> String {
    let tenths = Rounded::whole(minutes.get() * 600.0).value() as i64;
    let seconds = tenths % 600;
    let pad = if seconds < 100 { "0" } else { "" };
    format!(
        "{}:{pad}{}",
        tenths / 600,
        Rounded::exact(seconds, 1).trimmed().plain()
    )
}

/// What the band means, unless the Win% lost says otherwise.
pub(crate) fn meaning(impact: Impact) -> String {
    let Swing { before, after } = impact.swing;
    let change = match (before, after) {
        (Eval::Cp(before), Eval::Cp(after)) => after.cmp(&before),
        _ => win_percent(after).total_cmp(&win_percent(before)),
    };
    let label = Scale::Plain.label(impact.swing, false);
    let lost = shown_loss(impact.swing.points_lost());
    let [from, over] = [Band::SERIOUS_FROM, Band::DECIDING_OVER].map(Rounded::whole);
    let gist = match (impact.band(), label) {
        _ if change.is_gt() => text::impact::it_rose().to_owned(),
        _ if change.is_eq() => text::impact::unchanged().to_owned(),
        (Band::Minor, Label::Mistake | Label::Blunder) => {
            text::impact::worse_than_scored(label.key(), lost)
        }
        (Band::Serious, Label::Good) | (Band::GameDeciding, Label::Good | Label::Inaccuracy) => {
            text::impact::chances_held(lost)
        }
        (Band::Minor, _) => text::impact::minor_means(from),
        (Band::Serious, _) => text::impact::serious_means(from, over),
        (Band::GameDeciding, _) => text::impact::deciding_means(over),
    };
    match before.is_mate() || after.is_mate() {
        true => format!("{gist} {}", text::impact::mate_in_pawns()),
        false => gist,
    }
}

/// Its place among real blunders.
pub(crate) fn standing(impact: Impact) -> String {
    let peers = Peers::new(impact.rating, false);
    let ((score, loss), rating) = (
        peers.blunder_percentiles(impact),
        peers.rating().to_string(),
    );
    match Scale::Plain.label(impact.swing, false) {
        Label::Blunder => text::norms::among_blunders(loss, rating, score),
        Label::Good => text::norms::far_from_blunder().to_owned(),
        _ => text::norms::no_blunder(rating, score),
    }
}

/// `67.6 → 40.9`.
pub(crate) fn chances(swing: Swing) -> String {
    let shown = |eval| Rounded::tenths(win_percent(eval));
    format!("{} → {}", shown(swing.before), shown(swing.after))
}

pub(crate) fn step_names() -> [&'static str; 4] {
    [
        text::impact::swing(),
        text::impact::stage(),
        text::impact::clock(),
        text::impact::rating(),
    ]
}

/// The sum that each step does, with the user's own numbers.
pub(crate) fn step_sums(impact: Impact) -> [String; 4] {
    let pawns = |pawns: f64| {
        let sign = if pawns < 0.0 { "−" } else { "" };
        format!("{sign}{}", number(pawns.abs(), 2))
    };
    let (before, after) = impact.pawns();
    let after = if after < 0.0 {
        format!("({})", pawns(after))
    } else {
        pawns(after)
    };
    let mut stage = number(impact.stage.weight(), 4);
    if impact.stage.weight() > impact.stage.get() {
        stage = text::impact::least_stage(stage);
    }
    [
        format!("|{} − {after}|", pawns(before)),
        format!("× {stage} × 100"),
        format!("× e^(−{} / 10)", number(impact.minutes.get(), 3)),
        format!("× 2000 / {}", impact.rating.get()),
    ]
}

/// Where each step arrives.
pub(crate) fn step_results(impact: Impact) -> [Rounded; 4] {
    let [swing, staged, timed, _] = impact.steps();
    let (fine, coarse) = (Rounded::new(swing, 2), Rounded::tenths(swing));
    let swing = if fine.value() == coarse.value() {
        coarse
    } else {
        fine
    };
    [
        swing,
        Rounded::tenths(staged).trimmed(),
        Rounded::tenths(timed),
        impact.shown(),
    ]
}

fn card(inputs: &Route) -> Option<ResultCard> {
    let impact = read(inputs)?;
    let Swing { before, after } = impact.swing;
    Some(ResultCard {
        title: Tool::Impact.title(),
        headline: format!("{} · {}", impact.shown(), impact.band().name()),
        lines: vec![
            text::impact::inputs(
                after.to_string(),
                before.to_string(),
                clock(impact.minutes),
                impact.rating.get().to_string(),
                number(impact.stage.get(), 4),
            ),
            text::impact::loss(
                chances(impact.swing),
                shown_loss(impact.swing.points_lost()),
            ),
            meaning(impact),
            standing(impact),
            text::norms::any_source().to_owned(),
        ],
        chart: Box::new(ClockCurve(Some(impact))),
    })
}
