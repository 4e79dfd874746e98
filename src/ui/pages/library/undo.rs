//! The offer to bring back the game that was deleted last.

use leptos::{html::Button, prelude::*};

use crate::{
    base::text,
    ui::{
        state::app,
        widgets::{double_click::is_repeat, problem::problem},
    },
};

#[component]
pub(super) fn Undo() -> impl IntoView {
    let count = Memo::new(|_| app().undo.len());
    let button = NodeRef::<Button>::new();
    // The row that had the focus is gone.
    let focus = move || _ = button.try_get_untracked().flatten().map(|it| it.focus());
    Effect::watch(
        move || count.get(),
        move |_, _, _| request_animation_frame(focus),
        false,
    );
    let title = || app().undo.last_title();
    let title = move || title().unwrap_or_else(|| text::unreadable::unnamed().to_owned());
    let undo = |event| {
        if !is_repeat(&event) {
            app().undo.undo();
        }
    };
    view! {
        <div class="undo" role="status">
            {|| app().undo.error.get().map(|error| problem(error.to_string()))}
            <div class="notice" hidden=move || count.get() == 0>
                <span>{move || (count.get() > 0).then(|| text::undo::deleted(title()))}</span>
                <button type="button" class="button" node_ref=button on:click=undo>
                    {text::undo::undo()}
                </button>
            </div>
        </div>
    }
}
