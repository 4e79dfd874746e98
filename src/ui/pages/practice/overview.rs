//! What is due today, and the motifs to drill.

use leptos::prelude::*;

use super::won_positions::WonPositions;
use crate::{
    app::page::{Drill, Page},
    base::text,
    review::reason::kind::ReasonKind,
    training::{insights::focus::Focus, library::filter::Filter, practice::agenda::Agenda},
    ui::{pages::library::empty_state::LeftOut, state::app, widgets::sentence},
};

#[component]
pub(super) fn Overview() -> impl IntoView {
    let agenda = Memo::new(move |_| {
        app().library.with_own_games(Filter::default(), |games| {
            Agenda::of(games, app().library.today())
        })
    });
    let motifs = Memo::new(move |_| agenda.read().motifs.clone());
    let motif = |(kind, count): (ReasonKind, usize)| {
        view! {
            <li>
                <a href=Page::drill(Drill::Focus(Focus::Motif(kind)), Filter::default()).href()>
                    {kind.name()} " " <span class="muted">{count}</span>
                </a>
            </li>
        }
    };
    view! {
        <LeftOut />
        {move || today(&agenda.read())}
        <WonPositions />
        <section class="card stack" hidden=move || motifs.read().is_empty()>
            <h2>{text::agenda::drill_one_motif()}</h2>
            <ul class="motifs">{move || motifs.get().into_iter().map(motif).collect_view()}</ul>
        </section>
    }
}

fn today(agenda: &Agenda) -> AnyView {
    let (due, new) = (agenda.due, agenda.today.exercises.len() - agenda.due);
    let detail = match (due + new, agenda.next) {
        (0, _) if agenda.due_to_play > 0 => String::new(),
        _ if agenda.all == 0 => text::agenda::nothing_to_practise().to_owned(),
        (0, Some((day, count))) => {
            text::agenda::all_done_until(count, day.days_since(app().library.today()).max(0))
        }
        (0, None) => text::agenda::all_done().to_owned(),
        _ => text::agenda::due_and_new(due, new),
    };
    let (what, class, name) = match due + new {
        0 => (Drill::Everything, "button", text::agenda::practise_more()),
        _ => (Drill::Today, "button primary", text::agenda::start()),
    };
    view! {
        <section class="card wanting due">
            <h2>{sentence::linked(text::agenda::due_today(due + new + agenda.due_to_play), [])}</h2>
            <p>{detail}" "{(agenda.due_to_play > 0).then(|| text::agenda::due_to_play(agenda.due_to_play))}</p>
            <a class=class hidden=agenda.all == 0 href=Page::drill(what, Filter::default()).href()>{name}</a>
            <p class="muted">
                {text::agenda::tried(agenda.all, agenda.tried)} " "
                {text::agenda::spacing()}
            </p>
        </section>
    }
    .into_any()
}
