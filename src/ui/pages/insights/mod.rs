//! The insights page.

mod costs;
mod parts;
mod tables;

use leptos::prelude::*;

use self::parts::{card, figure};
use super::library::empty_state::{GivenOwnGames, Unreviewed};
use crate::{
    app::page::Page,
    training::{
        insights::{
            Insights,
            chart::{Measure, TrendChart},
            tally::MIN_GAMES,
            trend::Trend,
        },
        library::{counted, filter::Filter, summary::GameResult},
    },
    ui::{
        state::app,
        widgets::{chart::chart_view, choice::FilterChoices},
    },
};

#[component]
pub(crate) fn InsightsPage() -> impl IntoView {
    let filter = Memo::new(|_| match *app().address.page.read() {
        Page::Insights(filter) => filter,
        _ => Filter::default(),
    });
    let on_change = Callback::new(|chosen| app().address.replace(Page::Insights(chosen)));
    view! {
        <div class="insights">
            <header class="page-head">
                <h1>"Insights"</h1>
                <div class="filters"><FilterChoices filter=filter.into() on_change /></div>
            </header>
            <GivenOwnGames>
                <Unreviewed />
                <Findings filter />
            </GivenOwnGames>
        </div>
    }
}

#[component]
fn Findings(filter: Memo<Filter>) -> impl IntoView {
    let found = Memo::new(move |_| {
        (
            filter.get(),
            app().library.with_own_games(filter.get(), Insights::of),
        )
    });
    move || {
        let (filter, insights) = found.get();
        if insights.all.games == 0 {
            let text = "None of your games fits these filters.";
            return view! { <p class="notice" role="status">{text}</p> }.into_any();
        }
        view! {
            {costs::view(filter, &insights)}
            {headline(&insights)}
            <div class="insight-cards">
                {trend(&insights.trend, Measure::Accuracy)}
                {trend(&insights.trend, Measure::BlunderRate)}
                {tables::phases(&insights)}
                {tables::clock(&insights)}
                {tables::reasons(&insights, filter)}
                {tables::openings(&insights)}
            </div>
        }
        .into_any()
    }
}

fn headline(insights: &Insights) -> AnyView {
    let (all, winning) = (&insights.all, &insights.winning);
    let [won, drawn, lost] =
        [GameResult::Won, GameResult::Drawn, GameResult::Lost].map(|it| all.count(it));
    let converted = winning.count(GameResult::Won);
    let tiles = [
        (
            "Accuracy",
            figure(all.accuracy(), 0, "%"),
            format!("over {}", counted(all.games, "game")),
        ),
        (
            Measure::BlunderRate.name(),
            figure(all.blunder_rate(), 1, ""),
            format!("{} in {}", all.blunders, counted(all.moves, "move")),
        ),
        (
            "Score",
            figure(all.score(), 0, "%"),
            format!("{won} won, {drawn} drawn, {lost} lost"),
        ),
        (
            "Won positions converted",
            figure(insights.conversion(), 0, "%"),
            format!("{converted} of {}", counted(winning.games, "game")),
        ),
    ];
    let tile = |(name, value, sample): (&'static str, String, String)| {
        view! { <div class="card"><dt>{name}</dt><dd><strong>{value}</strong>{sample}</dd></div> }
    };
    view! {
        <dl class="tiles">{tiles.into_iter().map(tile).collect_view()}</dl>
        <p class="muted">
            {format!("A dash means too few to judge by: a figure needs {MIN_GAMES} games.")}
        </p>
    }
    .into_any()
}

fn trend(trend: &Trend, measure: Measure) -> AnyView {
    let sizes = || trend.0.iter().map(|stretch| stretch.tally.games);
    let note = match sizes().min().zip(sizes().max()) {
        None => format!("A trend needs {} games.", 2 * MIN_GAMES),
        Some((least, most)) if least == most => format!("Each point is {least} games in a row."),
        Some((least, most)) => format!("Each point is {least} or {most} games in a row."),
    };
    let drawn = Some(trend.clone()).filter(|trend| !trend.0.is_empty());
    let chart = drawn.map(|trend| chart_view(move || TrendChart(trend.clone(), measure)));
    let title = match measure {
        Measure::Accuracy => "Accuracy over time",
        Measure::BlunderRate => measure.name(),
    };
    card(title, chart.into_any(), note)
}
