//! The dialog for a game's players, event, result and other tags.

use leptos::prelude::*;
use shakmaty::Outcome;
use web_sys::SubmitEvent;

use super::shown::Shown;
use crate::{
    base::text,
    chess::game::{
        details::{self, MAIN_TAGS, TagError},
        edit::Edit,
        tags,
    },
    ui::{state::app, widgets::game::open_game::OpenGame},
};

const RESULTS: [&str; 4] = ["*", "1-0", "0-1", "1/2-1/2"];

/// A field is saved when it is left.
#[component]
pub(crate) fn Details(open: OpenGame, shown: Shown) -> impl IntoView {
    let refused = RwSignal::new(None::<(String, TagError)>);
    let set = move |name: &str, value: &str| {
        let (review, game) = (shown.try_get_value()?, untrack(|| open.game()));
        let tags = details::with_tag(&game.tags, name, value);
        refused.try_set(tags.as_ref().err().map(|&error| (name.to_owned(), error)));
        app()
            .review
            .edit(&review, Edit::Details(tags.ok()?, game.result));
        Some(())
    };
    let field = move |name: String| {
        let label = details::label(&name);
        let name = StoredValue::new(name);
        let value = Memo::new(move |_| {
            open.game()
                .tags
                .known(&name.read_value())
                .unwrap_or_default()
                .to_owned()
        });
        let is_refused = move || {
            refused
                .read()
                .as_ref()
                .is_some_and(|it| it.0 == *name.read_value())
        };
        view! {
            <label>
                {label}
                <input
                    type="text"
                    name=name.get_value()
                    autocomplete="off"
                    aria-invalid=move || is_refused().then_some("true")
                    aria-describedby=move || is_refused().then_some("details-message")
                    prop:value=value
                    on:change=move |event| _ = name.try_get_value().map(|name| set(&name, &event_target_value(&event)))
                />
            </label>
        }
    };
    let choose_result = move |event| {
        let result = event_target_value(&event)
            .parse()
            .unwrap_or(Outcome::Unknown);
        let tags = untrack(|| open.game()).tags.clone();
        app()
            .review
            .edit(&shown.get_value(), Edit::Details(tags, result));
    };
    let option = move |result: &'static str| {
        let name = if result == RESULTS[0] {
            text::edit::no_result()
        } else {
            result
        };
        view! { <option value=result prop:selected=move || open.game().result.as_str() == result>{name}</option> }
    };
    // A field that was emptied stays until the dialog closes.
    let others = Memo::new(move |was: Option<&Vec<String>>| {
        let mut names = was.cloned().unwrap_or_default();
        for name in details::other_names(&open.game().tags) {
            names.extend(Some(name.to_owned()).filter(|it| !names.contains(it)));
        }
        names
    });
    let (new_name, new_value) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        if set(new_name.get_untracked().trim(), &new_value.get_untracked()).is_some() {
            _ = [new_name, new_value].map(|field| field.set(String::new()));
        }
    };
    let new_field = |label: &'static str, text: RwSignal<String>| {
        view! {
            <label>
                {label}
                <input type="text" required prop:value=text on:input=move |event| text.set(event_target_value(&event)) />
            </label>
        }
    };
    view! {
        <div class="details">
            <div class="details-fields">
                {MAIN_TAGS.map(|name| field(name.to_owned()))}
                <label>
                    {text::edit::result()}
                    <select name=tags::RESULT on:change=choose_result>{RESULTS.map(option)}</select>
                </label>
                <For each=move || others.get() key=String::clone children=field />
            </div>
            <p id="details-message" class="message refusal" role="alert">
                {move || refused.get().map(|(_, error)| error.to_string())}
            </p>
            <form class="details-fields details-new" on:submit=add>
                {new_field(text::edit::new_tag(), new_name)}
                {new_field(text::edit::new_value(), new_value)}
                <button type="submit" class="button">{text::edit::add_tag()}</button>
            </form>
            <p class="muted">{text::edit::details_are_saved()}</p>
        </div>
    }
}
