//! The weighted accuracy calculator.

pub(crate) mod pasted;
pub(crate) mod report;

use self::report::{EXTRAS, RATING, REPORT, Report, SPEED, TOTAL};
use super::{
    Calculator, TextTable,
    chart::{categories::CategoryChart, standing::StandingChart},
    examples, figure, overlay, questions,
    typed::{self, FieldMessage},
};
use crate::base::{
    chart::card::ResultCard,
    norms::{self, Peers},
    route::{Route, Tool},
    score::{
        impact::Rating,
        label::Label,
        weighted::{Category, Class, Counts},
    },
    text,
};

pub(super) const CALCULATOR: Calculator = Calculator {
    tool: Tool::Accuracy,
    purpose: text::accuracy::purpose,
    examples: examples::ACCURACY,
    questions: questions::ACCURACY,
    frame_height: 1260,
    open,
    edit,
    message,
    card,
};

/// The calculator, filled in.
pub(crate) fn route(counts: Counts, player: Option<(Rating, Peers)>) -> Route {
    let mut route = Route::to(Tool::Accuracy);
    for label in Label::ALL {
        route.set(label.key(), &counts[label].to_string());
    }
    if let Some((rating, peers)) = player {
        route.set(RATING, &rating.get().to_string());
        route.set(SPEED, if peers.is_blitz() { "blitz" } else { "" });
    }
    without_empty(route)
}

/// With the moves that have no mark split as they usually are.
pub(crate) fn as_estimate(inputs: Route) -> Route {
    report::switched(inputs, Report::Lichess)
}

fn open(address: &Route) -> Route {
    let has_any = |names: &[&str]| names.iter().any(|name| address.get(name).is_some());
    let (names, extras) = (Label::ALL.map(Label::key), EXTRAS.map(|it| it.0.key()));
    let start = match has_any(&names) || has_any(&extras) {
        true => route(Counts::default(), None),
        false => CALCULATOR.start(),
    };
    let inputs = overlay(
        overlay(start, address, &names),
        address,
        &[TOTAL, RATING, SPEED],
    );
    let inputs = without_empty(inputs);
    match Report::of(address) {
        _ if has_any(&extras) => {
            overlay(report::switched(inputs, Report::Chesscom), address, &extras)
        }
        // A link keeps the estimate that it was made with.
        Report::Lichess if has_any(&names[..3]) => inputs.with(REPORT, Report::Lichess.key()),
        Report::Lichess => report::estimated(inputs),
        report => report::switched(inputs, report),
    }
}

/// An empty total shows the sum again.
pub(crate) fn without_empty(mut inputs: Route) -> Route {
    for name in [TOTAL, RATING, SPEED] {
        if inputs.text(name).trim().is_empty() {
            inputs = inputs.without(name);
        }
    }
    inputs
}

fn edit(inputs: Route, name: &str, text: &str) -> Route {
    if name == REPORT {
        return report::switched(inputs, Report::read(text));
    }
    let inputs = inputs.with(name, text);
    // The total stays empty while it is being typed in.
    let inputs = if name == TOTAL {
        inputs
    } else {
        without_empty(inputs)
    };
    match Report::of(&inputs) {
        Report::Lichess if report::is_estimated(name) => inputs.without(REPORT),
        Report::Lichess => report::estimated(inputs),
        _ => inputs,
    }
}

pub(crate) fn read(inputs: &Route) -> Option<Counts> {
    let is_sound = |name| message(inputs, name).is_none();
    report::counts(inputs).filter(|_| is_sound(TOTAL) && is_sound(RATING))
}

fn total_message(inputs: &Route) -> Option<FieldMessage> {
    let text = inputs.text(TOTAL).trim();
    if text.is_empty() {
        let is_needed = Report::of(inputs) == Report::Lichess;
        return is_needed.then(|| FieldMessage::refusal(text::accuracy::enter_moves(), true));
    }
    let Some(total) = typed::whole(text) else {
        return Some(FieldMessage::refusal(text::accuracy::enter_total(), false));
    };
    let sum = report::sum(inputs).filter(|sum| *sum != i64::from(total))?;
    let mismatch = text::accuracy::wrong_total(sum.to_string(), total.to_string());
    Some(FieldMessage::refusal(
        &mismatch,
        sum.to_string().starts_with(text),
    ))
}

fn message(inputs: &Route, name: &str) -> Option<FieldMessage> {
    let text = inputs.text(name);
    match name {
        TOTAL => total_message(inputs),
        RATING => typed::rating(text)
            .err()
            .filter(|_| !text.trim().is_empty()),
        _ => typed::count(text).err(),
    }
}

/// Given a rating.
pub(crate) fn percentile(inputs: &Route) -> Option<u32> {
    let accuracy = read(inputs)?.accuracy()?.value();
    Some(
        report::peers(inputs)?
            .weighted_accuracy(report::counting(inputs))
            .percentile(accuracy),
    )
}

/// How the result stands among real games.
pub(crate) fn standing(inputs: &Route) -> Option<String> {
    let range =
        norms::ratings_for_weighted(read(inputs)?.accuracy()?.value(), report::counting(inputs));
    Some(match percentile(inputs).zip(report::peers(inputs)) {
        Some((percent, peers)) => {
            let rating = peers.rating().to_string();
            text::norms::better_than(rating != inputs.text(RATING).trim(), percent, rating)
        }
        None => text::norms::rating_range(range.start().to_string(), range.end().to_string()),
    })
}

/// Whose games those are.
pub(crate) fn source(inputs: &Route) -> String {
    text::norms::source(report::peers(inputs).is_some_and(Peers::is_blitz))
}

pub(crate) fn chart(inputs: &Route) -> StandingChart {
    StandingChart(
        CategoryChart(read(inputs).unwrap_or_default(), report::peers(inputs)),
        report::counting(inputs),
    )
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
    let mut lines = vec![format!("{}.", played.join(", "))];
    if Report::of(inputs) == Report::Lichess {
        lines.push(text::accuracy::estimate_note().to_owned());
    }
    lines.extend([advice(counts), standing(inputs)?, source(inputs)]);
    Some(ResultCard {
        title: Tool::Accuracy.title(),
        headline: format!(
            "{} · {}",
            text::percent(&accuracy),
            Class::of(accuracy).name()
        ),
        lines,
        chart: Box::new(chart(inputs)),
    })
}
