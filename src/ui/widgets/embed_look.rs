//! The choices of how an embed looks.

use leptos::prelude::*;

use super::setting_options::options;
use crate::base::{preferences::Setting, route::Route, text};

/// `look` has a parameter for each choice that is not the default.
#[component]
pub(super) fn EmbedLook(look: RwSignal<Route>, has_board: bool) -> impl IntoView {
    let of_board = [Setting::Board, Setting::Pieces, Setting::Notation]
        .into_iter()
        .filter(|_| has_board);
    let lists = [Setting::Theme, Setting::Language]
        .into_iter()
        .chain(of_board);
    view! {
        <div class="embed-look">
            {colour(look, "accent", text::snippet::accent(), "#1f66c1")}
            {colour(look, "background", text::snippet::background(), "#ffffff")}
            {lists.map(|setting| list(look, setting)).collect_view()}
            <p class="muted">{text::snippet::look_note()}</p>
        </div>
    }
}

fn set(look: RwSignal<Route>, name: &str, value: &str) {
    let others = look.get_untracked().without(name);
    look.set(if value.is_empty() {
        others
    } else {
        others.with(name, value)
    });
}

fn list(look: RwSignal<Route>, setting: Setting) -> AnyView {
    let mut options = options(setting);
    let like_the_page = (String::new(), text::snippet::like_the_page().to_owned());
    match setting {
        Setting::Language => options[0] = like_the_page,
        Setting::Theme => {
            options[0].1 = text::snippet::readers_theme().to_owned();
            options.insert(0, like_the_page);
        }
        _ => options[0].0.clear(),
    }
    let options = options
        .into_iter()
        .map(|(key, name)| view! { <option value=key>{name}</option> });
    view! {
        <label>
            {text::settings::name(setting.key())}
            <select name=setting.key() on:change=move |event| set(look, setting.key(), &event_target_value(&event))>
                {options.collect_view()}
            </select>
        </label>
    }
    .into_any()
}

/// A colour field cannot be empty, so a box says whether it counts.
fn colour(
    look: RwSignal<Route>,
    name: &'static str,
    label: &'static str,
    first: &'static str,
) -> AnyView {
    let picked = StoredValue::new(first.to_owned());
    let apply = move |is_used: bool| {
        let picked = picked.get_value();
        set(
            look,
            name,
            if is_used {
                picked.trim_start_matches('#')
            } else {
                ""
            },
        );
    };
    let pick = move |event| {
        picked.set_value(event_target_value(&event));
        apply(true);
    };
    view! {
        <div class="colour-choice">
            <label class="switch">
                <input
                    type="checkbox"
                    prop:checked=move || look.read().get(name).is_some()
                    on:change=move |event| apply(event_target_checked(&event))
                />
                {label}
            </label>
            <input type="color" name=name aria-label=label value=first on:change=pick />
        </div>
    }
    .into_any()
}
