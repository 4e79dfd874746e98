//! Saying which names are the user's.

use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    base::text,
    training::library::names::Names,
    ui::{state::app, widgets::problem::problem},
};

#[component]
pub(crate) fn OwnNames() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let names = Memo::new(|_| app().library.settings.read().names.clone());
    let change = |edit, name| app().library.change_names(edit, name);
    let chips = move |listed: Vec<String>,
                      class,
                      spoken: fn(String) -> String,
                      sign,
                      edit: fn(&mut Names, &str)| {
        let chip = |name: String| {
            let (label, shown) = (spoken(name.clone()), name.clone());
            view! {
                <button
                    type="button"
                    class=class
                    aria-label=label
                    on:click=move |_| change(edit, name.clone())
                >
                    <bdi>{shown}</bdi>
                    <span aria-hidden="true">{sign}</span>
                </button>
            }
        };
        listed.into_iter().map(chip).collect_view()
    };
    let own = move || names.read().all().to_vec();
    let is_unanswered = Memo::new(move |_| names.read().all().is_empty());
    let suggested = Memo::new(move |_| match is_unanswered.get() {
        true => names.read().suggest(app().library.games.read().values()),
        false => Vec::new(),
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        change(Names::add, std::mem::take(&mut *typed.write()));
    };
    let title = move || match is_unanswered.get() {
        true => text::library::which_player(),
        false => text::library::your_names(),
    };
    let own_chips = move || {
        chips(
            own(),
            "button name-chip is-own",
            text::library::remove_name,
            "×",
            Names::remove,
        )
    };
    let suggested_chips = move || {
        chips(
            suggested.get(),
            "button name-chip",
            text::library::claim_name,
            "+",
            Names::add,
        )
    };
    let unreadable = move || {
        let is_damaged = !app().library.settings.read().unreadable.is_empty();
        (is_damaged && is_unanswered.get())
            .then(|| problem(text::unreadable::settings().to_owned()))
    };
    view! {
        <section class="card stack own-names" class:is-unanswered=is_unanswered>
            <h2>{title}</h2>
            <p class="muted">{text::library::names_purpose()}</p>
            {unreadable}
            <div class="actions">
                {own_chips}
                {suggested_chips}
            </div>
            <form class="field-row" on:submit=submit>
                <input
                    type="text"
                    aria-label=text::library::name_field()
                    placeholder=text::library::name_hint()
                    autocomplete="off"
                    autocapitalize="off"
                    prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <button class="button">{text::library::add_name()}</button>
            </form>
            {|| app().library.names_error.get().map(|error| problem(error.to_string()))}
        </section>
    }
}
