//! The offer to bring back the game that was deleted last.

use leptos::{html::Button, prelude::*};

use crate::{
    base::text,
    ui::{
        state::app,
        widgets::{
            double_click::note_press,
            icon::{Icon, IconButton},
            problem::problem,
        },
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
        note_press(&event);
        app().undo.undo();
    };
    let dismiss = |event| {
        note_press(&event);
        app().undo.dismiss();
    };
    view! {
        <div class="undo" role="status">
            {|| app().undo.error.get().map(|error| problem(error.to_string()))}
            <div class="notice" hidden=move || count.get() == 0>
                <span>{move || Some(text::undo::deleted(count.get().checked_sub(1)?, title()))}</span>
                <button type="button" class="button" node_ref=button on:click=undo>
                    {text::undo::undo()}
                </button>
                <IconButton icon=Icon::Close label=text::undo::dismiss() on:click=dismiss />
            </div>
        </div>
    }
}
