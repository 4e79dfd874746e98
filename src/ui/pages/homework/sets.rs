//! The sets that were made, each with the ways to hand it out.

use std::cmp::Reverse;

use leptos::{html::Section, prelude::*};

use crate::{
    app::homework::builder::Making,
    base::{order::Order, text},
    browser::history,
    review::share::short::PORTABLE_CHARACTERS,
    training::{
        day::Day,
        homework::set::{self, Homework},
        library::settings::SavedHomework,
    },
    ui::{
        state::app,
        widgets::{
            confirm_button::ConfirmButton, copy_button::CopyButton, dialog::Dialog,
            embed_options::EmbedOptions, problem::problem,
        },
    },
};

/// Of a plain frame at its widest.
const FRAME_HEIGHT: u32 = 900;
/// More than these would push the new set's form out of reach.
const LISTED: usize = 2;

#[component]
pub(super) fn Sets() -> impl IntoView {
    let sets = Memo::new(|_| {
        let mut sets = Vec::from_iter(app().library.settings.read().homework.clone());
        let made = match app().homework.making.get() {
            Making::Made { id, .. } => id.to_string(),
            _ => String::new(),
        };
        sets.order_by_key(|(id, saved)| (*id != made, Reverse(saved.made)));
        sets
    });
    let (card, shows_all) = (NodeRef::<Section>::new(), RwSignal::new(false));
    let left_out = Memo::new(|_| match app().homework.making.get() {
        Making::Made { left_out, .. } => Some(left_out),
        _ => None,
    });
    Effect::new(move || {
        if let Some(card) = card.get().filter(|_| left_out.get().is_some()) {
            request_animation_frame(move || {
                card.scroll_into_view();
                _ = card.focus();
            });
        }
    });
    let news = move || {
        let left_out = Some(left_out.get()?)
            .filter(|&it| it > 0)
            .map(text::homework::left_out);
        Some(view! { <p class="notice">{text::homework::made()}" "{left_out}</p> })
    };
    let listed = move || {
        sets.get()
            .into_iter()
            .take(if shows_all.get() { usize::MAX } else { LISTED })
    };
    view! {
        <section class="card stack homework-sets" tabindex="-1" node_ref=card hidden=move || sets.read().is_empty()>
            <h2>{text::homework::sets()}</h2>
            <div role="status">{news}</div>
            <ul>
                <For each=listed key=|it| it.0.clone() let:it><li>{set(it.0, &it.1)}</li></For>
            </ul>
            <button type="button" class="button" hidden=move || shows_all.get() || sets.read().len() <= LISTED on:click=move |_| shows_all.set(true)>
                {text::homework::show_more()}
            </button>
        </section>
    }
}

fn set(id: String, saved: &SavedHomework) -> AnyView {
    let homework = match Homework::read(&saved.link) {
        Ok(homework) => homework,
        Err(error) => return problem(error.to_string()),
    };
    // A blog must not carry the pupil's name.
    let for_anyone = Homework {
        pupil: String::new(),
        ..homework.clone()
    };
    let (route, title) = (set::route(&saved.link), set::shown_title(&homework.title));
    let (address, embedded, is_embedding) = (
        history::absolute(&route),
        Signal::stored(set::route(&for_anyone.write())),
        RwSignal::new(false),
    );
    let facts = [
        Some(text::homework::count(homework.exercises.len())),
        (!homework.pupil.is_empty()).then(|| text::homework::for_pupil(&homework.pupil)),
        Some(Day::local(saved.made, app().host.zone_at(saved.made)).to_string()),
    ];
    let is_long = address.len() > PORTABLE_CHARACTERS;
    let warning = is_long.then(|| text::homework::is_long(address.len(), PORTABLE_CHARACTERS));
    let own = route.clone().shown_like(&history::current());
    view! {
        <div class="stack" role="group" aria-label=title.to_owned()>
            <p><strong><bdi>{title.to_owned()}</bdi></strong>" "<span class="muted">{Vec::from_iter(facts.into_iter().flatten()).join(" · ")}</span></p>
            {warning.map(|warning| view! { <p class="notice">{warning}</p> })}
            <div class="actions">
                <CopyButton label=text::homework::copy_link() text=move || address.clone() />
                <a class="button" target="_blank" href=own.href()>{text::homework::open()}</a>
                <a class="button" target="_blank" href=own.clone().with("print", "1").with("theme", "light").href()>{text::homework::worksheet()}</a>
                <button type="button" class="button" on:click=move |_| is_embedding.set(true)>{text::homework::embed()}</button>
                <ConfirmButton label=text::homework::delete() warning=text::homework::delete_warning(title) on_confirm=move || app().homework.delete(id.clone()) />
            </div>
            <Dialog title=text::homework::embed_title() is_open=is_embedding><EmbedOptions route=embedded height=FRAME_HEIGHT /></Dialog>
        </div>
    }
    .into_any()
}
