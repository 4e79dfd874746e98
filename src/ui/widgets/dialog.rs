//! A modal dialog.

use leptos::{html, prelude::*};

use super::live;
use crate::base::text;

/// Its content is made when it opens, and dropped when it closes.
#[component]
pub(crate) fn Dialog(
    title: &'static str,
    is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    live::part(move || {
        is_open.get().then(|| {
            let dialog = NodeRef::<html::Dialog>::new();
            live::effect(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
            let close = move |_| _ = dialog.get_untracked().map(|dialog| dialog.close());
            view! {
                <dialog
                    class="dialog"
                    aria-label=title
                    node_ref=dialog
                    on:close=move |_: web_sys::Event| is_open.set(false)
                >
                    <div class="dialog-head">
                        <h2>{title}</h2>
                        <button type="button" class="button" on:click=close>{text::shell::close_dialog()}</button>
                    </div>
                    {children()}
                </dialog>
            }
            .into_any()
        })
    })
}
