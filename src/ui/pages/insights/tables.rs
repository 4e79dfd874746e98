//! The figures by phase, clock, reason and opening.

use leptos::prelude::*;

use super::parts::{card, figure};
use crate::{
    app::page::{Drill, Page},
    base::{norms::Usual, text},
    review::scoring::phases::Phase,
    training::{
        insights::{
            Insights,
            focus::Focus,
            tally::{MIN_GAMES, MIN_MOVES, Tally},
        },
        library::{
            filter::Filter,
            summary::{ClockBand, GameResult},
        },
    },
    ui::widgets::sentence,
};

const MAX_ROWS: usize = 10;

struct Row {
    name: AnyView,
    /// The length of its bar, against the other rows'.
    weight: f64,
    cells: Vec<String>,
}

impl Row {
    /// For some of each game's moves. `None` where they are too few. The bar shows the blunder rate.
    fn of_part(name: &str, tally: &Tally, usual: Option<Usual>) -> Option<Self> {
        let compared = |own, usual: Option<f64>, places, unit| match usual {
            Some(usual) => format!(
                "{} ({})",
                figure(own, places, unit),
                figure(usual, places, unit)
            ),
            None => figure(own, places, unit),
        };
        let cells = vec![
            tally.games.to_string(),
            tally.moves.to_string(),
            compared(
                tally.mean_accuracy()?,
                usual.map(|it| it.accuracy),
                0,
                text::language::percent_sign(),
            ),
            compared(
                tally.blunder_rate()?,
                usual.map(|it| it.blunder_rate),
                1,
                "",
            ),
        ];
        Some(Self {
            name: name.to_owned().into_any(),
            weight: tally.blunder_rate()?,
            cells,
        })
    }
}

fn table(heads: &[&'static str], rows: Vec<Row>) -> AnyView {
    let most = rows
        .iter()
        .map(|row| row.weight)
        .fold(f64::MIN_POSITIVE, f64::max);
    let is_empty = rows.is_empty();
    let row = |row: Row| {
        let width = format!("{}%", (100.0 * row.weight / most) as u8);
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
    table.into_any()
}

/// The parts that have too few moves are named under it.
fn parts(
    [title, head, note]: [&'static str; 3],
    parts: &[(&str, &Tally, Option<Usual>)],
) -> AnyView {
    let (mut rows, mut left_out) = (Vec::new(), Vec::new());
    for &(name, tally, usual) in parts {
        match Row::of_part(name, tally, usual) {
            Some(row) => rows.push(row),
            None => left_out.push(text::insights::left_out_row(tally.games, tally.moves, name)),
        }
    }
    let left_out = (!left_out.is_empty())
        .then(|| text::insights::left_out(MIN_GAMES, MIN_MOVES, left_out.join(", ")));
    let notes = Vec::from_iter(
        (!rows.is_empty())
            .then(|| note.to_owned())
            .into_iter()
            .chain(left_out),
    );
    let heads = [
        head,
        text::insights::games(),
        text::insights::moves(),
        text::insights::accuracy(),
        text::insights::blunder_rate(),
    ];
    card(title, table(&heads, rows), notes.join(" "))
}

pub(super) fn phases(insights: &Insights) -> AnyView {
    let part = |phase: Phase| {
        (
            phase.name(),
            &insights.phases[phase as usize],
            insights.peers.map(|it| it.phases[phase as usize]),
        )
    };
    parts(
        [
            text::insights::by_phase(),
            text::insights::phase(),
            text::insights::rate_note(),
        ],
        &Phase::ALL.map(part),
    )
}

pub(super) fn clock(insights: &Insights) -> AnyView {
    let title = text::insights::by_time_left();
    if insights.clock.iter().all(|tally| tally.moves == 0) {
        return card(title, ().into_any(), text::insights::no_clocks().to_owned());
    }
    let usual = insights.peers.and_then(|it| it.clock);
    let part = |band: ClockBand| {
        (
            band.name(),
            &insights.clock[band as usize],
            usual.map(|it| it[band as usize]),
        )
    };
    parts(
        [
            title,
            text::insights::time_left(),
            text::insights::clock_note(),
        ],
        &ClockBand::ALL.map(part),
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
            weight: tally.mistakes as f64,
            cells: vec![tally.games.to_string(), tally.mistakes.to_string()],
        }
    });
    let all = insights.all.mistakes;
    let note = text::insights::reasons_note(all, named);
    let heads = [
        text::insights::reason(),
        text::insights::games(),
        text::insights::times(),
    ];
    card(
        text::insights::commonest_reasons(),
        table(&heads, rows.collect()),
        note,
    )
}

pub(super) fn openings(insights: &Insights, filter: Filter) -> AnyView {
    let rows = insights
        .openings
        .iter()
        .take(MAX_ROWS)
        .map(|(family, tally)| {
            let results = [GameResult::Won, GameResult::Drawn, GameResult::Lost]
                .map(|it| tally.count(it).to_string());
            let accuracy = tally
                .mean_accuracy()
                .map(|it| figure(it, 0, text::language::percent_sign()));
            Row {
                name: family.clone().into_any(),
                weight: tally.games as f64,
                cells: vec![
                    tally.games.to_string(),
                    results.join("–"),
                    accuracy.unwrap_or_default(),
                    tally.blunders.to_string(),
                ],
            }
        });
    let heads = [
        text::insights::opening(),
        text::insights::games(),
        text::insights::won_drawn_lost(),
        text::insights::accuracy(),
        text::insights::blunders(),
    ];
    let tree = sentence::linked(
        text::insights::explore_openings(),
        [Page::Openings(filter, Vec::new()).href()],
    );
    let body = view! { {table(&heads, rows.collect())}<p>{tree}</p> };
    card(
        text::insights::by_opening(),
        body.into_any(),
        text::insights::openings_note(insights.openings.len()),
    )
}
