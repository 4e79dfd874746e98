//! The won positions that were not won, each to be played out.

use leptos::prelude::*;

use crate::{
    app::page::Page,
    base::text,
    chess::game::fen,
    training::{library::filter::Filter, practice::agenda},
    ui::state::app,
};

const LISTED: usize = 6;

#[component]
pub(super) fn WonPositions() -> impl IntoView {
    let rows = Memo::new(|_| {
        let today = app().library.today();
        app().library.with_own_games(Filter::default(), |games| {
            let won = agenda::won_positions(games, today).into_iter().take(LISTED);
            Vec::from_iter(won.filter_map(|(own, won)| {
                let status = match won.practice.due().map(|due| due.days_since(today)) {
                    None => text::agenda::new().to_owned(),
                    Some(..=0) => text::agenda::due().to_owned(),
                    Some(days) => text::agenda::comes_back(days),
                };
                let href = Page::play(fen::read(&won.fen).ok()?, Some(own.game.id)).href();
                Some((
                    href,
                    text::agenda::won_position(won.move_number, own.opponent()),
                    status,
                ))
            }))
        })
    });
    let row = |(href, name, status): (String, String, String)| {
        view! { <li><a href=href>{name}" "<span class="muted">{status}</span></a></li> }
    };
    view! {
        <section class="card stack" hidden=move || rows.read().is_empty()>
            <h2>{text::agenda::won_positions()}</h2>
            <p class="muted">{text::agenda::won_purpose()}</p>
            <ul class="motifs">{move || rows.get().into_iter().map(row).collect_view()}</ul>
        </section>
    }
}
