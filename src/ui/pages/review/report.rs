//! Every figure for each side, and the scale that the labels follow.

use leptos::prelude::*;
use shakmaty::Color;

use super::summary::figure;
use crate::{
    base::{
        score::{label::Label, scale::Scale},
        text,
    },
    calculator::{
        accuracy,
        chart::categories::{CategoryChart, PairedChart},
    },
    review::{
        scoring::{phases::Phase, side::SideReview},
        view::heading,
    },
    ui::{
        state::app,
        widgets::{
            badge::Badge,
            chart::chart_view,
            game::{board_panel::SideDisc, open_game::OpenGame},
            live,
        },
    },
};

const SIDES: [Color; 2] = [Color::White, Color::Black];

#[component]
pub(super) fn Report(open: OpenGame) -> impl IntoView {
    let has_scores = Memo::new(move |_| open.review.read().has_scores());
    let knows_top_moves = move || {
        let analysis = open.analysis.read();
        analysis
            .positions
            .iter()
            .flatten()
            .any(|known| known.top_move().is_some())
    };
    view! {
        {live::when(move || has_scores.get(), move || view! {
            <section class="card report">
                <h2>{text::report::accuracy()}</h2>
                <Accuracies open />
                {SIDES.map(|side| view! { <p>{live::part(move || open.review.read().sides[side].standing(side, open.game().peers(side)))}</p> })}
                <p class="muted">{text::norms::any_source()}</p>
                <p class="muted">
                    {text::report::two_accuracies()}
                </p>
            </section>
            <section class="card report">
                <h2>{text::report::labels()}</h2>
                <ScaleChoice scale=open.scale />
                <LabelCounts open />
                <p class="muted" hidden=knows_top_moves>
                    {text::report::no_top_moves()}
                </p>
                <div class="report-sides">{SIDES.map(|side| view! { <Shares open side /> })}</div>
            </section>
        })}
    }
}

fn table(open: OpenGame, subject: &'static str, rows: Vec<AnyView>) -> impl IntoView {
    let column = |side| {
        view! {
            <th scope="col">
                <span class="side-name">
                    <SideDisc side />
                    <bdi class="player-name">{heading::player(&open.game(), side).to_owned()}</bdi>
                </span>
            </th>
        }
    };
    view! {
        <table>
            <thead>
                <tr><th scope="col">{subject}</th>{SIDES.map(column)}</tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

fn row(
    open: OpenGame,
    name: impl IntoView + 'static,
    cell: impl Fn(&SideReview) -> String + Copy + Send + 'static,
) -> AnyView {
    let cells = SIDES
        .map(|side| view! { <td>{live::part(move || cell(&open.review.read().sides[side]))}</td> });
    view! { <tr><th scope="row">{name}</th>{cells}</tr> }.into_any()
}

#[component]
fn Accuracies(open: OpenGame) -> impl IntoView {
    let mut rows = vec![row(open, text::report::lichess_accuracy(), |side| {
        figure(side.accuracy, text::language::percent_sign())
    })];
    rows.extend(Phase::ALL.map(|phase| {
        let name = view! { <span class="report-phase">{phase.name()}</span> };
        row(open, name, move |side| {
            figure(side.accuracy_in(phase), text::language::percent_sign())
        })
    }));
    rows.extend([
        row(open, text::report::acpl(), |side| figure(side.acpl, "")),
        row(open, text::report::weighted_accuracy(), |side| {
            figure(side.weighted_accuracy(), text::language::percent_sign())
        }),
    ]);
    table(open, text::report::measure(), rows)
}

#[component]
fn LabelCounts(open: OpenGame) -> impl IntoView {
    let rows = Label::ALL.map(|label| {
        let name = view! { <Badge style=label.style() />" "{label.style().name} };
        row(open, name, move |side| side.counts[label].to_string())
    });
    table(open, text::report::label_column(), rows.into())
}

#[component]
fn Shares(open: OpenGame, side: Color) -> impl IntoView {
    let counts_of = |side| Memo::new(move |_| open.review.read().sides[side].counts);
    let (counts, other) = (counts_of(side), counts_of(!side));
    // A file's own scores name no top move, so they give no Best to compare.
    let has_top_moves = move || open.review.read().moves.iter().any(|it| it.is_top_move);
    let to_calculator = move || {
        let game = open.game();
        let inputs = accuracy::route(counts.get(), game.rating(side).zip(game.peers(side)));
        if has_top_moves() {
            inputs
        } else {
            accuracy::as_estimate(inputs)
        }
        .href()
    };
    let chart = move || PairedChart {
        own: CategoryChart(
            counts.get(),
            open.game().peers(side).filter(|_| has_top_moves()),
        ),
        other: CategoryChart(other.get(), None),
    };
    view! {
        <div>
            <h3>{text::report::sides_moves(side)}</h3>
            {chart_view(chart)}
            <a href=to_calculator>
                {text::report::open_counts(side)}
            </a>
        </div>
    }
}

#[component]
fn ScaleChoice(scale: Signal<Scale>) -> impl IntoView {
    let option = |option: Scale| {
        view! {
            <label>
                <input
                    type="radio"
                    name="scale"
                    value=option.key()
                    prop:checked=move || scale.get() == option
                    on:change=move |_| app().review.choose_scale(option)
                    // After a click, the arrow keys should go on stepping through the game.
                    on:click=|event| {
                        if event.detail() > 0 {
                            _ = event_target::<web_sys::HtmlElement>(&event).blur();
                        }
                    }
                />
                {option.name()}
            </label>
        }
    };
    let rule = move || {
        let scale = scale.get();
        let [inaccuracy, mistake, blunder] = [Label::Inaccuracy, Label::Mistake, Label::Blunder]
            .map(|label| {
                let band = scale.bands().iter().find(|band| band.label == label);
                band.map_or(0, |band| band.points as u32)
            });
        let thresholds = text::report::thresholds(blunder, inaccuracy, mistake);
        match scale {
            Scale::Lichess => format!("{thresholds} {}", text::report::mate_rules()),
            _ => thresholds,
        }
    };
    view! {
        <fieldset class="segments">
            <legend class="visually-hidden">{text::report::scale()}</legend>
            {[Scale::Lichess, Scale::Plain, Scale::Chesscom].map(option)}
        </fieldset>
        <p class="muted">
            {live::part(rule)}" "{text::report::dashed_ring()}
        </p>
    }
}
