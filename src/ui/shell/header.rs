//! The name and the menu.

use leptos::prelude::*;

use crate::base::{
    route::{Route, Tool},
    text,
};

#[component]
pub(super) fn Header(route: RwSignal<Route>, children: Children) -> impl IntoView {
    let section = move || {
        Some(route.read().tool)
            .filter(|tool| tool.is_heavy())
            .unwrap_or_default()
    };
    let link = move |to: Tool| {
        let current = move || (section() == to).then_some("page");
        view! { <a href=Route::to(to).href() aria-current=current>{to.menu_name()}</a> }.into_any()
    };
    let pages = [Tool::Home].into_iter().chain(Tool::HEAVY);
    view! {
        <header class="masthead">
            <a class="brand" href="./">
                <img src="icons/icon.svg" alt="" width="28" height="28" />
                "Blunderscope"
            </a>
            <nav aria-label=text::shell::menu()>{pages.map(link).collect_view()}</nav>
            {children()}
        </header>
    }
}
