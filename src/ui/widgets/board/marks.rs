//! What is drawn over the pieces: arrows, and a label's badge.

use leptos::prelude::*;
use shakmaty::Color;

use super::offset::offset;
use crate::{
    base::score::rounded::Rounded,
    chess::board::{arrow::Arrow, diagram::Diagram, place::Place},
};

#[component]
pub(super) fn Arrows(diagram: Memo<Diagram>, orientation: Memo<Color>) -> impl IntoView {
    let polygon = move |arrow: &Arrow| {
        let corner = |(x, y)| format!("{},{}", Rounded::new(x, 3), Rounded::new(y, 3));
        let points = arrow.outline(orientation.get()).map(corner).join(" ");
        let squares = format!("{}{}", arrow.from, arrow.to);
        view! { <polygon points=points fill=arrow.colour.css() data-arrow=squares /> }
    };
    view! {
        <svg class="board-layer board-arrows" viewBox="0 0 8 8" aria-hidden="true">
            {move || diagram.read().arrows.iter().map(polygon).collect_view()}
        </svg>
    }
}

#[component]
pub(super) fn SquareBadge(diagram: Memo<Diagram>, orientation: Memo<Color>) -> impl IntoView {
    let badge = move || {
        let (square, style) = diagram.read().badge?;
        let place = Place::of(square, orientation.get());
        Some(view! {
            <div
                class="board-badge"
                class:is-at-top=place.row == 0
                class:is-at-right=place.column == 7
                style:translate=offset(place)
                data-badge=style.key
            >
                <span style:background=style.colour.css() style:color=style.ink.css()>
                    {style.glyph}
                </span>
            </div>
        })
    };
    view! { <div class="board-layer" aria-hidden="true">{badge}</div> }
}
