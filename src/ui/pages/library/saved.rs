//! Opening a saved game on the review page.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use shakmaty::Color;

use crate::{
    base::route::{Route, Tool},
    browser::{
        history,
        store::{StoreError, games, settings},
    },
    chess::game::problem::Problem,
    review::view::origin::Origin,
    training::library::id::GameId,
    ui::{pages::review::desk::Desk, widgets::game::open_game::Showing},
};

/// The parameter that names a saved game.
pub(crate) const SAVED: &str = "saved";

pub(crate) const GONE: &str = "That game is not in the library on this device.";

pub(crate) fn route(id: GameId, ply: usize) -> Route {
    let route = Route::to(Tool::Review).with(SAVED, &id.to_string());
    match ply {
        0 => route,
        _ => route.with("ply", &ply.to_string()),
    }
}

pub(super) fn follow_address(desk: Desk, route: RwSignal<Route>) {
    Effect::new(move || {
        let asked = route.get();
        let Some(id) = asked
            .get(SAVED)
            .filter(|_| asked.tool == Tool::Review)
            .map(GameId::read)
        else {
            return;
        };
        let ply = asked.get("ply").and_then(|ply| ply.parse().ok());
        // Coming back from another page finds the game at the move where it was left.
        if ply.is_none() && id.is_some() && desk.game().map(|game| GameId::of(&game)) == id {
            return;
        }
        history::replace(&history::current().without("ply"));
        spawn_local(async move {
            match showing(id, ply.unwrap_or(0)).await {
                _ if *route.read_untracked() != asked => {}
                Ok(Some(showing)) => desk.open(showing),
                Ok(None) => desk.refuse(Problem::of_file(GONE)),
                Err(error) => desk.refuse(Problem::of_file(error.to_string())),
            }
        });
    });
}

async fn showing(id: Option<GameId>, ply: usize) -> Result<Option<Showing>, StoreError> {
    let Some(id) = id else { return Ok(None) };
    let names = settings::load().await?.names;
    Ok(games::load(id).await?.map(|entry| Showing {
        ply,
        origin: entry
            .reviewer
            .and_then(|it| it.effort())
            .map_or(Origin::File, Origin::Engine),
        orientation: Color::from_black(names.has(entry.game.player(Color::Black))),
        ..Showing::of(Arc::new(entry.game), entry.analysis)
    }))
}
