//! Bringing games into the library.

pub(crate) mod handed;
pub(crate) mod importer;

use leptos::{ev::SubmitEvent, prelude::*};
use web_sys::{Event, HtmlInputElement};

use self::importer::{Importer, Progress, USUAL_COUNT};
use super::library::saved;
use crate::{
    browser::files,
    training::import::{Service, source::ImportSource},
    ui::widgets::{choice::choice, problem::problem},
};

const COUNTS: [(usize, &str); 5] = [
    (USUAL_COUNT, "Latest 20"),
    (50, "Latest 50"),
    (100, "Latest 100"),
    (300, "Latest 300"),
    (1000, "Latest 1,000"),
];

#[component]
pub(crate) fn ImportCard(importer: Importer) -> impl IntoView {
    let Importer {
        text,
        player,
        source,
        progress,
        ..
    } = importer;
    let is_running = move || *progress.read() == Progress::Running;
    let site = |service: Service| {
        // An address says which site it is on.
        let is_chosen = move || {
            let named = source.read().as_ref().map(ImportSource::service);
            named.unwrap_or(importer.service.get()) == service
        };
        let choose = move |_| importer.service.set(service);
        view! {
            <label>
                <input type="radio" name="service" prop:checked=is_chosen on:change=choose />
                {service.name()}
            </label>
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        importer.fetch();
    };
    let on_files = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        importer.add_files(files::listed(input.files()));
        input.set_value("");
    };
    let needs_player =
        Memo::new(move |_| matches!(*source.read(), Some(ImportSource::ChesscomGame(_, None))));
    let is_list = move || matches!(*source.read(), None | Some(ImportSource::Player(..)));
    Effect::new(move || recall_account(importer));

    view! {
        <section class="card stack import">
            <h2>"Import games"</h2>
            <form class="stack" name="import" on:submit=submit>
                <fieldset class="segments" aria-label="Site">
                    {site(Service::Lichess)}
                    {site(Service::Chesscom)}
                </fieldset>
                {name_field("import-source", "User name, or address of a game or study", text)}
                {move || needs_player.get().then(|| {
                    name_field("import-player", "User name of either player", player)
                })}
                <div class="field-row">
                    <span hidden=move || !is_list()><Count importer /></span>
                    <button
                        class="button primary"
                        aria-disabled=move || is_running().then_some("true")
                    >
                        "Import"
                    </button>
                    <label class="button file-button">
                        <input
                            type="file"
                            name="add-pgn"
                            multiple
                            disabled=is_running
                            on:change=on_files
                        />
                        "Add PGN"
                    </label>
                </div>
            </form>
            <Outcome importer />
        </section>
    }
}

/// Fills an untouched form with an account of the user's that was imported before.
fn recall_account(importer: Importer) {
    let names = importer.shelf.names.get();
    let accounts = names
        .all()
        .iter()
        .flat_map(|name| Service::ALL.map(|service| (service, name)));
    let mut known = accounts.filter(|(service, name)| {
        untrack(|| importer.shelf.newest_import(&service.account(name))).is_some()
    });
    if let Some((service, name)) = known
        .next()
        .filter(|_| importer.text.read_untracked().is_empty())
    {
        importer.service.set(service);
        importer.text.set(name.clone());
    }
}

fn name_field(name: &'static str, label: &'static str, text: RwSignal<String>) -> impl IntoView {
    view! {
        <label class="labelled">
            {label}
            <input
                type="text"
                name=name
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=text
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
}

#[component]
fn Count(importer: Importer) -> impl IntoView {
    let is_known = Memo::new(move |_| importer.newest.get().is_some());
    move || {
        let only_new = is_known.get().then_some((None, "New games"));
        let counts = only_new
            .into_iter()
            .chain(COUNTS.map(|(count, name)| (Some(count), name)));
        let chosen = move || {
            importer
                .count
                .get()
                .or(only_new.is_none().then_some(USUAL_COUNT))
        };
        choice("Which games", counts, chosen, move |count| {
            importer.count.set(count)
        })
    }
}

#[component]
fn Outcome(importer: Importer) -> impl IntoView {
    let Importer {
        tally, progress, ..
    } = importer;
    let only_game = move || {
        let id = Some(tally.get()).filter(|tally| tally.saved() == 1)?.last?;
        Some(view! { " " <a href=saved::route(id, 0).href()>"Open it"</a> })
    };
    let told = move || match progress.get() {
        Progress::Idle => None,
        Progress::Running => Some("Importing…".to_owned()),
        Progress::Ended(note) => Some(format!("{} {}", tally.get(), note.trim())),
        Progress::Failed { .. } => Some(tally.get())
            .filter(|it| it.seen() > 0)
            .map(|it| it.to_string()),
    };
    let follow_up =
        move || {
            match progress.get() {
        Progress::Idle | Progress::Ended(_) => None,
        Progress::Running => Some(view! {
            <div class="field-row">
                <progress aria-label="Importing"></progress>
                <span class="muted">{move || format!("{} so far", tally.get().seen())}</span>
                <button
                    type="button"
                    class="button"
                    on:click=move |_| importer.cancel()
                >
                    "Cancel"
                </button>
            </div>
        }.into_any()),
        Progress::Failed { message, may_pass } => Some(view! {
            {problem(message)}
            <button
                type="button"
                class="button"
                hidden=!may_pass
                on:click=move |_| importer.fetch()
            >
                "Try again"
            </button>
        }.into_any()),
    }
        };
    view! {
        <p class="import-status" role="status">
            {told}
            {move || matches!(*progress.read(), Progress::Ended(_)).then(only_game)}
        </p>
        {follow_up}
    }
}
