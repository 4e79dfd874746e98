//! The chessboard. It knows no rules: it shows a [`Diagram`] and accepts the [`Dests`] it is given.

pub(crate) mod eval_bar;
mod marks;
pub(crate) mod move_input;
mod offset;
mod pieces;
mod promotion;
mod squares;

use leptos::prelude::*;
use shakmaty::{Color, Move};

use self::{
    marks::{Arrows, SquareBadge},
    move_input::MoveInput,
    pieces::Pieces,
    promotion::Promotion,
    squares::Squares,
};
use crate::chess::board::{dests::Dests, diagram::Diagram};

/// A square as wide as its parent. Without `on_move` it only shows, and takes no focus.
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
) -> impl IntoView {
    let diagram = Memo::new(move |_| diagram.get());
    let orientation = Memo::new(move |_| orientation.get());
    let input = MoveInput::new(Memo::new(move |_| dests.get()), on_move);
    view! {
        // The pieces' pictures are chessground's style sheet, which looks for `cg-wrap`.
        <div class="board cg-wrap">
            <Squares diagram orientation input />
            <Pieces diagram orientation input />
            <Arrows diagram orientation />
            <SquareBadge diagram orientation />
            <Promotion diagram orientation input />
        </div>
    }
}
