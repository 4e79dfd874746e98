//! A finished review, to step through.

use leptos::prelude::*;

use crate::{
    app::review::link::Linked,
    base::text,
    review::{share::content::has_marks_or_variations, view::heading},
    ui::widgets::game::{
        author_note::AuthorNote, board_panel::BoardPanel, current_move::CurrentMove, graph::Graph,
        keys, move_list::MoveList, open_game::OpenGame, stepper::Stepper,
    },
};

#[component]
pub(super) fn ReviewEmbed(
    linked: Linked,
    caption: Option<String>,
    shows_engine: bool,
) -> impl IntoView {
    let open = OpenGame::new(linked.viewer.into(), linked.scale.into());
    let open = if shows_engine {
        open
    } else {
        open.without_verdicts()
    };
    let (game, sides) = (untrack(|| open.game()), open.review.read_untracked().sides);
    let accuracies = sides
        .white
        .accuracy
        .zip(sides.black.accuracy)
        .filter(|_| shows_engine);
    let has_graph = shows_engine && open.analysis.read_untracked().scores_a_move();
    let facts = [
        heading::result(&game).map(str::to_owned),
        accuracies.map(|(white, black)| text::embed::accuracies(black, white)),
        Some(heading::occasion(&game)).filter(|it| !it.is_empty()),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    // A frame hears keys only while it has the focus.
    let keys = window_event_listener(leptos::ev::keydown, move |event| keys::handle(open, &event));
    on_cleanup(move || keys.remove());
    view! {
        <header class="shared-heading">
            <h1>{caption.unwrap_or_else(|| heading::title(&game))}</h1>
            <p class="muted">{facts.join(" · ")}</p>
        </header>
        <div class="shared-review" class:without-engine=!shows_engine class:is-annotated=has_marks_or_variations(&game)>
            <div>
                <BoardPanel open />
                <Stepper open />
            </div>
            <div class="shared-side">
                {has_graph.then(|| view! { <Graph open /> })}
                <CurrentMove open><AuthorNote open /></CurrentMove>
                <MoveList open />
            </div>
        </div>
    }
}
