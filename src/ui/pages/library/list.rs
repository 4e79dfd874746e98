//! The saved games: search, sort, delete and undo.

use leptos::prelude::*;

use super::row::Row;
use crate::{
    app::{library::state::FIRST_PAGE, page::Page},
    training::library::{counted, search::Order, summary::GameResult},
    ui::{
        state::app,
        widgets::choice::{FilterChoices, choice},
    },
};

#[component]
pub(super) fn GameList() -> impl IntoView {
    let shown = RwSignal::new(FIRST_PAGE);
    Effect::watch(
        || drop(app().library.search.read()),
        move |(), _, _| shown.set(FIRST_PAGE),
        false,
    );
    let found = Memo::new(|_| app().library.found());
    let is_empty = || app().library.games.read().is_empty();
    let count = move || match (found.read().len(), app().library.games.read().len()) {
        _ if !app().library.is_complete() => "Reading the older games…".to_owned(),
        (found, all) if found == all => counted(all, "game"),
        (found, all) => format!("{} among {}", counted(found, "game"), counted(all, "game")),
    };
    let rows = move || {
        found
            .read()
            .iter()
            .take(shown.get())
            .copied()
            .collect::<Vec<_>>()
    };

    view! {
        <section class="card saved-games" aria-label="Games" hidden=is_empty>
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
                hidden=move || found.read().len() <= shown.get()
                on:click=move |_| *shown.write() += 2 * FIRST_PAGE
            >
                "Show more"
            </button>
        </section>
        {move || (app().library.is_complete() && is_empty()).then(welcome)}
    }
}

fn welcome() -> impl IntoView {
    view! {
        <section class="card wanting">
            <h2>"No games yet"</h2>
            <p class="muted">
                "Import your games, or " <a href=Page::review().href()>"review one"</a>
                ". They are kept on this device, and your mistakes in them become exercises."
            </p>
        </section>
    }
}

#[component]
fn SearchFields() -> impl IntoView {
    let search = || app().library.search.read();
    let results = [
        (None, "Any result"),
        (Some(GameResult::Won), "Won"),
        (Some(GameResult::Drawn), "Drawn"),
        (Some(GameResult::Lost), "Lost"),
    ];
    let orders = [
        (Order::Newest, "Newest first"),
        (Order::Oldest, "Oldest first"),
        (Order::MostAccurate, "Most accurate"),
        (Order::LeastAccurate, "Least accurate"),
        (Order::MostBlunders, "Most blunders"),
    ];
    view! {
        <div class="filters" role="search">
            <input
                type="search"
                aria-label="Search the library"
                placeholder="Player, opening…"
                prop:value=move || search().text.clone()
                on:input=move |event| app().library.change_search(|it| it.text = event_target_value(&event))
            />
            {choice("Sort", orders, move || search().order, move |order| {
                app().library.change_search(|it| it.order = order);
            })}
            <FilterChoices
                filter=Signal::derive(move || search().filter)
                on_change=Callback::new(move |filter| app().library.change_search(|it| it.filter = filter))
            />
            {choice("Your result", results, move || search().result, move |result| {
                app().library.change_search(|it| it.result = result);
            })}
        </div>
    }
}
