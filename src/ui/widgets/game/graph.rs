//! The Win% graph and the time chart, which are also a slider through the game.

use leptos::{html::Div, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use super::open_game::OpenGame;
use crate::{
    base::{
        chart::{Chart, svg::svg},
        score::rounded::Rounded,
        text,
    },
    browser::width::width_of,
    chess::numbering::PositionIndex,
    review::{
        chart::timeline::{CAPTION, TimeChart, WinChart},
        view::verdict,
    },
    ui::widgets::live,
};

const WIN_HEIGHT: f64 = 118.0;
const TIME_HEIGHT: f64 = 58.0;
/// The time chart's part of a graph whose height is given.
const LOW_TIME_HEIGHT: f64 = 20.0;

#[derive(PartialEq)]
struct Drawing {
    svg: String,
    description: String,
    /// The room that words take at the top and the bottom, which the cursor keeps out of.
    captions: String,
}

#[component]
pub(crate) fn Graph(
    open: OpenGame,
    /// Of both charts together, in pixels, from 70 up. Without it they take 118 and 58.
    #[prop(optional)]
    height: Option<f64>,
) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    let width = width_of(frame, 340.0);
    let plies = open.game().plies().len();
    let drawing = Memo::new(move |_| {
        let (width, review) = (width.get(), open.review.read());
        let time_height = height.map_or(TIME_HEIGHT, |_| LOW_TIME_HEIGHT);
        let time = TimeChart::new(&review, (width, time_height));
        let taken = time.as_ref().map_or(0.0, |_| time_height);
        let win_height = height.map_or(WIN_HEIGHT, |height| height - taken);
        let win = review
            .has_scores()
            .then(|| WinChart::new(&review, (width, win_height)));
        let charts = [
            win.as_ref().map(|it| it as &dyn Chart),
            time.as_ref().map(|it| it as _),
        ];
        let charts = || charts.into_iter().flatten();
        let descriptions: Vec<_> = charts().map(Chart::description).collect();
        let top = win.as_ref().map_or(0.0, |_| CAPTION);
        let bottom = time.as_ref().map_or(0.0, TimeChart::caption_height);
        Drawing {
            svg: charts().map(svg).collect(),
            description: descriptions.join(" "),
            captions: format!("{}px {}px", top as u32, bottom as u32),
        }
    });

    let hovered = RwSignal::new(None::<PositionIndex>);
    let position_under = move |event: &MouseEvent| {
        let frame = frame.get_untracked()?.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let count = (share.clamp(0.0, 1.0) * plies as f64).round() as usize;
        Some(PositionIndex::after_plies(count))
    };
    let go =
        move |event: &MouseEvent| _ = position_under(event).map(|position| open.go_to(position));
    let on_move = move |event: PointerEvent| {
        hovered.set(position_under(&event));
        if event.buttons() == 1 && (event.pointer_type() == "mouse" || event.movement_y() == 0) {
            go(&event);
        }
    };
    // Left, right, Home and End are the page's keys already.
    let on_key = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            "PageUp" => 10,
            "PageDown" => -10,
            _ => return,
        };
        event.prevent_default();
        open.go_to(open.index.get_untracked().stepped(by));
    };

    let left = move |position: PositionIndex| {
        format!(
            "{}%",
            Rounded::new(100.0 * position.get() as f64 / plies.max(1) as f64, 2).plain()
        )
    };
    let markup = move || drawing.read().svg.clone();
    let tip = move || {
        let position = hovered.get()?;
        let (place, shift) = (left(position), format!("-{}", left(position)));
        Some(view! {
            <div class="graph-cursor is-hover" style:left=place.clone()></div>
            <div class="graph-tip" style:left=place style:translate=shift>{caption(open, position)}</div>
        })
    };
    view! {
        <div class="graph-frame" hidden=move || drawing.read().svg.is_empty()>
            <div
                class="graph"
                node_ref=frame
                style=("--captions", move || drawing.read().captions.clone())
                role="slider"
                tabindex="0"
                aria-label=text::game::graph()
                aria-valuemin="0"
                aria-valuemax=plies
                aria-valuenow=move || open.index.get().get()
                aria-valuetext=move || caption(open, open.index.get())
                on:click=move |event| go(&event)
                on:pointermove=on_move
                on:pointerleave=move |_| hovered.set(None)
                on:keydown=on_key
            >
                <div class="chart" aria-hidden="true" inner_html=markup></div>
                <div class="graph-cursor" style:left=move || left(open.index.get())></div>
                {live::part(tip)}
            </div>
            <p class="visually-hidden">{live::part(move || drawing.read().description.clone())}</p>
        </div>
    }
}

/// `9…b5 · Mistake · +2.96 · took 0:12`.
fn caption(open: OpenGame, position: PositionIndex) -> String {
    let review = open.review.read();
    let judged = review.ply_to(position);
    let parts = [
        Some(
            position
                .last_ply()
                .map_or(text::game::start().to_owned(), |ply| {
                    open.game().move_text(ply)
                }),
        ),
        judged
            .and_then(verdict::style)
            .map(|style| style.name.to_owned()),
        review.score(position).map(|score| score.to_string()),
        judged
            .and_then(|judged| judged.spent)
            .map(|spent| text::game::took(spent.to_string())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
