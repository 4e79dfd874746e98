//! Where the player leaves the book, and where they first go wrong.

use leptos::prelude::*;
use shakmaty::Chess;

use crate::{
    base::text,
    review::reason::playout::Playout,
    training::{
        library::summary::OPENING_PLIES,
        openings::{Landmark, OpeningTree},
    },
    ui::{state::app, widgets::sentence},
};

#[component]
pub(super) fn Landmarks() -> impl IntoView {
    let errors_note = text::openings::first_errors_note(OPENING_PLIES / 2);
    view! {
        <div class="insight-cards">
            {list(text::openings::first_errors(), errors_note, OpeningTree::first_errors)}
            {list(text::openings::departures(), text::openings::departures_note().to_owned(), OpeningTree::departures)}
        </div>
    }
}

fn list(title: &'static str, note: String, find: fn(&OpeningTree) -> Vec<Landmark>) -> AnyView {
    let found = Memo::new(move |_| {
        app()
            .openings
            .tree
            .read()
            .as_deref()
            .map(find)
            .unwrap_or_default()
    });
    let item = |Landmark { line, games }| {
        let (playout, before) = (Playout::new(&Chess::new(), line), |it: &Playout| {
            it.moves().len().saturating_sub(1)
        });
        let (start, last) = (
            playout.until(before(&playout)),
            playout.text_from(before(&playout)),
        );
        let words = sentence::with_moves(&start.text_from(0));
        // The position before it, whose table has the move beside the player's others.
        let show = move |_| app().openings.jump_to(start.moves().to_vec());
        view! {
            <li>
                <button type="button" on:click=show>
                    <span>{words}" "<strong class="unbroken">{last}</strong></span>
                    <span class="muted unbroken">{text::library::count(games)}</span>
                </button>
            </li>
        }
    };
    view! {
        <section class="card stack">
            <h2>{title}</h2>
            <ul class="landmarks">{move || found.get().into_iter().map(item).collect_view()}</ul>
            <p hidden=move || !found.read().is_empty()>{text::openings::none_yet()}</p>
            <p class="muted">{note}</p>
        </section>
    }
    .into_any()
}
