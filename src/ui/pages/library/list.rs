//! The saved games: search, sort, delete and undo.

use leptos::{html::Button, prelude::*, task::spawn_local};

use super::{
    row::Row,
    shelf::{FIRST_PAGE, Load, Shelf},
};
use crate::{
    base::route::{Route, Tool},
    browser::store::{self, StoreError, games},
    review::view::heading,
    training::library::{
        counted,
        entry::Entry,
        id::GameId,
        search::{GameSearch, Order},
        summary::GameResult,
    },
    ui::widgets::{
        choice::{FilterChoices, choice},
        problem::problem,
    },
};

#[component]
pub(super) fn GameList(shelf: Shelf, search: RwSignal<GameSearch>) -> impl IntoView {
    let shown = RwSignal::new(FIRST_PAGE);
    Effect::watch(
        move || search.track(),
        move |(), _, _| shown.set(FIRST_PAGE),
        false,
    );
    let found = Memo::new(move |_| {
        let games = shelf.games.read();
        let found = search
            .read()
            .run(games.values(), &shelf.names.read(), store::today());
        found.iter().map(|game| game.id).collect::<Vec<_>>()
    });
    let count = move || match (found.read().len(), shelf.games.read().len()) {
        _ if !shelf.is_complete() => "Reading the older games…".to_owned(),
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
    let bin = Bin::new();

    view! {
        <section class="card saved-games" aria-label="Games" hidden=move || shelf.is_empty()>
            <SearchFields search />
            <p class="muted saved-count" role="status">{count}</p>
            <ul>
                <For each=rows key=|id| *id let:id>
                    <Row shelf id on_delete=Callback::new(move |()| bin.delete(id)) />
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
        {move || (shelf.load.get() == Load::Complete && shelf.is_empty()).then(welcome)}
        <Undo bin />
    }
}

fn welcome() -> impl IntoView {
    view! {
        <section class="card wanting">
            <h2>"No games yet"</h2>
            <p class="muted">
                "Import your games, or " <a href=Route::to(Tool::Review).href()>"review one"</a>
                ". They are kept on this device, and your mistakes in them become exercises."
            </p>
        </section>
    }
}

#[component]
fn SearchFields(search: RwSignal<GameSearch>) -> impl IntoView {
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
                prop:value=move || search.read().text.clone()
                on:input=move |event| search.write().text = event_target_value(&event)
            />
            {choice("Sort", orders, move || search.read().order, move |order| {
                search.write().order = order;
            })}
            <FilterChoices
                filter=Signal::derive(move || search.read().filter)
                on_change=Callback::new(move |filter| search.write().filter = filter)
            />
            {choice("Your result", results, move || search.read().result, move |result| {
                search.write().result = result;
            })}
        </div>
    }
}

/// Games are deleted at once, and kept here while the page is open.
#[derive(Clone, Copy)]
struct Bin {
    deleted: RwSignal<Vec<Entry>>,
    error: RwSignal<Option<StoreError>>,
}

impl Bin {
    fn new() -> Self {
        Self {
            deleted: RwSignal::default(),
            error: RwSignal::default(),
        }
    }

    fn delete(self, id: GameId) {
        spawn_local(async move {
            let deleted = games::delete(id).await;
            self.error.try_set(deleted.as_ref().err().copied());
            self.deleted
                .try_update(|all| all.extend(deleted.ok().flatten()));
        });
    }

    fn undo(self) {
        let Some(entry) = self.deleted.write().pop() else {
            return;
        };
        spawn_local(async move {
            let error = games::save(vec![entry.clone()]).await.err();
            self.error.try_set(error);
            self.deleted
                .try_update(|all| all.extend(error.map(|_| entry)));
        });
    }
}

#[component]
fn Undo(bin: Bin) -> impl IntoView {
    let last = move || {
        bin.deleted
            .read()
            .last()
            .map(|entry| heading::title(&entry.game))
    };
    let button = NodeRef::<Button>::new();
    // The row that had the focus is gone.
    Effect::new(move || {
        if last().is_some() {
            request_animation_frame(move || {
                _ = button.try_get_untracked().flatten().map(|it| it.focus())
            });
        }
    });
    view! {
        <div class="undo" role="status">
            {move || bin.error.get().map(|error| problem(error.to_string()))}
            <div class="notice" hidden=move || last().is_none()>
                <span>"Deleted " {last}</span>
                <button type="button" class="button" node_ref=button on:click=move |_| bin.undo()>
                    "Undo"
                </button>
            </div>
        </div>
    }
}
