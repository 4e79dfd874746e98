//! The root of the framed binary: a shared review or a puzzle, in someone else's page. It must call
//! nothing that needs the engine, the library or the PGN reader, or the download grows by them.

mod puzzle;
mod review;

use leptos::prelude::*;

use self::{puzzle::PuzzleEmbed, review::ReviewEmbed};
use crate::{
    app::{
        page::ReviewParams,
        review::{link::Linked, session::Status},
    },
    base::{route::Route, text},
    browser::history,
    review::{scoring::Review, share::puzzle::Puzzle},
    ui::{shell::take_over_page, state::observe_state},
};

pub fn start_framed() {
    observe_state();
    document().set_title(text::embed::title());
    take_over_page(|| view! { <div class="embed"><main><Embed /></main></div> });
}

#[component]
fn Embed() -> impl IntoView {
    let route = RwSignal::new(history::current());
    history::watch(move |moved_to| route.set(moved_to));
    move || {
        let (status, content) = match content(&route.read()) {
            Ok(content) => (Status::Done, content),
            Err(why) => {
                let problem = view! {
                    <h1>{text::tool::review()}</h1>
                    <p class="notice problem" role="alert">{why}</p>
                };
                (Status::Failed, problem.into_any())
            }
        };
        let in_full = route
            .get()
            .without("embed")
            .without("caption")
            .without("puzzle")
            .href();
        view! {
            <div class="shared" data-review=status.key()>{content}</div>
            <p class="embed-credit">
                <a href=in_full target="_blank" rel="noopener">{text::embed::open_in_full()}</a>
            </p>
        }
    }
}

fn content(route: &Route) -> Result<AnyView, String> {
    if route.fragment.is_empty() {
        return Err(text::embed::empty().to_owned());
    }
    let params = ReviewParams::read(route);
    let linked = Linked::read(&route.fragment, &params).map_err(|error| error.to_string())?;
    let caption = route
        .get("caption")
        .filter(|it| !it.trim().is_empty())
        .map(str::to_owned);
    let Some(ply) = route.get("puzzle") else {
        return Ok(view! { <ReviewEmbed linked caption /> }.into_any());
    };
    let (game, analysis) = (&linked.viewer.game, &linked.viewer.analysis.get());
    let review = Review::new(game, analysis, linked.scale);
    let puzzle = ply.trim().parse().ok();
    let puzzle =
        puzzle.and_then(|ply| Puzzle::new(game, analysis, &review, ply, &linked.solutions));
    let puzzle = puzzle.ok_or_else(|| {
        let plies: Vec<_> = review
            .reasons()
            .filter(|(_, it)| it.better_move().is_some())
            .map(|(ply, _)| ply.to_string())
            .collect();
        match plies.is_empty() {
            true => text::embed::no_puzzle().to_owned(),
            false => text::embed::wrong_puzzle(plies.join(", ")),
        }
    })?;
    let orientation = params.orientation.unwrap_or(game.mover(puzzle.ply));
    let game = game.clone();
    Ok(view! { <PuzzleEmbed puzzle game orientation caption /> }.into_any())
}
