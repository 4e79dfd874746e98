//! What surrounds every page: the root of the light binary.

mod header;
mod heavy_slot;

use leptos::prelude::*;

use self::{header::Header, heavy_slot::HeavySlot};
use crate::browser::{address, frame};

pub fn start_light() {
    log_panics();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    address::follow_links();
    leptos::mount::mount_to_body(Shell);
    if address::current().is_embed() {
        frame::report_height();
    }
}

pub(super) fn log_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}

#[component]
fn Shell() -> impl IntoView {
    let route = RwSignal::new(address::current());
    address::watch(move |moved_to| route.set(moved_to));
    let tool = Memo::new(move |_| route.read().tool);
    let is_embed = route.read_untracked().is_embed();
    Effect::new(move || document().set_title(&format!("{} · Blunderscope", tool.get().title())));

    view! {
        <div class=if is_embed { "embed" } else { "app" }>
            {(!is_embed).then(|| view! { <Header tool /> })}
            <main>
                <HeavySlot tool />
            </main>
        </div>
    }
}
