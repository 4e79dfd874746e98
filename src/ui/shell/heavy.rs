//! The root of the heavy binary.

use std::time::Duration;

use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::JsCast;

use super::start::begin;
use crate::{
    browser::{boot::HEAVY_ROOT, history, host::input_files, launch, listen::listen, sound},
    ui::{
        pages::{
            calculator_dialogs::CalculatorDialogs,
            dialogs::{self, Dialogs},
            library_pages::LibraryPages,
            review::ReviewPage,
        },
        state::app,
        widgets::on_demand::{Fetch, OnDemand},
    },
};

/// A page that is left open overnight must not show what was due yesterday.
const DAY_CHECK: Duration = Duration::from_secs(30);

pub fn start_heavy(library: Fetch<LibraryPages>, dialogs: Fetch<Dialogs>) {
    begin();
    let library = OnDemand::new(library);
    dialogs::fetch_by(dialogs);
    sound::allow();
    history::watch(|route| app().arrive(&route));
    app().arrive(&history::current());
    launch::on_files(|files| app().launch(input_files(files)));
    for (target, name) in [
        (&**document(), "visibilitychange"),
        (&*window(), "pagehide"),
    ] {
        listen(target, name, |_| app().review.keep_waiting_edits());
    }
    listen(&document(), "visibilitychange", |_| {
        app().library.check_day()
    });
    set_interval(|| app().library.check_day(), DAY_CHECK);
    if let Some(root) = document().get_element_by_id(HEAVY_ROOT) {
        mount_to(root.unchecked_into(), move || view! { <Pages library /> }).forget();
    }
    // Not in that root, which is hidden under a calculator.
    mount_to_body(CalculatorDialogs);
}

#[component]
fn Pages(library: OnDemand<LibraryPages>) -> impl IntoView {
    let tool = Memo::new(|_| app().address.page.read().tool());
    let is_in_library = Memo::new(move |_| LibraryPages::has(tool.get()));
    let was_asked_for = Memo::new(move |was| was == Some(&true) || is_in_library.get());
    let library_pages = move || {
        was_asked_for
            .get()
            .then(|| library.view(move |it| (it.start)(tool)))
    };
    view! {
        <ReviewPage tool />
        <div class="library-pages" hidden=move || !is_in_library.get()>{library_pages}</div>
    }
}
