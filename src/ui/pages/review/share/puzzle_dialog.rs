//! The dialog that makes a puzzle of a mistake.

use leptos::prelude::*;
use shakmaty::Move;

use super::{
    embed_dialog::Caption,
    snapshot::{route_to, snapshot},
};
use crate::{
    app::{platform::task::Task, review::puzzle},
    base::{route::Route, text},
    chess::numbering::PlyNumber,
    review::reason::playout::numbered,
    ui::{
        state::app,
        widgets::{dialog::Dialog, embed_options::EmbedOptions, game::open_game::OpenGame},
    },
};

/// Of a plain frame at its widest, with a caption of two lines.
const FRAME_HEIGHT: u32 = 820;

pub(crate) fn better_move(open: OpenGame) -> Option<(PlyNumber, Move)> {
    let ply = open.ply.get()?;
    Some((ply, open.review.read().reason(ply)?.better_move()?))
}

#[component]
pub(crate) fn PuzzleDialog(open: OpenGame, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title=text::share::puzzle_title() is_open>
            {untrack(|| better_move(open)).map(|(ply, better)| view! { <Making open ply better /> })}
        </Dialog>
    }
}

#[component]
fn Making(open: OpenGame, ply: PlyNumber, better: Move) -> impl IntoView {
    let made = RwSignal::new(None::<Result<(Route, String), String>>);
    // Closing the dialog drops the task, which ends the search.
    let task = Task::default();
    task.start(app().host, async move {
        made.set(Some(make(open, ply, better).await))
    });
    StoredValue::new_local(task);
    move || match made.get() {
        None => view! { <p role="status">{text::share::finding_solutions()}</p> }.into_any(),
        Some(Err(why)) => view! { <p class="notice problem" role="alert">{why}</p> }.into_any(),
        Some(Ok((route, accepted))) => {
            let route = RwSignal::new(route);
            view! {
                <EmbedOptions route height=FRAME_HEIGHT>
                    <p role="status">{text::share::accepts(accepted)}</p>
                    <Caption route />
                </EmbedOptions>
            }
            .into_any()
        }
    }
}

/// The puzzle's address, and the moves that it accepts.
async fn make(open: OpenGame, ply: PlyNumber, better: Move) -> Result<(Route, String), String> {
    let (shared, engine) = (snapshot(open), app().host.new_engine(Some(1)));
    let position = shared.game.position(ply.before());
    let made = puzzle::make(&*engine, shared, ply, better).await;
    let (fragment, moves) = made.map_err(|error| error.to_string())?;
    let accepted: Vec<_> = moves.iter().map(|&it| numbered(&position, it)).collect();
    Ok((
        route_to(fragment).with("puzzle", &ply.to_string()),
        accepted.join(", "),
    ))
}
