//! The moves, with the file's own comments. It is built once; labels and scores change in place.

use leptos::{html::Div, prelude::*};
use shakmaty::san::SanPlus;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::open_game::OpenGame;
use crate::{
    base::text,
    chess::{
        game::Game,
        numbering::{PlyNumber, PositionIndex},
    },
    review::view::{heading, verdict},
    ui::widgets::badge::Badge,
};

/// How many pixels of the board and its top player may be scrolled away.
const OUT_OF_SIGHT: f64 = 80.0;

#[component]
pub(crate) fn MoveList(open: OpenGame) -> impl IntoView {
    let game = open.game();
    let list = NodeRef::<Div>::new();
    Effect::new(move || {
        let ply = open.ply.get();
        list.get().and_then(|list| reveal(&list, ply));
    });

    let mut cells: Vec<AnyView> = notes(&game, PositionIndex::START).into_iter().collect();
    let mut is_row_open = false;
    for (ply, san) in PlyNumber::all().zip(game.sans()) {
        let number = game.move_number(ply);
        if !is_row_open {
            cells.push(view! { <span class="move-number">{number.number}</span> }.into_any());
        }
        cells.push(view! { <MoveButton open ply san /> }.into_any());
        let notes = notes(&game, ply.after());
        is_row_open = number.side.is_white() && notes.is_none();
        cells.extend(notes);
    }
    let ending = open
        .review
        .read_untracked()
        .ending
        .map(|ending| ending.name());
    let outcome: Vec<_> = [heading::result(&game), ending]
        .into_iter()
        .flatten()
        .collect();

    view! {
        <section class="card move-card" aria-label=text::game::moves()>
            <div class="move-list" node_ref=list>
                {cells}
                <p class="move-result" hidden=outcome.is_empty()>{outcome.join(" · ")}</p>
            </div>
        </section>
    }
}

fn notes(game: &Game, position: PositionIndex) -> Option<AnyView> {
    let comments = game.notes(position).comments.join(" ");
    let lines = position
        .last_ply()
        .map_or_else(Vec::new, |ply| game.variations(ply));
    if comments.is_empty() && lines.is_empty() {
        return None;
    }
    let lines = lines
        .iter()
        .map(|line| view! { <span class="muted">{format!(" ({line})")}</span> });
    Some(view! { <p class="move-notes">{comments} {lines.collect_view()}</p> }.into_any())
}

/// Goes to a move that was chosen from a list. On a phone the board may be out of sight by then.
pub(crate) fn show_on_board(open: OpenGame, ply: PlyNumber, event: &MouseEvent) {
    open.go_to(ply.after());
    let is_by_key = event.detail() == 0;
    let stage = document().query_selector(".review .stage").ok().flatten();
    if !is_by_key
        && stage.is_some_and(|stage| stage.get_bounding_client_rect().top() < -OUT_OF_SIGHT)
    {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Scrolls the list alone, never the page. The focus follows if it was in the list.
fn reveal(list: &HtmlElement, ply: Option<PlyNumber>) -> Option<()> {
    let button = list
        .query_selector(&format!("[data-ply='{}']", ply.unwrap_or(PlyNumber::FIRST)))
        .ok()??;
    let button: HtmlElement = button.unchecked_into();
    let top = button.offset_top() - list.scroll_top();
    let margin = button.offset_height();
    if ply.is_none() {
        list.set_scroll_top(0);
    } else if top < margin || top + 2 * margin > list.client_height() {
        list.set_scroll_top(button.offset_top() - (list.client_height() - margin) / 2);
    }
    list.matches(":focus-within")
        .ok()?
        .then(|| _ = button.focus())
}

#[component]
fn MoveButton(open: OpenGame, ply: PlyNumber, san: SanPlus) -> impl IntoView {
    let number = open.game().move_number(ply);
    let is_current = Memo::new(move |_| open.ply.get() == Some(ply));
    let is_tab_stop = Memo::new(move |_| open.ply.get().unwrap_or(PlyNumber::FIRST) == ply);
    let score = Memo::new(move |_| open.review.read().score(ply.after()));
    let mark = Memo::new(move |_| {
        let review = open.review.read();
        let judged = review.ply(ply)?;
        Some((
            verdict::notable_style(judged)?,
            judged.borderline().is_some(),
        ))
    });
    let name = move || match mark.get() {
        Some((style, true)) => text::game::borderline_move(style.key, format!("{number}{san}")),
        Some((style, false)) => text::game::labelled_move(style.key, format!("{number}{san}")),
        None => format!("{number}{san}"),
    };
    view! {
        <button
            type="button"
            class=number.side.fold_wb("move", "move is-black")
            class:is-borderline=move || matches!(mark.get(), Some((_, true)))
            data-ply=ply.get()
            data-score=move || score.get().map(|score| score.to_string())
            aria-label=name
            aria-current=move || is_current.get().then_some("step")
            tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
            on:click=move |event| show_on_board(open, ply, &event)
        >
            {san.to_string()}
            {move || mark.get().map(|(style, _)| view! { <Badge style /> })}
        </button>
    }
}
