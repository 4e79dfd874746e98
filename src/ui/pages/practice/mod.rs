//! The practice page: what is due, and a sitting.

mod exercise_view;
mod session;
mod session_view;

mod overview;

use leptos::{prelude::*, task::spawn_local};
use shakmaty::Color;

use self::{overview::Overview, session::PracticeSession, session_view::SessionView};
use super::library::{empty_state::GivenOwnGames, saved, shelf::Shelf};
use crate::{
    base::{
        route::{Route, Tool},
        score::side_name,
    },
    browser::store,
    training::{
        insights::focus::Focus,
        library::{filter::Filter, id::GameId},
        practice::agenda::{self, Agenda, ExerciseId},
    },
    ui::widgets::problem::problem,
};

const DRILL: &str = "drill";
const TODAY: &str = "today";
const EVERYTHING: &str = "all";

/// `what` is [`TODAY`], [`EVERYTHING`] or the key of a [`Focus`].
pub(super) fn drill_route(what: &str) -> Route {
    Route::to(Tool::Practice).with(DRILL, what)
}

pub(super) fn retry_route(game: GameId, side: Color) -> Route {
    let route = Route::to(Tool::Practice).with("game", &game.to_string());
    route.with("side", &side.to_string())
}

#[component]
pub(super) fn PracticePage(shelf: Shelf, route: RwSignal<Route>) -> impl IntoView {
    let asked = Memo::new(move |_| {
        let route = route.read();
        let value = |name| route.get(name).map(str::to_owned);
        (value("game"), value(DRILL), Filter::of(&route))
    });
    let page = move || match asked.get() {
        (Some(game), _, filter) => {
            let (game, side) = (GameId::read(&game), filter.side.unwrap_or(Color::White));
            view! { <Retry shelf game side /> }.into_any()
        }
        (None, Some(what), filter) => drill(shelf, &what, filter),
        (None, None, _) => view! {
            <h1>"Practice"</h1>
            <GivenOwnGames shelf><Overview shelf /></GivenOwnGames>
        }
        .into_any(),
    };
    view! { <div class="practice">{page}</div> }
}

fn drill(shelf: Shelf, what: &str, filter: Filter) -> AnyView {
    let (focus, is_today) = (Focus::from_key(what), what == TODAY);
    let title = match &focus {
        Some(focus) => format!("Practice: {}", focus.name()),
        None if is_today => "Today’s practice".to_owned(),
        None => "Extra practice".to_owned(),
    };
    // Once: the list must not shift under the user as their answers are saved.
    let session = move || {
        let tasks = untrack(|| {
            shelf.with_own_games(filter, |games| match is_today {
                true => Agenda::of(games, store::today()).today(),
                false => agenda::drill(games, focus.as_ref(), store::today()),
            })
        });
        view! { <SessionView session=PracticeSession::start(shelf, tasks) /> }
    };
    view! {
        <h1>{title}</h1>
        <GivenOwnGames shelf>{session()}</GivenOwnGames>
    }
    .into_any()
}

/// One side's mistakes in one game, which need be neither saved nor the user's.
#[component]
fn Retry(shelf: Shelf, game: Option<GameId>, side: Color) -> impl IntoView {
    let Some(game) = game else {
        return view! { <h1>"Practice"</h1> {problem(saved::GONE.to_owned())} }.into_any();
    };
    let tasks = RwSignal::new(None::<Result<Vec<ExerciseId>, String>>);
    spawn_local(async move {
        let entry = session::entry(shelf, game)
            .await
            .map_err(|error| error.to_string());
        let entry = entry.and_then(|entry| entry.ok_or_else(|| saved::GONE.to_owned()));
        tasks.try_set(Some(entry.map(|entry| agenda::retry(&entry, side))));
    });
    view! {
        <header class="page-head">
            <h1>{format!("Retry {}’s mistakes", side_name(side))}</h1>
            <a href=retry_route(game, !side).href()>{format!("Switch to {}", side_name(!side))}</a>
        </header>
        {move || tasks.get().map(|tasks| match tasks {
            Ok(tasks) => view! { <SessionView session=PracticeSession::start(shelf, tasks) /> }.into_any(),
            Err(message) => problem(message),
        })}
    }
    .into_any()
}
