//! Making a puzzle of a mistake. The engine first finds every move that should be accepted.

use leptos::prelude::*;
use shakmaty::Move;

use super::{embed_dialog::Caption, route_to, snapshot};
use crate::{
    base::route::Route,
    browser::engine::{EngineError, Job, Pool},
    chess::game::Game,
    review::{
        engine::query::Query,
        reason::playout::numbered,
        share::{
            content::Solutions,
            puzzle::{about_as_good, contenders},
        },
    },
    ui::widgets::{dialog::Dialog, embed_options::EmbedOptions, game::open_game::OpenGame},
};

/// Of a plain frame at its widest, with a caption of two lines.
const FRAME_HEIGHT: u32 = 820;

/// For a look at every move, and again for a closer look at the likely ones.
const NODES: u32 = 500_000;

#[component]
pub(crate) fn MakePuzzle(open: OpenGame) -> impl IntoView {
    let better = Memo::new(move |_| open.review.read().reason(open.ply.get())?.better_move());
    let is_open = RwSignal::new(false);
    view! {
        <Show when=move || better.read().is_some()>
            <button type="button" class="make-puzzle" on:click=move |_| is_open.set(true)>
                "Make a puzzle"
            </button>
        </Show>
        <Dialog title="Embed this move as a puzzle" is_open>
            {better.get_untracked().map(|better| view! { <Making open better /> })}
        </Dialog>
    }
}

#[component]
fn Making(open: OpenGame, better: Move) -> impl IntoView {
    let made = RwSignal::new(None::<Result<(Route, String), String>>);
    // Closing the dialog drops the job, which ends the search.
    StoredValue::new(Job::start(async move {
        made.set(Some(make(open, better).await))
    }));
    move || match made.get() {
        None => {
            view! { <p role="status">"Finding every move that is about as good as the best…"</p> }
                .into_any()
        }
        Some(Err(why)) => view! { <p class="notice problem" role="alert">{why}</p> }.into_any(),
        Some(Ok((route, accepted))) => {
            let route = RwSignal::new(route);
            view! {
                <EmbedOptions route height=FRAME_HEIGHT>
                    <p role="status">{format!("The puzzle accepts {accepted}.")}</p>
                    <Caption route />
                </EmbedOptions>
            }
            .into_any()
        }
    }
}

/// The puzzle's address, and the moves that it accepts.
async fn make(open: OpenGame, better: Move) -> Result<(Route, String), String> {
    let mut shared = snapshot(open);
    let ply = shared.view.ply;
    let mut moves = search(&shared.game, ply, better)
        .await
        .map_err(|fault| fault.to_string())?;
    if shared
        .game
        .ply(ply)
        .is_some_and(|it| moves.contains(&it.played))
    {
        return Err(
            "On a closer look the move that was played is about as good as the best, \
                    so it would not make a fair puzzle."
                .to_owned(),
        );
    }
    // The reason names the review's better move, so that is always an answer.
    moves.retain(|&m| m != better);
    moves.insert(0, better);
    let position = shared.game.position(ply - 1);
    let accepted: Vec<_> = moves.iter().map(|&m| numbered(&position, m)).collect();
    shared.solutions.push(Solutions { ply, moves });
    let fragment = shared.write().map_err(|error| error.to_string())?;
    Ok((
        route_to(fragment).with("puzzle", &ply.to_string()),
        accepted.join(", "),
    ))
}

async fn search(game: &Game, ply: usize, better: Move) -> Result<Vec<Move>, EngineError> {
    let (pool, mover) = (Pool::new(Some(1)), game.mover(ply));
    let every_line = Query::at(game, ply - 1).nodes(NODES).lines(usize::MAX);
    let mut likely = contenders(&pool.search(&every_line).await?, mover);
    if !likely.contains(&better) {
        likely.push(better);
    }
    Ok(about_as_good(
        &pool.search(&every_line.only(likely)).await?,
        mover,
    ))
}
