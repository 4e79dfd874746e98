//! The three things that cost the most, each with its positions and a way to practise them.

use leptos::prelude::*;

use crate::{
    app::page::{Drill, Page},
    base::{score::rounded::Rounded, text},
    training::{
        insights::{Insights, cost::Cost, focus::Focus, tally::MIN_GAMES},
        library::filter::Filter,
    },
    ui::{state::app, widgets::sentence},
};

const LISTED: usize = 30;

pub(super) fn view(filter: Filter, insights: &Insights) -> AnyView {
    let games = insights.all.games;
    let excuse = match insights.costs.len() {
        0 if insights.all.games < MIN_GAMES => Some(text::insights::too_few(games, MIN_GAMES)),
        0 => Some(text::insights::no_costs(games)),
        _ => None,
    };
    let cost = |cost: &Cost| {
        view! {
            <li class="card stack">
                <h3>{cost.focus.name()}</h3>
                <p class="cost">
                    {sentence::linked(text::insights::cost(cost.games, games), [])}
                </p>
                <p class="muted">{cost.evidence.clone()}</p>
                <a class="button primary" href=Page::drill(Drill::Focus(cost.focus.clone()), filter).href()>
                    {text::insights::practise()} <span class="visually-hidden">": " {cost.focus.name()}</span>
                </a>
                <Positions filter focus=cost.focus.clone() />
            </li>
        }
    };
    view! {
        <section class="stack">
            <h2>{text::insights::costs()}</h2>
            {excuse.map(|excuse| view! { <p class="notice">{excuse}</p> })}
            <ol class="costs">{insights.costs.iter().map(cost).collect_view()}</ol>
            <p class="muted" hidden=insights.costs.is_empty()>{text::insights::cost_note()}</p>
        </section>
    }
    .into_any()
}

/// They are looked for only once the list is opened.
#[component]
fn Positions(filter: Filter, focus: Focus) -> impl IntoView {
    let shown = RwSignal::new(0);
    let list = move || {
        let shown = Some(shown.get()).filter(|&shown| shown > 0)?;
        app().library.with_own_games(filter, |games| {
            let found = focus.positions(games);
            let links = found.iter().take(shown).map(|(own, mistake)| {
                let opponent = own.opponent();
                let points = Rounded::whole(mistake.points.into());
                view! {
                    <li>
                        <a href=Page::saved_game(own.game.id, mistake.ply.after()).href()>
                            {sentence::with_moves(&text::insights::against(text::notation::shown(&mistake.text), opponent))}
                        </a>
                        <span class="muted">{format!("−{}", text::percent(&points))}</span>
                    </li>
                }
            });
            Some((links.collect_view(), found.len() > shown))
        })
    };
    let listed = move || {
        let (links, has_more) = list()?;
        Some(view! {
            <ul class="positions">{links}</ul>
            <button
                type="button"
                class="button"
                hidden=!has_more
                on:click=move |_| *shown.write() += LISTED
            >
                {text::insights::show_more()}
            </button>
        })
    };
    view! {
        <details class="disclosure" on:toggle=move |_| shown.set(LISTED)>
            <summary>{text::insights::positions()}</summary>
            {listed}
        </details>
    }
}
