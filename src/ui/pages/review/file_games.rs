//! The searchable list of a file's games.

use leptos::prelude::*;

use super::game_list::{PAGE, game_row, show_more};
use crate::{
    base::text,
    ui::{state::app, widgets::live},
};

pub(crate) fn file_games(current: Memo<Option<usize>>, on_choice: Callback<()>) -> AnyView {
    let query = RwSignal::new(String::new());
    let limit = RwSignal::new(PAGE);
    let found = Memo::new(move |_| app().review.file.read().search(&query.read(), app().host));
    let search = move |text: String| {
        query.set(text);
        if limit.get_untracked() != PAGE {
            limit.set(PAGE);
        }
    };
    live::effect(move || {
        drop(app().review.file.read());
        search(String::new());
    });
    let row = move |&index: &usize| {
        let game = app().review.file.read().game(index)?.clone();
        let choose = move |_| {
            on_choice.run(());
            if current.get_untracked() != Some(index) {
                app().review.choose_game(index);
            }
        };
        Some(view! {
            <li>
                <button
                    type="button"
                    aria-current=move || (current.get() == Some(index)).then_some("true")
                    on:click=choose
                >
                    {game_row(index, &game)}
                </button>
            </li>
        })
    };
    let count_text = move || match found.read().len() {
        _ if query.read().is_empty() => String::new(),
        0 => text::review::none_found().to_owned(),
        found => text::review::found(found),
    };
    view! {
        <div class="game-search">
            <input
                type="search"
                aria-label=text::review::search()
                placeholder=text::review::search_hint()
                prop:value=query
                on:input=move |event| search(event_target_value(&event))
            />
            <span class="muted" role="status">{live::part(count_text)}</span>
        </div>
        <div class="game-rows">
            <ul>{live::part(move || found.get().iter().take(limit.get()).map(row).collect_view())}</ul>
            {show_more(move || found.read().len(), limit)}
        </div>
    }
    .into_any()
}
