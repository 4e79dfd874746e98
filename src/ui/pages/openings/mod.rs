//! The openings page: the player's own games, move by move.

mod landmarks;
mod moves;

use leptos::prelude::*;
use shakmaty::{Chess, Color, Move};

use self::{landmarks::Landmarks, moves::MoveTable};
use super::library::empty_state::{GivenOwnGames, LeftOut};
use crate::{
    app::page::Page,
    base::{route::Tool, text},
    chess::{
        board::{dests::Dests, diagram::Diagram},
        game::Game,
    },
    review::reason::playout::{Playout, numbered},
    training::library::filter::Filter,
    ui::{
        state::app,
        widgets::{board::Board, choice::FilterChoices, page_head::PageHead},
    },
};

#[component]
pub(crate) fn OpeningsPage() -> impl IntoView {
    let asked = Memo::new(|_| match app().address.page.get() {
        Page::Openings(filter, moves) => (filter, moves),
        _ => Default::default(),
    });
    let line = Memo::new(move |_| Playout::new(&Chess::new(), asked.get().1));
    let size = Memo::new(|_| {
        app()
            .openings
            .tree
            .read()
            .as_ref()
            .map(|it| (it.side, it.games))
    });
    let filter = Signal::derive(move || {
        let filter = asked.read().0;
        Filter {
            side: filter
                .side
                .or(size.get().map(|it| it.0))
                .or(Some(Color::White)),
            ..filter
        }
    });
    let on_change = Callback::new(|filter| app().openings.narrow(filter));
    let body = move || match size.get() {
        None => {
            view! { <p class="splash" role="status">{text::openings::building()}</p> }.into_any()
        }
        Some((side, 0)) => {
            view! { <p class="notice" role="status">{text::openings::no_games(side)}</p> }
                .into_any()
        }
        Some((side, games)) => view! { <Explorer line side games /><Landmarks /> }.into_any(),
    };
    view! {
        <div class="insights openings">
            <PageHead tool=Tool::Openings beside=Tool::Insights>
                <div class="filters"><FilterChoices filter on_change needs_side=true /></div>
            </PageHead>
            <GivenOwnGames reviewed_or_not=true>{body}<LeftOut /></GivenOwnGames>
        </div>
    }
}

#[component]
fn Explorer(line: Memo<Playout>, side: Color, games: usize) -> impl IntoView {
    let show = move |plies: usize| {
        app()
            .openings
            .show(line.read_untracked().until(plies).moves().to_vec())
    };
    let plies = move || line.read().moves().len();
    let on_move = Callback::new(move |played: Move| {
        let moves = [line.read_untracked().moves(), &[played]].concat();
        app().openings.show(moves);
    });
    let diagram =
        Signal::derive(move || Diagram::of(line.read().end(), line.read().moves().last().copied()));
    let dests = Signal::derive(move || Dests::of(line.read().end()));
    let steps = move || {
        let line = line.read();
        let step = |(index, (position, &played))| {
            view! { <button type="button" class="move" on:click=move |_| show(index + 1)>{numbered(position, played)}</button> }
        };
        line.positions()
            .iter()
            .zip(line.moves())
            .enumerate()
            .map(step)
            .collect_view()
    };
    let analysis =
        move || Page::analysis(Game::new(Chess::new(), line.read().moves().to_vec()), side).href();
    let is_at_start = move || (plies() == 0).then_some("true");
    view! {
        <div class="exercise explorer">
            <Board diagram orientation=side dests on_move />
            <section class="card stack" aria-label=text::openings::position()>
                <div class="actions">
                    <button type="button" class="button" aria-disabled=is_at_start on:click=move |_| show(0)>{text::openings::start()}</button>
                    <button type="button" class="button" aria-disabled=is_at_start on:click=move |_| show(plies().saturating_sub(1))>
                        {text::openings::back()}
                    </button>
                    <a class="button" href=analysis>{text::openings::analyse()}</a>
                    <span class="muted tree-size">{text::openings::count(games, side)}</span>
                </div>
                <MoveTable line on_move />
                <div class="exercise-line" role="group" aria-label=text::openings::line()>{steps}</div>
            </section>
        </div>
    }
}
