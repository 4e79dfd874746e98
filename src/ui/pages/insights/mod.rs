//! The insights page.

mod costs;
mod parts;
mod tables;

use leptos::prelude::*;

use self::parts::{card, figure};
use super::library::empty_state::{GivenOwnGames, Unreviewed};
use crate::{
    app::page::Page,
    base::{norms, text},
    training::{
        insights::{
            Insights,
            chart::{Measure, TrendChart},
            tally::MIN_GAMES,
        },
        library::{filter::Filter, summary::GameResult},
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
                <h1>{text::tool::insights()}</h1>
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
            let text = text::insights::no_games();
            return view! { <p class="notice" role="status">{text}</p> }.into_any();
        }
        view! {
            {costs::view(filter, &insights)}
            {headline(&insights)}
            <div class="insight-cards">
                {trend(&insights, Measure::Accuracy)}
                {trend(&insights, Measure::BlunderRate)}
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
            text::insights::accuracy(),
            figure(all.accuracy(), 0, "%"),
            text::insights::over_games(all.games),
        ),
        (
            Measure::BlunderRate.name(),
            figure(all.blunder_rate(), 1, ""),
            text::insights::blunders_in(all.blunders, all.moves),
        ),
        (
            text::insights::score(),
            figure(all.score(), 0, "%"),
            text::insights::results(drawn, lost, won),
        ),
        (
            text::insights::conversion(),
            figure(insights.conversion(), 0, "%"),
            text::insights::converted(converted, winning.games),
        ),
    ];
    let peers = insights.peers;
    let usual = [
        (peers.map(|it| it.all.accuracy), 0, "%"),
        (peers.map(|it| it.all.blunder_rate), 1, ""),
        (peers.map(|it| it.score), 0, "%"),
        (peers.map(|it| it.conversion), 0, "%"),
    ];
    let usual = usual.map(|(value, places, unit)| {
        value.map(|_| text::norms::peers(figure(value, places, unit)))
    });
    let tile = |((name, value, sample), usual): (
        (&'static str, String, String),
        Option<String>,
    )| {
        view! { <div class="card"><dt>{name}</dt><dd><strong>{value}</strong>{sample}<b class="peers">{usual}</b></dd></div> }
    };
    let range = insights.all.accuracy().map(norms::ratings_for_games);
    let plays_like =
        range.map(|it| text::norms::plays_like(it.start().to_string(), it.end().to_string()));
    let whose = match peers {
        Some(peers) => {
            let rating = 50 * (peers.rating / 50.0).round() as u32;
            format!(
                "{} {}",
                text::norms::peers_note(rating.to_string()),
                text::norms::any_source()
            )
        }
        None => text::norms::no_peers().to_owned(),
    };
    view! {
        <dl class="tiles">{tiles.into_iter().zip(usual).map(tile).collect_view()}</dl>
        <p class="muted">
            {plays_like}" "{whose}" "{text::insights::dash_note(MIN_GAMES)}
        </p>
    }
    .into_any()
}

fn trend(insights: &Insights, measure: Measure) -> AnyView {
    let (trend, usual) = (&insights.trend, insights.peers.map(|it| it.all));
    let sizes = || trend.0.iter().map(|point| point.tally.games);
    let note = match sizes().min().zip(sizes().max()) {
        None => text::insights::no_trend(2 * MIN_GAMES),
        Some((least, most)) if least == most => text::insights::even_points(least),
        Some((least, most)) => text::insights::uneven_points(least, most),
    };
    let drawn = Some(trend.clone()).filter(|trend| !trend.0.is_empty());
    let chart = drawn.map(|trend| chart_view(move || TrendChart(trend.clone(), measure, usual)));
    let title = match measure {
        Measure::Accuracy => text::insights::accuracy_trend(),
        Measure::BlunderRate => measure.name(),
    };
    card(title, chart.into_any(), note)
}
