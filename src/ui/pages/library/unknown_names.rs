//! "Is this you?", for the games that are no player's yet.

use leptos::prelude::*;

use crate::{
    base::{route::Tool, text},
    training::library::players::Player,
    ui::{
        state::app,
        widgets::double_click::{ignore_repeat, note_press},
    },
};

const ASKED: usize = 4;

#[component]
pub(crate) fn UnknownNames() -> impl IntoView {
    let unknown = Memo::new(|_| app().library.unknown_names());
    let asked = Memo::new(move |_| {
        let mut names = unknown.get();
        // The rest are those players' opponents.
        let most = names.first().map_or(0, |it| it.1);
        names.retain(|it| it.1 * 4 > most);
        names.truncate(ASKED);
        names
    });
    let is_coach = Memo::new(|_| {
        app().library.has_pupils() || app().address.page.read().tool() == Tool::Players
    });
    let title = move || match is_coach.get() {
        true => text::players::you_or_pupil(),
        false => text::players::is_this_you(),
    };
    let names = move || {
        let draw = if is_coach.get() { assignment } else { claim };
        asked
            .get()
            .into_iter()
            .map(|(name, games)| draw(name, games))
            .collect_view()
    };
    let has_dismissed = RwSignal::new(false);
    let dismiss = move |event, count| {
        note_press(&event);
        has_dismissed.set(true);
        app().library.dismiss_names(count);
    };
    let is_asking = Memo::new(move |_| !asked.read().is_empty());
    move || {
        is_asking.get().then(|| view! {
            <section class="card stack unknown-names" on:click:capture=ignore_repeat>
                <h2>{title}</h2>
                <p class="muted">{text::players::unknown_purpose()}</p>
                <div class="actions">
                    {names}
                    <button type="button" class="button" on:click=move |event| dismiss(event, asked.read().len())>
                        {text::players::none_of_these()}
                    </button>
                    <button type="button" class="button" hidden=move || !has_dismissed.get() on:click=move |event| dismiss(event, usize::MAX)>
                        {move || text::players::stop_asking(unknown.read().len())}
                    </button>
                </div>
            </section>
        })
    }
}

fn claim(name: String, games: usize) -> AnyView {
    let (label, shown) = (text::players::claim_name(&name), name.clone());
    let on_click = move |event| {
        note_press(&event);
        app().library.claim(Player::Owner, name.clone());
    };
    view! {
        <button type="button" class="button name-chip" aria-label=label title=text::library::count(games) on:click=on_click>
            <bdi>{shown}</bdi>
            <span aria-hidden="true">"+"</span>
        </button>
    }
    .into_any()
}

fn assignment(name: String, games: usize) -> AnyView {
    let (chosen, shown) = (RwSignal::new(name.clone()), name.clone());
    let (label, new_pupil) = (text::players::whose(&name), name.clone());
    let players = Memo::new(|_| app().library.settings.read().players.all());
    let option =
        |it: &Player| view! { <option value=it.key().to_owned()>{it.name().to_owned()}</option> };
    let assign = move |event| {
        note_press(&event);
        app()
            .library
            .claim(Player::from_key(&chosen.read_untracked()), name.clone());
    };
    view! {
        <div class="field-row assignment" role="group" aria-label=shown.clone()>
            <p><bdi>{shown.clone()}</bdi><small class="muted">{text::library::count(games)}</small></p>
            <select aria-label=label on:change=move |event| chosen.set(event_target_value(&event))>
                <option value=new_pupil>{text::players::new_pupil()}</option>
                {move || players.read().iter().map(option).collect_view()}
            </select>
            <button type="button" class="button" on:click=assign>{text::players::assign()}</button>
        </div>
    }
    .into_any()
}
