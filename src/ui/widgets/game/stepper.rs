//! The buttons that move through a game.

use leptos::prelude::*;

use super::open_game::OpenGame;
use crate::{
    base::text,
    review::view::seek::Direction,
    ui::widgets::{
        double_click::{ignore_repeat, note_press},
        icon::{Icon, IconButton},
        live,
    },
};

/// Its children are more buttons.
#[component]
pub(crate) fn Stepper(
    open: OpenGame,
    /// In place of "Next mistake", for a game that is being played out.
    #[prop(optional_no_strip)]
    on_take_back: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let step = move |icon, label, class: &'static str, by: isize| {
        let inactive = Signal::derive(move || !open.cursor.get().can_step(by));
        view! {
            <span class=class>
                <IconButton icon label inactive on:click=move |_| open.viewer().step(by) />
            </span>
        }
    };
    // One button, so that it keeps its place and the focus.
    let name = move || match (open.is_in_line(), on_take_back) {
        (true, _) => text::game::back_to_game(),
        (false, Some(_)) => text::analysis::take_back(),
        (false, None) => text::game::next_mistake(),
    };
    let is_active = move || match (open.is_in_line(), on_take_back) {
        (true, _) => true,
        (false, Some(_)) => {
            let cursor = open.cursor.get();
            cursor.can_step(-1) && !cursor.can_step(1)
        }
        (false, None) => {
            open.has_verdicts && open.review.read().moves.iter().any(|it| open.is_sought(it))
        }
    };
    let act = move |event| match (untrack(|| open.is_in_line()), on_take_back) {
        _ if !untrack(is_active) => {}
        (true, _) => {
            note_press(&event);
            open.viewer().leave_line();
        }
        (false, Some(take_back)) => take_back.run(()),
        (false, None) => open.seek_mistake(Direction::Forward),
    };
    view! {
        <div class="stepper" role="group" aria-label=text::game::step_through() on:click:capture=ignore_repeat>
            <IconButton icon=Icon::Flip label=text::game::flip_board() on:click=move |_| open.viewer().flip() />
            {children.map(|children| children())}
            {step(Icon::First, text::game::to_start(), "stepper-end", isize::MIN)}
            {step(Icon::Previous, text::game::previous_move(), "stepper-step", -1)}
            {step(Icon::Next, text::game::next_move(), "stepper-step", 1)}
            {step(Icon::Last, text::game::to_end(), "stepper-end", isize::MAX)}
            <button
                type="button"
                class="button stepper-mistake"
                class:primary=move || open.is_in_line()
                hidden=move || !open.has_verdicts && !open.is_in_line()
                aria-disabled=move || (!is_active()).then_some("true")
                on:click=act
            >
                {live::part(name)}
            </button>
        </div>
    }
}
