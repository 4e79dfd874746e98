//! What is due today, and the motifs to drill.

use leptos::prelude::*;

use super::{EVERYTHING, TODAY, drill_route};
use crate::{
    browser::store,
    review::reason::kind::ReasonKind,
    training::{
        library::{counted, filter::Filter},
        practice::agenda::Agenda,
        schedule,
    },
    ui::pages::library::{empty_state::Unreviewed, shelf::Shelf},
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
            <h2>"Drill one motif"</h2>
            <ul class="motifs">{move || motifs.get().into_iter().map(motif).collect_view()}</ul>
        </section>
    }
}

fn today(agenda: &Agenda) -> AnyView {
    let (due, new) = (agenda.due.len(), agenda.new.len());
    let detail = match (due + new, agenda.next) {
        _ if agenda.all == 0 => "Your reviewed games hold no Mistake, Blunder or Miss.".to_owned(),
        (0, Some((day, count))) => {
            let when = schedule::when(day, store::today());
            format!("All done. Next: {} {when}.", counted(count, "exercise"))
        }
        (0, None) => "All done.".to_owned(),
        _ => format!("{due} to repeat and {new} new, from your own games."),
    };
    let (what, class, name) = match due + new {
        0 => (EVERYTHING, "button", "Practise more"),
        _ => (TODAY, "button primary", "Start"),
    };
    view! {
        <section class="card wanting due">
            <h2><strong>{due + new}</strong> " due today"</h2>
            <p>{detail}</p>
            <a class=class hidden=agenda.all == 0 href=drill_route(what).href()>{name}</a>
            <p class="muted">
                {format!("Tried so far: {} of {}. ", agenda.tried, counted(agenda.all, "exercise"))}
                "Each comes back just before you would forget it."
            </p>
        </section>
    }
    .into_any()
}
