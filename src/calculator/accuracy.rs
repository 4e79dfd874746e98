//! The weighted accuracy calculator.

use super::{
    Calculator, Table,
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
};

/// Absent or empty, it follows the sum of the counts.
pub(crate) const TOTAL: &str = "total";

pub(super) const CALCULATOR: Calculator = Calculator {
    tool: Tool::Accuracy,
    purpose: "How well did you play? The weights are a rule of thumb.",
    examples: examples::ACCURACY,
    questions: questions::ACCURACY,
    frame_height: 940,
    open,
    remark,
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
    counts(inputs).filter(|_| total_remark(inputs).is_none())
}

fn total_remark(inputs: &Route) -> Option<FieldMessage> {
    let text = Some(inputs.text(TOTAL).trim()).filter(|text| !text.is_empty())?;
    let Some(total) = typed::whole(text) else {
        return Some(FieldMessage::refusal(
            "Enter a whole number of moves, or leave it empty.",
            false,
        ));
    };
    let sum = sum(inputs).filter(|sum| *sum != i64::from(total))?;
    let mismatch = format!("The counts add up to {sum}, not {total}.");
    Some(FieldMessage::refusal(
        &mismatch,
        sum.to_string().starts_with(text),
    ))
}

fn remark(inputs: &Route, name: &str) -> Option<FieldMessage> {
    match name {
        TOTAL => total_remark(inputs),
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
        return "With no moves there is no accuracy. Enter at least one count.".to_owned();
    };
    let errors = worst.counted(counts[worst]);
    let mended = |to| figure(counts.relabelled(worst, to).accuracy());
    match worst {
        Label::Best => "Every move was the best one: there is nothing to mend.".to_owned(),
        Label::Excellent | Label::Good => format!(
            "No errors to mend. Finding the best move in place of the {errors} would make it {}%.",
            mended(Label::Best),
        ),
        _ => format!(
            "Work on the {errors} first: good play there would have made it {}%.",
            mended(Label::Good),
        ),
    }
}

pub(crate) fn working(counts: Option<Counts>) -> Table {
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
        "Total".to_owned(),
        String::new(),
        figure(counts.map(Counts::total)),
        figure(counts.map(Counts::total_points)),
    ]);
    Table {
        caption: "Accuracy is the points divided by the moves.",
        columns: &["Category", "Weight", "Count", "Points"],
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
