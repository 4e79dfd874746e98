//! The insights page.

mod costs;
mod headline;
mod parts;
mod tables;

use leptos::prelude::*;

use self::parts::card;
use super::library::empty_state::{GivenOwnGames, LeftOut};
use crate::{
    app::page::{Drill, Page},
    base::{route::Tool, text},
    training::{
        insights::{
            Insights,
            chart::{Measure, TrendChart},
            focus::Focus,
            tally::MIN_GAMES,
        },
        library::filter::Filter,
    },
    ui::{
        state::app,
        widgets::{chart::chart_view, choice::FilterChoices, page_head::PageHead},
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
            <PageHead tool=Tool::Insights beside=Tool::Openings>
                <div class="filters"><FilterChoices filter=filter.into() on_change /></div>
            </PageHead>
            <GivenOwnGames>
                <LeftOut />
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
            {headline::view(&insights)}
            <div class="insight-cards">
                {trend(&insights, Measure::Accuracy)}
                {trend(&insights, Measure::BlunderRate)}
                {tables::phases(&insights)}
                {tables::clock(&insights)}
                {clock(&insights, filter)}
                {tables::reasons(&insights, filter)}
                {tables::openings(&insights, filter)}
            </div>
        }
        .into_any()
    }
}

fn clock(insights: &Insights, filter: Filter) -> Option<AnyView> {
    let habits = insights.clock_habits;
    let (rushing, losses) = (habits.rushing(), habits.losses());
    rushing.as_ref().or(losses.as_ref())?;
    let href = Page::drill(Drill::Focus(Focus::Rushed), filter).href();
    let body = view! {
        <p>{rushing}</p>
        <p>{losses}</p>
        <a class="button" hidden=habits.rushed.mistakes == 0 href=href>{text::insights::practise_rushed()}</a>
    };
    Some(card(
        text::insights::clock(),
        body.into_any(),
        String::new(),
    ))
}

fn trend(insights: &Insights, measure: Measure) -> AnyView {
    let (trend, usual) = (&insights.trend, insights.peers.map(|it| it.all));
    let sizes = || trend.0.iter().map(|point| point.tally.games);
    let note = match sizes().min().zip(sizes().max()) {
        None => text::insights::no_trend(insights.all.games, 2 * MIN_GAMES),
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
