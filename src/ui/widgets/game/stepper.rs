//! The buttons that move through a game.

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::{
    base::text,
    review::{scoring::MoveReview, view::cursor::Direction},
    ui::widgets::icon::{Icon, IconButton},
};

/// Its children are more buttons.
#[component]
pub(crate) fn StepButtons(
    #[prop(into)] flip: Callback<()>,
    #[prop(into)] step: Callback<isize>,
    #[prop(into)] can_step: Callback<isize, bool>,
    children: Children,
) -> impl IntoView {
    let button = move |icon, label, class: &'static str, by: isize| {
        let inactive = Signal::derive(move || !can_step.run(by));
        view! {
            <span class=class>
                <IconButton icon label inactive on:click=move |_| step.run(by) />
            </span>
        }
    };
    view! {
        <div class="stepper" role="group" aria-label=text::game::step_through()>
            <IconButton icon=Icon::Flip label=text::game::flip_board() on:click=move |_| flip.run(()) />
            {button(Icon::First, text::game::to_start(), "stepper-end", isize::MIN)}
            {button(Icon::Previous, text::game::previous_move(), "stepper-step", -1)}
            {button(Icon::Next, text::game::next_move(), "stepper-step", 1)}
            {button(Icon::Last, text::game::to_end(), "stepper-end", isize::MAX)}
            {children()}
        </div>
    }
}

#[component]
pub(crate) fn Stepper(open: OpenGame) -> impl IntoView {
    let has_marks = move || open.review.read().moves.iter().any(MoveReview::is_mark);
    view! {
        <StepButtons
            flip=move |()| open.flip()
            step=move |by| open.step(by)
            can_step=move |by| open.cursor.read().can_step(by, &open.game())
        >
            <button
                type="button"
                class="button stepper-mistake"
                aria-disabled=move || (!has_marks()).then_some("true")
                on:click=move |_| open.seek(Direction::Forward, MoveReview::is_mark)
            >
                {text::game::next_mistake()}
            </button>
        </StepButtons>
    }
}
