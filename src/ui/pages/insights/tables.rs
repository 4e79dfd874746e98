//! The figures by phase, clock, reason and opening.

use leptos::prelude::*;

use super::parts::{card, figure};
use crate::{
    app::page::{Drill, Page},
    base::{norms::Usual, text},
    review::scoring::phases::Phase,
    training::{
        insights::{Insights, focus::Focus, tally::Tally},
        library::{filter::Filter, summary::ClockBand},
    },
};

const MAX_ROWS: usize = 10;

struct Row {
    name: AnyView,
    /// The length of its bar, against the other rows'.
    weight: Option<f64>,
    cells: Vec<String>,
}

impl Row {
    /// Ends in the accuracy and the blunder rate, which the bar shows.
    fn rated(name: &str, tally: &Tally, usual: Option<Usual>, mut cells: Vec<String>) -> Self {
        let compared = |own: Option<f64>, usual: Option<f64>, places, unit| match own.and(usual) {
            Some(_) => format!(
                "{} ({})",
                figure(own, places, unit),
                figure(usual, places, unit)
            ),
            None => figure(own, places, unit),
        };
        cells.push(compared(
            tally.accuracy(),
            usual.map(|it| it.accuracy),
            0,
            "%",
        ));
        cells.push(compared(
            tally.blunder_rate(),
            usual.map(|it| it.blunder_rate),
            1,
            "",
        ));
        let (name, weight) = (name.to_owned().into_any(), tally.blunder_rate());
        Self {
            name,
            weight,
            cells,
        }
    }

    /// For some of each game's moves.
    fn of_part(name: &str, tally: &Tally, usual: Option<Usual>) -> Self {
        Self::rated(
            name,
            tally,
            usual,
            vec![tally.games.to_string(), tally.moves.to_string()],
        )
    }
}

fn table(title: &'static str, heads: &[&'static str], rows: Vec<Row>, note: String) -> AnyView {
    let most = rows
        .iter()
        .filter_map(|row| row.weight)
        .fold(f64::MIN_POSITIVE, f64::max);
    let is_empty = rows.is_empty();
    let row = |row: Row| {
        let width = format!("{}%", (100.0 * row.weight.unwrap_or(0.0) / most) as u8);
        view! {
            <tr>
                <th scope="row">{row.name}<span class="bar" style:width=width></span></th>
                {row.cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    let table = view! {
        <table class="figures" hidden=is_empty>
            <thead>
                <tr>
                    {heads.iter().map(|&head| view! { <th scope="col">{head}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    };
    card(title, table.into_any(), note)
}

pub(super) fn phases(insights: &Insights) -> AnyView {
    let row = |(phase, tally): (Phase, &Tally)| {
        Row::of_part(
            phase.name(),
            tally,
            insights.peers.map(|it| it.phases[phase as usize]),
        )
    };
    let rows = Phase::ALL
        .into_iter()
        .zip(&insights.phases)
        .map(row)
        .collect();
    table(
        text::insights::by_phase(),
        &[
            text::insights::phase(),
            text::insights::games(),
            text::insights::moves(),
            text::insights::accuracy(),
            text::insights::blunder_rate(),
        ],
        rows,
        text::insights::rate_note().to_owned(),
    )
}

pub(super) fn clock(insights: &Insights) -> AnyView {
    let has_clocks = insights.clock.iter().any(|tally| tally.moves > 0);
    let row = |(band, tally): (ClockBand, &Tally)| {
        Row::of_part(
            band.name(),
            tally,
            insights.peers.and_then(|it| Some(it.clock?[band as usize])),
        )
    };
    let rows = ClockBand::ALL
        .into_iter()
        .zip(&insights.clock)
        .filter(|_| has_clocks)
        .map(row)
        .collect();
    let note = match has_clocks {
        true => text::insights::clock_note(),
        false => text::insights::no_clocks(),
    };
    table(
        text::insights::by_time_left(),
        &[
            text::insights::time_left(),
            text::insights::games(),
            text::insights::moves(),
            text::insights::accuracy(),
            text::insights::blunder_rate(),
        ],
        rows,
        note.to_owned(),
    )
}

pub(super) fn reasons(insights: &Insights, filter: Filter) -> AnyView {
    let concrete = insights
        .reasons
        .iter()
        .filter(|(kind, _)| kind.is_concrete());
    let named: usize = concrete.clone().map(|(_, tally)| tally.mistakes).sum();
    let rows = concrete.take(MAX_ROWS).map(|(kind, tally)| {
        let href = Page::drill(Drill::Focus(Focus::Motif(*kind)), filter).href();
        Row {
            name: view! { <a href=href>{kind.name()}</a> }.into_any(),
            weight: Some(tally.mistakes as f64),
            cells: vec![tally.games.to_string(), tally.mistakes.to_string()],
        }
    });
    let all = insights.all.mistakes;
    let note = text::insights::reasons_note(all, named);
    table(
        text::insights::commonest_reasons(),
        &[
            text::insights::reason(),
            text::insights::games(),
            text::insights::times(),
        ],
        rows.collect(),
        note,
    )
}

pub(super) fn openings(insights: &Insights) -> AnyView {
    let rows = insights
        .openings
        .iter()
        .take(MAX_ROWS)
        .map(|(family, tally)| {
            Row::rated(
                family,
                tally,
                None,
                vec![tally.games.to_string(), figure(tally.score(), 0, "%")],
            )
        });
    let note = text::insights::openings_note(insights.openings.len());
    table(
        text::insights::by_opening(),
        &[
            text::insights::opening(),
            text::insights::games(),
            text::insights::score(),
            text::insights::accuracy(),
            text::insights::blunder_rate(),
        ],
        rows.collect(),
        note,
    )
}
