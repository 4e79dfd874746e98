//! What surrounds every page: the root of the light binary.

pub(crate) mod heavy;

mod device;
mod header;
mod heavy_slot;

use leptos::prelude::*;

use self::{device::Device, header::Header, heavy_slot::HeavySlot};
use crate::{
    base::{route::Tool, text},
    browser::{frame, history, offline},
    calculator::Calculator,
    ui::{
        pages::calculators::{CalculatorPage, Home, HomeForms, listen_to_box},
        widgets::live,
    },
};

pub fn start_light() {
    listen_to_box();
    take_over_page(Shell);
}

/// Puts `root` in place of the splash screen.
pub(super) fn take_over_page<View: IntoView>(root: impl FnOnce() -> View + 'static) {
    log_panics();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    history::follow_links();
    offline::answer_worker();
    leptos::mount::mount_to_body(root);
    if history::current().is_embed() {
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
    let route = RwSignal::new(history::current());
    history::watch(move |moved_to| route.set(moved_to));
    let mut shown = route.read_untracked().tool;
    let is_embed = route.read_untracked().is_embed();

    // The page around an embed has a main landmark too.
    let landmark = is_embed.then(|| text::shell::embed_landmark(shown.title()));
    let forms = HomeForms::new();
    let page = move || {
        let route = route.get();
        match Calculator::of(route.tool) {
            Some(calculator) => view! { <CalculatorPage calculator route /> }.into_any(),
            None if route.tool == Tool::Home => view! { <Home forms is_embed /> }.into_any(),
            None => ().into_any(),
        }
    };
    let main = NodeRef::<leptos::html::Main>::new();
    live::effect(move || {
        let tool = route.read().tool;
        document().set_title(&text::shell::window_title(tool.title()));
        // After a move, the keyboard starts at the new page and not where the old link was.
        if std::mem::replace(&mut shown, tool) != tool
            && let Some(main) = main.get_untracked()
        {
            let top = window().scroll_y().unwrap_or_default();
            _ = main.focus();
            window().scroll_to_with_x_and_y(0.0, top);
        }
    });

    view! {
        <div class=if is_embed { "embed" } else { "app" }>
            {(!is_embed).then(|| view! {
                <Header route><Device route forms /></Header>
            }.into_any())}
            <main tabindex="-1" aria-label=landmark node_ref=main>
                {live::part(page)}
                <HeavySlot route />
            </main>
            {(!is_embed).then(|| view! {
                <footer class="colophon">
                    <p>{text::shell::privacy()}</p>
                    <p>
                        <a href="blog-example.html">{text::shell::blog_example()}</a>" · "
                        <a href="licenses.txt">{text::shell::licences()}</a>
                    </p>
                </footer>
            }.into_any())}
        </div>
    }
}
