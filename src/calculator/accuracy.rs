//! The weighted accuracy calculator.

use super::{
    Calculator, TextTable,
    chart::categories::CategoryChart,
    examples, figure, overlay, questions,
    typed::{self, FieldMessage},
};
use crate::base::{
    chart::card::ResultCard,
    route::{Route, Tool},
    score::{
        label::Label,
        weighted::{Category, Class, Counts},
    },
    text,
};

/// Absent or empty, it follows the sum of the counts.
pub(crate) const TOTAL: &str = "total";

pub(super) const CALCULATOR: Calculator = Calculator {
    tool: Tool::Accuracy,
    purpose: text::accuracy::purpose,
    examples: examples::ACCURACY,
    questions: questions::ACCURACY,
    frame_height: 940,
    open,
    message,
    card,
};

/// The calculator, filled in.
pub(crate) fn route(counts: Counts) -> Route {
    let fill = |route: Route, label: Label| route.with(label.key(), &counts[label].to_string());
    Label::ALL.into_iter().fold(Route::to(Tool::Accuracy), fill)
}

fn open(address: &Route) -> Route {
    let names = Label::ALL.map(Label::key);
    let has_counts = names.iter().any(|name| address.get(name).is_some());
    let start = if has_counts {
        route(Counts::default())
    } else {
        CALCULATOR.start()
    };
    following_if_empty(overlay(overlay(start, address, &names), address, &[TOTAL]))
}

/// Lets an emptied total show the sum again.
pub(crate) fn following_if_empty(inputs: Route) -> Route {
    if inputs.text(TOTAL).trim().is_empty() {
        inputs.without(TOTAL)
    } else {
        inputs
    }
}

fn counts(inputs: &Route) -> Option<Counts> {
    let mut counts = Counts::default();
    for label in Label::ALL {
        counts[label] = typed::count(inputs.text(label.key())).ok()?;
    }
    Some(counts)
}

pub(crate) fn sum(inputs: &Route) -> Option<i64> {
    counts(inputs).map(Counts::total)
}

pub(crate) fn read(inputs: &Route) -> Option<Counts> {
    counts(inputs).filter(|_| total_message(inputs).is_none())
}

fn total_message(inputs: &Route) -> Option<FieldMessage> {
    let text = Some(inputs.text(TOTAL).trim()).filter(|text| !text.is_empty())?;
    let Some(total) = typed::whole(text) else {
        return Some(FieldMessage::refusal(text::accuracy::enter_total(), false));
    };
    let sum = sum(inputs).filter(|sum| *sum != i64::from(total))?;
    let mismatch = text::accuracy::wrong_total(sum.to_string(), total.to_string());
    Some(FieldMessage::refusal(
        &mismatch,
        sum.to_string().starts_with(text),
    ))
}

fn message(inputs: &Route, name: &str) -> Option<FieldMessage> {
    match name {
        TOTAL => total_message(inputs),
        _ => typed::count(inputs.text(name)).err(),
    }
}

/// What a stepper makes of a count. One that cannot be read starts again from 0.
pub(crate) fn stepped(text: &str, step: i32) -> String {
    let count = typed::count(text).unwrap_or(0);
    count
        .saturating_add_signed(step)
        .min(typed::MAX_MOVES)
        .to_string()
}

/// What to work on.
pub(crate) fn advice(counts: Counts) -> String {
    let Some(worst) = Label::ALL.into_iter().rfind(|label| counts[*label] > 0) else {
        return text::accuracy::no_moves().to_owned();
    };
    let (count, label) = (counts[worst], worst.key());
    let mended = |to| figure(counts.relabelled(worst, to).accuracy());
    match worst {
        Label::Best => text::accuracy::all_best().to_owned(),
        Label::Excellent | Label::Good => {
            text::accuracy::no_errors(mended(Label::Best), count, label)
        }
        _ => text::accuracy::work_on(mended(Label::Good), count, label),
    }
}

pub(crate) fn working(counts: Option<Counts>) -> TextTable {
    let row = |label: Label| {
        let category = Category::of(label);
        vec![
            category.name.to_owned(),
            category.weight().to_string(),
            figure(counts.map(|counts| counts[label])),
            figure(counts.map(|counts| counts.points(label))),
        ]
    };
    let mut rows = Vec::from(Label::ALL.map(row));
    rows.push(vec![
        text::accuracy::total().to_owned(),
        String::new(),
        figure(counts.map(Counts::total)),
        figure(counts.map(Counts::total_points)),
    ]);
    TextTable {
        caption: text::accuracy::working_caption(),
        columns: vec![
            text::accuracy::category(),
            text::accuracy::weight(),
            text::accuracy::count(),
            text::accuracy::points(),
        ],
        rows,
    }
}

fn card(inputs: &Route) -> Option<ResultCard> {
    let counts = read(inputs)?;
    let accuracy = counts.accuracy()?;
    let played = Label::ALL.into_iter().filter(|label| counts[*label] > 0);
    let played: Vec<_> = played.map(|label| label.counted(counts[label])).collect();
    Some(ResultCard {
        title: Tool::Accuracy.title(),
        headline: format!("{accuracy}% · {}", Class::of(accuracy).name()),
        lines: vec![format!("{}.", played.join(", ")), advice(counts)],
        chart: Box::new(CategoryChart(counts)),
    })
}
