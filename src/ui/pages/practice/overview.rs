//! What is due today, and the motifs to drill.

use leptos::prelude::*;

use super::{EVERYTHING, TODAY, drill_route};
use crate::{
    base::text,
    browser::store,
    review::reason::kind::ReasonKind,
    training::{library::filter::Filter, practice::agenda::Agenda},
    ui::{
        pages::library::{empty_state::Unreviewed, shelf::Shelf},
        widgets::sentence,
    },
};

#[component]
pub(super) fn Overview(shelf: Shelf) -> impl IntoView {
    let agenda = Memo::new(move |_| {
        shelf.with_own_games(Filter::default(), |games| Agenda::of(games, store::today()))
    });
    let motifs = Memo::new(move |_| agenda.read().motifs.clone());
    let motif = |(kind, count): (ReasonKind, usize)| {
        view! {
            <li>
                <a href=drill_route(kind.key()).href()>
                    {kind.name()} " " <span class="muted">{count}</span>
                </a>
            </li>
        }
    };
    view! {
        <Unreviewed shelf />
        {move || today(&agenda.read())}
        <section class="card stack" hidden=move || motifs.read().is_empty()>
            <h2>{text::agenda::drill_one_motif()}</h2>
            <ul class="motifs">{move || motifs.get().into_iter().map(motif).collect_view()}</ul>
        </section>
    }
}

fn today(agenda: &Agenda) -> AnyView {
    let (due, new) = (agenda.due.len(), agenda.new.len());
    let detail = match (due + new, agenda.next) {
        _ if agenda.all == 0 => text::agenda::nothing_to_practise().to_owned(),
        (0, Some((day, count))) => {
            text::agenda::all_done_until(count, day.days_since(store::today()).max(0))
        }
        (0, None) => text::agenda::all_done().to_owned(),
        _ => text::agenda::due_and_new(due, new),
    };
    let (what, class, name) = match due + new {
        0 => (EVERYTHING, "button", text::agenda::practise_more()),
        _ => (TODAY, "button primary", text::agenda::start()),
    };
    view! {
        <section class="card wanting due">
            <h2>{sentence::linked(text::agenda::due_today(due + new), [])}</h2>
            <p>{detail}</p>
            <a class=class hidden=agenda.all == 0 href=drill_route(what).href()>{name}</a>
            <p class="muted">
                {text::agenda::tried(agenda.all, agenda.tried)} " "
                {text::agenda::spacing()}
            </p>
        </section>
    }
    .into_any()
}
