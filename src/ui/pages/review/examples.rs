//! The classics, for a visitor with no game.

use leptos::prelude::*;

use crate::{
    app::opener::TextOrigin,
    base::text,
    chess::{board::diagram::Diagram, classics},
    review::view::heading,
    ui::{state::app, widgets::board::Board},
};

#[component]
pub(super) fn Examples() -> impl IntoView {
    let examples = classics::ALL.iter().filter_map(|classic| {
        let (game, pgn) = (classic.game()?, classic.pgn);
        let mate = Diagram::of(&game.position(game.end()), game.moves().last());
        Some(view! {
            <li class="card example">
                <div aria-hidden="true">
                    <Board diagram=mate orientation=shakmaty::Color::White />
                </div>
                <div>
                    <button type="button" on:click=move |_| _ = app().opener.take_text(pgn.to_owned(), TextOrigin::Asked)>
                        {classic.name()}
                    </button>
                    <p class="muted">{heading::title(&game)}</p>
                </div>
            </li>
        })
    });
    view! {
        <section class="review-examples">
            <h2>{text::review::classics()}</h2>
            <ul>{examples.collect_view()}</ul>
        </section>
    }
}
