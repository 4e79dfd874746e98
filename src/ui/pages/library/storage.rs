//! How much the library takes, and how safe it is.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    base::{score::rounded::Rounded, text},
    browser::device::{self, Space},
    ui::state::app,
};

#[component]
pub(super) fn Storage() -> impl IntoView {
    let space = RwSignal::new(None::<Space>);
    let was_refused = RwSignal::new(false);
    let measure = move || async move { _ = space.try_set(device::space().await) };
    let count = Memo::new(move |_| app().library.games.read().len());
    Effect::new(move || {
        count.track();
        spawn_local(measure());
    });
    let ask = move |_| {
        spawn_local(async move {
            was_refused.try_set(!device::persist().await);
            measure().await;
        });
    };
    let used = move || {
        let megabytes = Rounded::tenths((space.get()?.bytes / 1e6).max(0.1));
        Some(text::library::space_used(megabytes) + " ")
    };
    let is_persistent = move || space.get().is_some_and(|space| space.is_persistent);
    let safety = move || match (is_persistent(), was_refused.get()) {
        (true, _) => text::library::is_kept(),
        (false, false) => text::library::may_be_cleared(),
        (false, true) => text::library::keeping_refused(),
    };
    view! {
        <section class="card stack storage">
            <h2>{text::library::storage()}</h2>
            <p role="status">{used}{safety}</p>
            <button type="button" class="button" hidden=is_persistent on:click=ask>
                {text::library::ask_to_keep()}
            </button>
            <p class="muted">
                {text::library::separate_on_ios()}
            </p>
        </section>
    }
}
