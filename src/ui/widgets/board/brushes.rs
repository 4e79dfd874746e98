//! The switch for a board's drawing mode, and its colours.

use leptos::prelude::*;

use crate::{base::text, chess::game::shape::Brush};

/// Give the same `brush` to the board.
#[component]
pub(crate) fn BrushPicker(brush: RwSignal<Option<Brush>>) -> impl IntoView {
    let last_used = StoredValue::new(Brush::default());
    let is_on = move || brush.get().is_some();
    let toggle = move |_| match brush.get_untracked() {
        Some(used) => {
            last_used.set_value(used);
            brush.set(None);
        }
        None => brush.set(Some(last_used.get_value())),
    };
    // Radio buttons would take the arrow keys, which step through the game.
    let colour = move |offered: Brush| {
        let name = text::board::brush_name(offered.key());
        view! {
            <button
                type="button"
                class="brush"
                aria-label=name.clone()
                title=name
                aria-pressed=move || (brush.get() == Some(offered)).to_string()
                on:click=move |_| brush.set(Some(offered))
            >
                <span style:background=offered.colour().css()></span>
            </button>
        }
    };
    view! {
        <div class="brushes">
            <button
                type="button"
                class="button"
                title=text::board::draw_hint()
                aria-pressed=move || is_on().to_string()
                on:click=toggle
            >
                {text::board::draw()}
            </button>
            <div role="group" aria-label=text::board::colour() hidden=move || !is_on()>
                {Brush::ALL.map(colour)}
            </div>
        </div>
    }
}
