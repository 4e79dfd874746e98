//! The buttons that move through a game.

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::{
    review::MoveReview,
    ui::icon::{Icon, IconButton},
    viewer::cursor::Direction,
};

#[component]
pub(crate) fn Stepper(open: OpenGame) -> impl IntoView {
    let step = move |icon, label, class: &'static str, by: isize| {
        let inactive = Signal::derive(move || !open.cursor.read().can_step(by, &open.game()));
        view! {
            <span class=class>
                <IconButton icon label inactive on:click=move |_| open.step(by) />
            </span>
        }
    };
    let has_marks = move || open.review.read().moves.iter().any(MoveReview::is_mark);
    view! {
        <div class="stepper" role="group" aria-label="Step through the game">
            <IconButton icon=Icon::Flip label="Flip board" on:click=move |_| open.flip() />
            {step(Icon::First, "Start of the game", "stepper-end", isize::MIN)}
            {step(Icon::Previous, "Previous move", "stepper-step", -1)}
            {step(Icon::Next, "Next move", "stepper-step", 1)}
            {step(Icon::Last, "End of the game", "stepper-end", isize::MAX)}
            <button
                type="button"
                class="button stepper-mistake"
                aria-disabled=move || (!has_marks()).then_some("true")
                on:click=move |_| open.seek(Direction::Forward, MoveReview::is_mark)
            >
                "Next mistake"
            </button>
        </div>
    }
}
