//! The root of the heavy binary.

use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::JsCast;

use super::log_panics;
use crate::{
    browser::{heavy::HEAVY_ROOT, history},
    ui::pages::{
        analysis::AnalysisPage,
        library::LibraryPages,
        review::{ReviewPage, desk::Desk},
    },
};

pub fn start_heavy() {
    log_panics();
    if let Some(root) = document().get_element_by_id(HEAVY_ROOT) {
        mount_to(root.unchecked_into(), Pages).forget();
    }
}

#[component]
fn Pages() -> impl IntoView {
    let route = RwSignal::new(history::current());
    history::watch(move |moved_to| route.set(moved_to));
    let desk = Desk::new();
    view! {
        <ReviewPage desk route />
        <AnalysisPage desk route />
        <LibraryPages desk route />
    }
}
