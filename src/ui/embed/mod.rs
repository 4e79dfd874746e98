//! The root of the framed binary: a shared review or a puzzle, in someone else's page. It must call
//! nothing that needs the engine, the library or the PGN reader, or the download grows by them.

mod puzzle;
mod review;

use leptos::prelude::*;
use shakmaty::Position;

use self::{puzzle::PuzzleEmbed, review::ReviewEmbed};
use crate::{
    app::{
        page::ReviewParams,
        review::{link::Linked, session::Status},
    },
    base::{route::Route, text},
    browser::history,
    review::{scoring::Review, share::puzzle::Puzzle},
    ui::widgets::live,
    ui::{
        shell::start::{begin, take_over_page},
        state::observe_state,
    },
};

pub fn start_framed() {
    begin();
    observe_state();
    document().set_title(text::embed::title());
    mount_to_body(|| view! { <div class="embed"><main><Embed /></main></div> });
    take_over_page();
}

#[component]
fn Embed() -> impl IntoView {
    let route = RwSignal::new(history::current());
    history::watch(move |moved_to| route.set(moved_to));
    live::part(move || {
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
            .in_full()
            .without("caption")
            .without("puzzle")
            .without("engine")
            .href();
        view! {
            <div class="shared" data-review=status.key()>{content}</div>
            <p class="embed-credit">
                <a href=in_full target="_blank" rel="noopener">{text::embed::open_in_full()}</a>
            </p>
        }
    })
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
    let shows_engine = route.get("engine") != Some("0");
    let Some(path) = route.get("puzzle") else {
        return Ok(view! { <ReviewEmbed linked caption shows_engine /> }.into_any());
    };
    let (game, analysis) = (&linked.viewer.game(), &linked.viewer.analysis.get());
    let review = Review::new(game, analysis, linked.scale);
    // The start is no move, and gets the message that lists those that are.
    let path = path.trim().parse().unwrap_or_default();
    let puzzle = Puzzle::new(game, analysis, &review, &path, &linked.solutions);
    let puzzle = puzzle.map_err(|error| error.to_string())?;
    let puzzle = if shows_engine {
        puzzle
    } else {
        puzzle.without_reason()
    };
    let orientation = params.orientation.unwrap_or(puzzle.position().turn());
    Ok(view! { <PuzzleEmbed puzzle orientation caption /> }.into_any())
}
