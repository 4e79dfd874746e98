//! One game in the list.

use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    app::page::Page,
    base::text,
    chess::numbering::PositionIndex,
    training::library::{
        id::GameId,
        summary::{GameResult, Summary},
    },
    ui::{
        state::app,
        widgets::{double_click::note_press, game::board_panel::SideDisc},
    },
};

#[component]
pub(super) fn Row(id: GameId) -> impl IntoView {
    let game = Memo::new(move |_| app().library.games.read().get(&id).cloned());
    let details = move || {
        let game = game.get()?;
        Some(details(&game, app().library.names().side_in(&game)))
    };
    let label = move || Some(text::library::delete_game(game.read().as_ref()?.title()));
    let delete = move |event| {
        note_press(&event);
        app().undo.delete(id);
    };
    view! {
        <li>
            <a class="saved-game" href=Page::saved_game(id, PositionIndex::START).href()>{details}</a>
            <button
                type="button"
                class="button icon-button"
                title=text::library::delete()
                aria-label=label
                on:click=delete
            >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d="M5 7h14M10 4h4M7 7l1 13h8l1-13" />
                </svg>
            </button>
        </li>
    }
}

fn details(game: &Summary, own: Option<Color>) -> AnyView {
    let player = |side| {
        let side_summary = game.side(side);
        view! {
            <span class="saved-player" class:is-own=own == Some(side)>
                <SideDisc side />
                <bdi>{side_summary.player.clone()}</bdi>
                <small class="muted">{side_summary.rating.clone()}</small>
                {side_summary.accuracy.map(|accuracy| view! {
                    <span class="saved-accuracy" title=text::library::accuracy()>
                        <span class="visually-hidden">{text::report::accuracy_caption()}" "</span>{accuracy}{text::language::percent_sign()}
                    </span>
                })}
            </span>
        }
    };
    let outcome = own.and_then(|side| game.side(side).result);
    let date = game.date(|time| app().host.zone_at(time));
    let facts = [
        date.as_deref(),
        game.speed.map(|speed| speed.name()),
        (!game.is_scored).then_some(text::library::not_reviewed()),
    ];
    let opening = game
        .opening
        .as_ref()
        .map(|(eco, name)| format!("{eco} {name}"));
    view! {
        <span class="saved-players">{Color::ALL.into_iter().map(player).collect_view()}</span>
        <span class="saved-result" data-outcome=outcome.map(GameResult::key)>
            <strong>{game.result()}</strong>
            <small>{outcome.map(GameResult::name)}</small>
        </span>
        <span class="saved-facts">
            <span>{opening.or_else(|| game.event.clone())}</span>
            <span class="muted">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</span>
        </span>
    }
    .into_any()
}
