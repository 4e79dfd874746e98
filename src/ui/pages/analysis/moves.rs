//! The moves that have been tried, and the label of the one on the board.

use leptos::prelude::*;
use shakmaty::Position;

use super::signals::BoardSignals;
use crate::{
    base::{route::Route, text},
    chess::numbering::PlyNumber,
    review::{
        scoring::MoveReview,
        view::{links, notation, verdict},
    },
    ui::{state::app, widgets::badge::Badge},
};

#[component]
pub(super) fn MoveTried(board: BoardSignals) -> impl IntoView {
    let style = Memo::new(move |_| board.judged.read().as_ref().and_then(verdict::style));
    let title = move || {
        let ply = board.index.get().last_ply();
        let text = ply.map(|ply| app().board.line.read().game().move_text(ply));
        let side = board.position.read().turn();
        text.filter(|text| !text.is_empty())
            .unwrap_or_else(|| text::puzzle::to_move(side))
    };
    let chances = move || match board.judged.get() {
        Some(judged) => verdict::chances(&judged),
        None => Some(text::analysis::how_to_move().to_owned()),
    };
    let reason = move || {
        let ply = board.index.get().last_ply()?;
        let text = board.review.read().reason(ply)?.text();
        Some(view! { <p>{text}</p> })
    };
    let link = move |name: &'static str, route: fn(&MoveReview) -> Option<Route>| {
        let href = move || route(board.judged.read().as_ref()?).map(|it| it.href());
        view! { <a href=href hidden=move || href().is_none()>{name}</a> }
    };
    let colour = move || {
        style
            .get()
            .map_or("var(--line)".to_owned(), |it| it.colour.css())
    };
    view! {
        <section class="card current-move" aria-label=text::game::this_move() style:border-top-color=colour>
            <h2 aria-live="polite" aria-atomic="true">
                {move || style.get().map(|style| view! { <Badge style /> })}
                {title}
                " "
                <span class="label-name">{move || style.get().map(|style| style.name)}</span>
            </h2>
            <p>{chances}</p>
            {reason}
            <p class="calculator-links">
                {link(text::report::label_calculator(), links::classify)}
                {link(text::report::impact_calculator(), |judged| links::impact(judged, None, None))}
            </p>
        </section>
    }
}

#[component]
pub(super) fn MovesTried(board: BoardSignals) -> impl IntoView {
    let written = Memo::new(move |_| notation::moves(app().board.line.read().game()));
    let plies = move || PlyNumber::all().zip(written.get()).collect::<Vec<_>>();
    view! {
        <p class="moves-tried" hidden=move || written.read().is_empty()>
            <For each=plies key=Clone::clone let((ply, text))>
                <MoveButton board ply text />
            </For>
        </p>
    }
}

#[component]
fn MoveButton(board: BoardSignals, ply: PlyNumber, text: String) -> impl IntoView {
    let style = Memo::new(move |_| verdict::notable_style(board.review.read().ply(ply)?));
    let is_current = move || board.index.get() == ply.after();
    let is_tab_stop = move || board.index.get().last_ply().unwrap_or(PlyNumber::FIRST) == ply;
    let name = move || {
        let name = style.get()?.name;
        Some(view! { <span class="visually-hidden">", "{name}</span> })
    };
    view! {
        <button
            type="button"
            class="move"
            aria-current=move || is_current().then_some("step")
            tabindex=move || if is_tab_stop() { "0" } else { "-1" }
            on:click=move |_| app().board.change(|line| line.go_to(ply.after()))
        >
            {text}
            {move || style.get().map(|style| view! { <Badge style /> })}
            {name}
        </button>
    }
}
