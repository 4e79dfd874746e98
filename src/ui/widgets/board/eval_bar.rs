//! The bar beside a board that shows each side's winning chances.

use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    base::{score::rounded::Rounded, text},
    chess::board::advantage::Advantage,
};

/// Put it before a board, both in an element of class `board-with-bar`.
#[component]
pub(crate) fn EvalBar(
    /// With none, the bar is blank.
    #[prop(into)]
    advantage: Signal<Option<Advantage>>,
    #[prop(into)] orientation: Signal<Color>,
) -> impl IntoView {
    let advantage = Memo::new(move |_| advantage.get());
    let white_share = move || advantage.get().map_or(50.0, Advantage::win_percent);
    let label = move || {
        advantage
            .get()
            .map_or(text::board::no_evaluation().to_owned(), Advantage::spoken)
    };
    view! {
        <div
            class="eval-bar"
            class:is-blank=move || advantage.get().is_none()
            class:is-flipped=move || orientation.get().is_black()
            class:black-leads=move || advantage.get().map(Advantage::leader) == Some(Color::Black)
            role="img"
            aria-label=label
            data-lead=move || advantage.get().map(Advantage::lead)
        >
            <div style:scale=move || format!("1 {}%", Rounded::tenths(white_share()).plain())></div>
        </div>
    }
}
