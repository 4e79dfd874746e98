//! Saying which names are a player's.

use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    app::page::Page,
    base::text,
    training::library::players::Player,
    ui::{
        state::app,
        widgets::{double_click::note_press, page_head::PlayerChoice, problem::problem, sentence},
    },
};

/// Of the player that the pages are about.
#[component]
pub(crate) fn OwnNames() -> impl IntoView {
    let player = Memo::new(|_| app().library.player());
    let title = move || match player.get() {
        Player::Owner => text::players::your_names().to_owned(),
        Player::Pupil(name) => text::players::names_of(name),
    };
    let unreadable = || {
        let is_damaged = !app().library.settings.read().unreadable.is_empty();
        (is_damaged && app().library.names().all().is_empty())
            .then(|| problem(text::unreadable::settings().to_owned()))
    };
    let coaching = || {
        let message = match app().library.has_pupils() {
            true => text::players::see_pupils(),
            false => text::players::coaching(),
        };
        sentence::linked(message, [Page::Players(None).href()])
    };
    let is_library = || *app().address.page.read() == Page::Library;
    view! {
        <section class="card stack own-names">
            <h2>{title}</h2>
            {move || is_library().then(PlayerChoice)}
            <p class="muted">{text::players::names_purpose()}</p>
            {unreadable}
            {move || view! { <NameList player=player.get() /> }}
            {settings_problem}
            <p class="muted">{coaching}</p>
        </section>
    }
}

pub(crate) fn settings_problem() -> Option<AnyView> {
    app()
        .library
        .settings_error
        .get()
        .map(|error| problem(error.to_string()))
}

/// Each name with a way to remove it, and a field for another.
#[component]
pub(crate) fn NameList(player: Player) -> impl IntoView {
    let label = match &player {
        Player::Owner => text::players::name_field().to_owned(),
        Player::Pupil(name) => text::players::name_field_of(name),
    };
    let (typed, player) = (RwSignal::new(String::new()), StoredValue::new(player));
    let names = Memo::new(move |_| {
        app()
            .library
            .settings
            .read()
            .players
            .names(&player.read_value())
    });
    let chip = move |name: &String| {
        let removed = name.clone();
        let remove = move |event| {
            note_press(&event);
            let (player, removed) = (player.get_value(), removed.clone());
            app()
                .library
                .change_players(move |it| it.release(&player, &removed));
        };
        view! {
            <button type="button" class="button name-chip is-own" aria-label=text::players::remove_name(name) on:click=remove>
                <bdi>{name.clone()}</bdi>
                <span aria-hidden="true">"×"</span>
            </button>
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        app()
            .library
            .claim(player.get_value(), std::mem::take(&mut *typed.write()));
    };
    view! {
        <div class="actions">{move || names.read().all().iter().map(chip).collect_view()}</div>
        <form class="field-row" on:submit=submit>
            <input
                type="text"
                aria-label=label
                placeholder=text::players::name_hint()
                autocomplete="off"
                autocapitalize="off"
                prop:value=typed
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button class="button">{text::players::add_name()}</button>
        </form>
    }
}
