//! The saved games: search, sort, delete and undo.

use leptos::prelude::*;

use super::row::Row;
use crate::{
    app::page::Page,
    base::text,
    training::library::{search::Order, summary::GameResult},
    ui::{
        state::app,
        widgets::{
            choice::{FilterChoices, choice},
            sentence,
        },
    },
};

#[component]
pub(super) fn GameList() -> impl IntoView {
    let shown = || app().library.listed.get();
    let found = Memo::new(|_| app().library.found());
    let is_empty = || app().library.games.read().is_empty();
    let count = move || match (found.read().len(), app().library.games.read().len()) {
        _ if !app().library.is_complete() => text::library::reading_older().to_owned(),
        (found, all) if found == all => text::library::count(all),
        (found, all) => text::library::found(all, found),
    };
    let rows = move || {
        found
            .read()
            .iter()
            .take(shown())
            .copied()
            .collect::<Vec<_>>()
    };

    view! {
        <section class="card saved-games" aria-label=text::library::games() hidden=is_empty>
            <SearchFields />
            <p class="muted saved-count" role="status">{count}</p>
            <ul>
                <For each=rows key=|id| *id let:id>
                    <Row id />
                </For>
            </ul>
            <button
                type="button"
                class="button show-more"
                hidden=move || found.read().len() <= shown()
                on:click=|_| app().library.list_more()
            >
                {text::library::show_more()}
            </button>
        </section>
        {move || (app().library.is_complete() && is_empty()).then(welcome)}
    }
}

fn welcome() -> impl IntoView {
    view! {
        <section class="card wanting">
            <h2>{text::library::no_games()}</h2>
            <p class="muted">
                {sentence::linked(text::library::welcome(), [Page::review().href()])}
            </p>
        </section>
    }
}

#[component]
fn SearchFields() -> impl IntoView {
    let search = || app().library.search.read();
    let results =
        [GameResult::Won, GameResult::Drawn, GameResult::Lost].map(|it| (Some(it), it.name()));
    let results = [(None, text::library::any_result())]
        .into_iter()
        .chain(results);
    let orders = [
        (Order::Newest, text::library::newest_first()),
        (Order::Oldest, text::library::oldest_first()),
        (Order::MostAccurate, text::library::most_accurate()),
        (Order::LeastAccurate, text::library::least_accurate()),
        (Order::MostBlunders, text::library::most_blunders()),
    ];
    view! {
        <div class="filters" role="search">
            <input
                type="search"
                aria-label=text::library::search()
                placeholder=text::library::search_hint()
                prop:value=move || search().text.clone()
                on:input=move |event| app().library.change_search(|it| it.text = event_target_value(&event))
            />
            {choice(text::library::sort(), orders, move || search().order, move |order| {
                app().library.change_search(|it| it.order = order);
            })}
            <FilterChoices
                filter=Signal::derive(move || search().filter)
                on_change=Callback::new(move |filter| app().library.change_search(|it| it.filter = filter))
            />
            {choice(text::library::your_result(), results, move || search().result, move |result| {
                app().library.change_search(|it| it.result = result);
            })}
        </div>
    }
}
