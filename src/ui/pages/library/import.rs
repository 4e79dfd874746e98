//! Bringing games into the library.

use leptos::{ev::SubmitEvent, prelude::*};
use web_sys::{Event, HtmlInputElement};

use crate::{
    app::import::importer::{ImportForm, ImportState, USUAL_COUNT},
    base::text,
    browser::{files, host::input_files},
    training::import::{Service, source::ImportSource},
    ui::{
        state::app,
        widgets::{backup_offer::BackupOffer, choice::choice, problem::problem},
    },
};

const COUNTS: [usize; 5] = [USUAL_COUNT, 50, 100, 300, 1000];

#[component]
pub(super) fn ImportCard() -> impl IntoView {
    let source = Memo::new(|_| app().importer.source());
    let is_running = move || *app().importer.state.read() == ImportState::Running;
    let site = |service: Service| {
        // An address says which site it is on.
        let is_chosen = move || {
            let named = source.read().as_ref().map(ImportSource::service);
            named.unwrap_or(app().importer.form.read().service) == service
        };
        let choose = move |_| app().importer.edit(|form| form.service = service);
        view! {
            <label>
                <input type="radio" name="service" prop:checked=is_chosen on:change=choose />
                {service.name()}
            </label>
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        app().importer.fetch();
    };
    let on_files = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        app()
            .importer
            .add_files(input_files(files::listed(input.files())));
        input.set_value("");
    };
    let needs_player =
        Memo::new(move |_| matches!(*source.read(), Some(ImportSource::ChesscomGame(_, None))));
    let is_list = move || matches!(*source.read(), None | Some(ImportSource::Player(..)));
    let names = Memo::new(|_| app().library.names());
    Effect::watch(
        move || names.get(),
        |_, _, _| untrack(|| app().importer.recall_account()),
        true,
    );

    view! {
        <section class="card stack import">
            <h2>{text::import::title()}</h2>
            <form class="stack" name="import" on:submit=submit>
                <fieldset class="segments" aria-label=text::import::site()>
                    {site(Service::Lichess)}
                    {site(Service::Chesscom)}
                </fieldset>
                {name_field("import-source", text::import::source(), |form| &mut form.text)}
                {move || needs_player.get().then(|| {
                    name_field("import-player", text::import::player(), |form| &mut form.player)
                })}
                <div class="field-row">
                    <span hidden=move || !is_list()><Count /></span>
                    <button
                        class="button primary"
                        aria-disabled=move || is_running().then_some("true")
                    >
                        {text::import::start()}
                    </button>
                    <label class="button file-button">
                        <input
                            type="file"
                            name="add-pgn"
                            multiple
                            disabled=is_running
                            on:change=on_files
                        />
                        {text::import::add_pgn()}
                    </label>
                </div>
            </form>
            <Outcome />
            <BackupOffer />
        </section>
    }
}

fn name_field(
    name: &'static str,
    label: &'static str,
    text: fn(&mut ImportForm) -> &mut String,
) -> impl IntoView {
    view! {
        <label class="labelled">
            {label}
            <input
                type="text"
                name=name
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=move || text(&mut app().importer.form.get()).clone()
                on:input=move |event| app().importer.edit(|form| *text(form) = event_target_value(&event))
            />
        </label>
    }
}

#[component]
fn Count() -> impl IntoView {
    let is_known = Memo::new(move |_| app().importer.newest().is_some());
    move || {
        let only_new = is_known
            .get()
            .then_some((None, text::import::new_games().to_owned()));
        let usual = only_new.is_none().then_some(USUAL_COUNT);
        let counts = only_new
            .into_iter()
            .chain(COUNTS.map(|count| (Some(count), text::import::latest(count))));
        let chosen = move || app().importer.form.read().count.or(usual);
        choice(text::import::which_games(), counts, chosen, move |count| {
            app().importer.edit(|form| form.count = count)
        })
    }
}

#[component]
fn Outcome() -> impl IntoView {
    let only_game = move || {
        let page = app().importer.only_game()?;
        Some(view! { " " <a href=page.href()>{text::import::open_it()}</a> })
    };
    let told = move || match app().importer.state.get() {
        ImportState::Idle => None,
        ImportState::Running => Some(text::import::running().to_owned()),
        ImportState::Ended(sentences) => Some(format!(
            "{} {}",
            app().importer.count.get(),
            sentences.join(" ")
        )),
        ImportState::Failed { .. } => Some(app().importer.count.get())
            .filter(|it| it.seen() > 0)
            .map(|it| it.to_string()),
    };
    let follow_up = move || {
        match app().importer.state.get() {
        ImportState::Idle | ImportState::Ended(_) => None,
        ImportState::Running => Some(view! {
            <div class="field-row">
                <progress aria-label=text::import::progress()></progress>
                <span class="muted">{move || text::import::so_far(app().importer.count.get().seen())}</span>
                <button
                    type="button"
                    class="button"
                    on:click=move |_| app().importer.cancel()
                >
                    {text::widget::cancel()}
                </button>
            </div>
        }.into_any()),
        ImportState::Failed { sentences, may_pass } => Some(view! {
            {problem(sentences.join(" "))}
            <button
                type="button"
                class="button"
                hidden=!may_pass
                on:click=move |_| app().importer.fetch()
            >
                {text::widget::try_again()}
            </button>
        }.into_any()),
    }
    };
    view! {
        <p class="import-status" role="status">
            {told}
            {move || matches!(*app().importer.state.read(), ImportState::Ended(_)).then(only_game)}
        </p>
        {follow_up}
    }
}
