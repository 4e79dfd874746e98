//! The chessboard. It knows no rules: it shows a [`Diagram`] and accepts the [`Dests`] it is given.

pub(crate) mod brushes;
mod cell;
mod drag;
mod draw_input;
pub(crate) mod eval_bar;
mod input;
mod marks;
mod move_input;
mod offset;
mod pieces;
mod promotion;
mod squares;

use leptos::prelude::*;
use shakmaty::{Color, Move, Square};
use web_sys::WheelEvent;

pub(crate) use self::pieces::picture;
use self::{
    draw_input::DrawInput,
    input::Input,
    marks::{Arrows, SquareBadge},
    move_input::{Callbacks, MoveInput},
    pieces::Pieces,
    promotion::Promotion,
    squares::Squares,
};
use crate::chess::{
    board::{dests::Dests, diagram::Diagram, wheel::Wheel},
    game::shape::{Brush, Shape},
};

/// A square as wide as its parent. Without `on_move` or `on_draw` it only shows, and takes no focus.
#[component]
pub(crate) fn Board(
    #[prop(into)] diagram: Signal<Diagram>,
    /// The side at the bottom.
    #[prop(into)]
    orientation: Signal<Color>,
    #[prop(into, optional)] dests: Signal<Dests>,
    /// The board moves no piece itself: answer with a new diagram.
    #[prop(into, optional)]
    on_move: Option<Callback<Move>>,
    /// A tap or Enter on a square that neither begins nor ends a move.
    #[prop(into, optional)]
    on_pick: Option<Callback<Square>>,
    /// The piece on this square was dragged off the board.
    #[prop(into, optional)]
    on_drop_off: Option<Callback<Square>>,
    /// A shape was drawn, with the right button or with `brush`. Answer with a new diagram.
    #[prop(into, optional)]
    on_draw: Option<Callback<Shape>>,
    /// While there is one, drags, taps and Enter draw with it and move no piece.
    #[prop(into, optional)]
    brush: Signal<Option<Brush>>,
    /// Takes 1 for down and -1 for up. Without it the wheel scrolls the page.
    #[prop(into, optional)]
    on_wheel: Option<Callback<isize>>,
) -> impl IntoView {
    let diagram = Memo::new(move |_| diagram.get());
    let orientation = Memo::new(move |_| orientation.get());
    let callbacks = Callbacks {
        on_move,
        on_pick,
        on_drop_off,
    };
    let moves = MoveInput::new(Memo::new(move |_| dests.get()), callbacks);
    let drawing = DrawInput::new(brush, on_draw);
    let input = Input { moves, drawing };
    let is_drawing = Memo::new(move |_| drawing.brush.get().is_some());
    let pieces = Memo::new(move |_| diagram.read().pieces.clone());
    Effect::watch(
        move || (is_drawing.track(), pieces.track()),
        move |_, _, _| input.cancel(),
        false,
    );

    let wheel = StoredValue::new(Wheel::default());
    let turn_wheel = move |event: WheelEvent| {
        let Some((on_wheel, pixels)) = on_wheel.zip(pixels_down(&event)) else {
            return;
        };
        event.prevent_default();
        let step = wheel.write_value().turn(pixels, event.time_stamp());
        if let Some(step) = step {
            on_wheel.run(step);
        }
    };
    view! {
        <div class="board" class:is-drawing=is_drawing on:wheel=turn_wheel>
            <Squares diagram orientation input />
            <Pieces board=pieces orientation input=moves />
            <Arrows diagram orientation preview=drawing.preview.into() />
            <SquareBadge diagram orientation />
            <Promotion diagram orientation input=moves />
        </div>
    }
}

/// `None` for zooming and for a sideways swipe, which stay the browser's.
fn pixels_down(event: &WheelEvent) -> Option<f64> {
    const LINE: f64 = 40.0;

    let down = event.delta_y();
    let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
    let is_ours = !event.ctrl_key() && !event.meta_key() && down.abs() > event.delta_x().abs();
    is_ours.then_some(if is_in_pixels { down } else { down * LINE })
}
