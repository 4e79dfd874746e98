//! The moves, with their comments and variations.
//!
//! A game may have ten thousand. So a variation's moves have no reactive parts and no listeners,
//! an edit draws only the rows that it changes, and a step touches two buttons.

use std::sync::Arc;

use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::open_game::OpenGame;
use crate::{
    base::text,
    browser::focus,
    chess::{
        game::{Game, path::Path},
        numbering::{PlyNumber, PositionIndex},
    },
    review::view::{
        heading,
        move_list::{ListedMove, Part, Row, rows},
        verdict,
    },
    ui::widgets::{badge::Badge, live},
};

/// How many pixels of the board and its top player may be scrolled away.
const OUT_OF_SIGHT: f64 = 80.0;

/// Deeper variations are not indented further.
const MAX_INDENT: usize = 6;

const ID_PREFIX: &str = "move-";

fn button_of(path: &Path) -> Option<HtmlElement> {
    let found = document().get_element_by_id(&format!("{ID_PREFIX}{path}"));
    found.map(JsCast::unchecked_into)
}

#[component]
pub(crate) fn MoveList(
    open: OpenGame,
    /// While it holds, the list stays as it is.
    #[prop(into, optional)]
    is_paused: Signal<bool>,
) -> impl IntoView {
    let tree = Memo::new(move |listed: Option<&Arc<Game>>| {
        let listed = listed.filter(|_| is_paused.get()).cloned();
        listed.unwrap_or_else(|| open.subject.read().tree().clone())
    });
    let list = NodeRef::<Div>::new();
    let current = StoredValue::new_local(None::<HtmlElement>);
    // A row that is drawn again drops the focus.
    let has_focus = StoredValue::new(false);
    let mark_current = move || {
        let (list, subject) = (
            list.try_get_untracked()??,
            open.subject.try_get_untracked()?,
        );
        let button = mark(&list, current.get_value(), subject.path());
        current.set_value(button.clone());
        let follows =
            list.matches(":focus-within").ok()? || (has_focus.get_value() && focus::is_dropped());
        follows.then(|| _ = button.map(|it| it.focus()))
    };
    let path = Memo::new(move |_| open.subject.read().path().clone());
    live::effect(move || {
        drop((path.read(), list.get()));
        mark_current();
    });
    live::effect(move || _ = label_line(open));
    live::effect(move || {
        drop(tree.read());
        request_animation_frame(move || {
            if has_focus.try_get_value().is_some() {
                mark_current();
                untrack(|| label_line(open));
                has_focus.set_value(false);
            }
        });
    });

    let choose = move |event: MouseEvent| {
        let button = event_target::<Element>(&event).closest(".move").ok()??;
        let path = button.id().strip_prefix(ID_PREFIX)?.parse().ok()?;
        open.viewer().go_to(&path);
        reveal_board(&event);
        Some(())
    };
    let outcome = Memo::new(move |_| {
        let ending = open.review.read().ending.map(|ending| ending.name());
        let parts = [heading::result(&open.game()), ending]
            .into_iter()
            .flatten();
        parts.collect::<Vec<_>>().join(" · ")
    });
    view! {
        <section class="card move-card" aria-label=text::game::moves()>
            <div
                class="move-list"
                node_ref=list
                on:click=move |event| _ = choose(event)
                on:keydown=move |event| has_focus.set_value(event.key() != "Tab")
            >
                <For
                    each=move || rows(&tree.get()).into_iter().map(Arc::new)
                    key=Arc::clone
                    children=move |row| row_view(open, &row)
                />
                <p class="move-result" hidden=move || outcome.read().is_empty()>{outcome}</p>
            </div>
        </section>
    }
}

fn row_view(open: OpenGame, row: &Row) -> AnyView {
    match row {
        Row::Main(moves) => {
            let number = moves.first().map(|(_, it)| it.number.number);
            let buttons = moves
                .iter()
                .cloned()
                .map(|(ply, listed)| view! { <MainMove open ply listed /> });
            view! { <div class="move-row"><span class="move-number">{number}</span>{buttons.collect_view()}</div> }
                .into_any()
        }
        Row::Comment(_, text) => view! { <p class="move-notes">{text.clone()}</p> }.into_any(),
        Row::Variation {
            nesting,
            is_start,
            is_generated,
            parts,
        } => {
            let mut follows_move = false;
            let part = |part: &Part| match part {
                Part::Move(listed) => {
                    variation_move(listed, std::mem::replace(&mut follows_move, true))
                }
                Part::Comment(text) => {
                    follows_move = false;
                    view! { <span class="variation-note">{text.clone()}</span> }.into_any()
                }
            };
            view! {
                <div
                    class="variation"
                    class:is-start=*is_start
                    class:is-generated=*is_generated
                    role="group"
                    aria-label=text::game::nested_variation(*nesting)
                    style=("--indent", (*nesting).min(MAX_INDENT).to_string())
                >
                    {parts.iter().map(part).collect_view()}
                </div>
            }
            .into_any()
        }
    }
}

fn variation_move(listed: &ListedMove, follows_move: bool) -> AnyView {
    let ListedMove {
        path,
        number,
        san,
        glyphs,
        has_shapes,
    } = listed;
    let text = match follows_move && number.side.is_black() {
        true => format!("{san}{glyphs}"),
        false => format!("{number}{san}{glyphs}"),
    };
    let class = if *has_shapes {
        "move has-shapes"
    } else {
        "move"
    };
    view! { <button type="button" class=class id=format!("{ID_PREFIX}{path}") tabindex="-1">{text}</button> }
        .into_any()
}

#[component]
fn MainMove(open: OpenGame, ply: PlyNumber, listed: ListedMove) -> impl IntoView {
    let ListedMove {
        path,
        number,
        san,
        glyphs,
        has_shapes,
    } = listed;
    let score = Memo::new(move |_| {
        open.review
            .read()
            .score(ply.after())
            .filter(|_| open.has_verdicts)
    });
    let mark = Memo::new(move |_| {
        let review = open.review.read();
        let judged = review.ply(ply).filter(|_| open.has_verdicts)?;
        Some((
            verdict::notable_style(judged)?,
            judged.borderline().is_some(),
        ))
    });
    let written = format!("{number}{san}{glyphs}");
    let name = move || match mark.get() {
        Some((style, true)) => text::game::borderline_move(style.key, &written),
        Some((style, false)) => text::game::labelled_move(style.key, &written),
        None => written.clone(),
    };
    view! {
        <button
            type="button"
            class=number.side.fold_wb("move", "move is-black")
            class:has-shapes=has_shapes
            class:is-borderline=move || matches!(mark.get(), Some((_, true)))
            id=format!("{ID_PREFIX}{path}")
            data-ply=ply.get()
            data-score=move || score.get().map(|score| score.to_string())
            aria-label=name
            tabindex="-1"
        >
            {san + &glyphs}
            {live::part(move || mark.get().map(|(style, _)| view! { <Badge style /> }))}
        </button>
    }
}

/// Moves the mark from `old` to the path's move, and scrolls the list to it, but never the page.
/// At the start nothing is marked, and Tab stops at the first move.
fn mark(list: &HtmlElement, old: Option<HtmlElement>, path: &Path) -> Option<HtmlElement> {
    let is_start = *path == Path::START;
    let button = match is_start {
        true => button_of(&Path::main(PlyNumber::FIRST.after())),
        false => button_of(path),
    };
    let is_marked = |it: &HtmlElement| it.has_attribute("aria-current") != is_start;
    if button == old && old.as_ref().is_some_and(is_marked) {
        return old;
    }
    for (button, is_current) in [(old, false), (button.clone(), true)] {
        let Some(button) = button else { continue };
        button.set_tab_index(if is_current { 0 } else { -1 });
        _ = match is_current && !is_start {
            true => button.set_attribute("aria-current", "step"),
            false => button.remove_attribute("aria-current"),
        };
        let row = button
            .parent_element()
            .filter(|it| it.class_list().contains("is-generated"));
        _ = row.map(|row| row.class_list().toggle_with_force("is-shown", is_current));
    }
    let button = button?;
    let (top, margin) = (
        button.offset_top() - list.scroll_top(),
        button.offset_height(),
    );
    if is_start {
        list.set_scroll_top(0);
    } else if top < margin || top + 2 * margin > list.client_height() {
        list.set_scroll_top(button.offset_top() - (list.client_height() - margin) / 2);
    }
    Some(button)
}

/// Gives the moves of the variation on the board their badges, which stay when it is left.
fn label_line(open: OpenGame) -> Option<()> {
    let (line, reviewed) = (open.line.read(), open.line_review.read());
    let (line, (_, review)) = line
        .as_ref()
        .zip(reviewed.as_ref())
        .filter(|_| open.has_verdicts)?;
    let path = open.subject.read_untracked().path().clone();
    for position in PositionIndex::through(review.end()).filter(|&it| it > line.shared) {
        let Some(button) = button_of(&path.clone().at(position)) else {
            continue;
        };
        match review.ply_to(position).and_then(verdict::notable_style) {
            Some(style) => {
                let colours = format!("--badge:{};--ink:{}", style.colour.css(), style.ink.css());
                button.set_title(style.name);
                HtmlElement::style(&button).set_css_text(&colours);
                _ = button.set_attribute("data-glyph", style.glyph);
            }
            None => _ = ["data-glyph", "title"].map(|name| button.remove_attribute(name)),
        }
    }
    Some(())
}

/// Goes to a move that was chosen from a list.
pub(crate) fn show_on_board(open: OpenGame, ply: PlyNumber, event: &MouseEvent) {
    open.go_to(ply.after());
    reveal_board(event);
}

/// On a phone the board may be out of sight of the list.
pub(crate) fn reveal_board(event: &MouseEvent) {
    let is_by_key = event.detail() == 0;
    let stage = document().query_selector(".review .stage").ok().flatten();
    if !is_by_key
        && stage.is_some_and(|stage| stage.get_bounding_client_rect().top() < -OUT_OF_SIGHT)
    {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
