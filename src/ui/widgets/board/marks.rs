//! What is drawn over the pieces: arrows, circles and a label's badge.

use leptos::prelude::*;
use shakmaty::Color;

use super::offset::offset;
use crate::{
    base::score::rounded::Rounded,
    chess::{
        board::{
            diagram::Diagram,
            overlay::{CIRCLE_WIDTH, EDGE_WIDTH, Outline, Overlay},
            place::Place,
        },
        game::shape::Shape,
    },
    ui::widgets::live,
};

#[component]
pub(super) fn Arrows(
    diagram: Memo<Diagram>,
    orientation: Memo<Color>,
    /// The shape that is being drawn.
    preview: Signal<Option<Shape>>,
) -> impl IntoView {
    let settled = move || {
        let Diagram { arrows, shapes, .. } = &*diagram.read();
        elements(Overlay::of(arrows, shapes.iter(), orientation.get()), true)
    };
    let preview = move || elements(Overlay::of(&[], preview.get(), orientation.get()), false);
    view! {
        <svg class="board-layer board-arrows" viewBox="0 0 8 8" aria-hidden="true">
            <g>{live::part(settled)}</g>
            <g class="board-preview">{live::part(preview)}</g>
        </svg>
    }
}

fn elements(overlay: Overlay, is_settled: bool) -> impl IntoView {
    let length = |squares: f64| Rounded::new(squares, 3).plain();
    let points = |outline: Outline| {
        let corner = |(x, y)| format!("{},{}", length(x), length(y));
        outline.map(corner).join(" ")
    };
    let name = |shape: Shape| is_settled.then(|| shape.to_string());
    let circles = overlay.circles.into_iter().map(|(shape, circle)| {
        let stroke = |colour: String, width| {
            let (x, y, radius) = (
                length(circle.centre.0),
                length(circle.centre.1),
                length(circle.radius),
            );
            view! { <circle cx=x cy=y r=radius stroke=colour stroke-width=length(width) /> }
        };
        view! {
            <g class="board-shape" fill="none" data-shape=name(shape)>
                {stroke("#fff".to_owned(), CIRCLE_WIDTH + EDGE_WIDTH)}
                {stroke(shape.brush.colour().css(), CIRCLE_WIDTH)}
            </g>
        }
    });
    let arrows = overlay.arrows.into_iter().map(|(arrow, outline)| {
        let squares = format!("{}{}", arrow.from, arrow.to);
        view! { <polygon points=points(outline) fill=arrow.colour.css() data-arrow=squares /> }
    });
    let drawn_arrows = overlay.drawn_arrows.into_iter().map(|(shape, outline)| {
        view! {
            <polygon
                class="board-shape"
                points=points(outline)
                fill=shape.brush.colour().css()
                stroke="#fff"
                stroke-width=length(EDGE_WIDTH)
                data-shape=name(shape)
            />
        }
    });
    (
        circles.collect_view(),
        arrows.collect_view(),
        drawn_arrows.collect_view(),
    )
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
    view! { <div class="board-layer" aria-hidden="true">{live::part(badge)}</div> }
}
