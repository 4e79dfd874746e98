//! A button that opens groups of actions. The browser's popover closes it on Escape or a click outside.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, Node};

use crate::ui::widgets::live;

/// Its content is made when it first opens.
#[component]
pub(crate) fn Menu(
    label: &'static str,
    button: NodeRef<html::Button>,
    children: ChildrenFn,
) -> impl IntoView {
    // A page that is hidden keeps its own menu.
    static MENUS: AtomicUsize = AtomicUsize::new(0);
    let id = format!("menu-{}", MENUS.fetch_add(1, Ordering::Relaxed));
    let list = NodeRef::<html::Div>::new();
    let was_opened = RwSignal::new(false);
    let open_list = move || {
        let is_open = |it: &web_sys::HtmlDivElement| it.matches(":popover-open") == Ok(true);
        list.get_untracked().filter(is_open)
    };
    let close = move || _ = open_list().map(|list| list.hide_popover());
    let on_key = move |event: KeyboardEvent| {
        if let Some(list) = open_list() {
            // The page's own keys would step through the game behind the menu.
            event.stop_propagation();
            if move_focus(&list, &event.key()).is_some() {
                event.prevent_default();
            }
        }
    };
    let on_focus_out = move |event: ev::FocusEvent| {
        let menu = event.current_target().map(JsCast::unchecked_into::<Node>);
        let next = event.related_target().map(JsCast::unchecked_into::<Node>);
        if next.is_some() && !menu.is_some_and(|menu| menu.contains(next.as_ref())) {
            close();
        }
    };
    // Before the item acts, so that a dialog which it opens gives the focus back to the menu's button.
    let on_click = move |event: ev::MouseEvent| {
        if let Ok(Some(_)) = event_target::<Element>(&event).closest("[role=group] button") {
            close();
        }
    };
    view! {
        <div class="menu" on:keydown=on_key on:focusout=on_focus_out>
            <button type="button" class="button" node_ref=button popovertarget=id.clone() on:click=move |_| was_opened.set(true)>{label}</button>
            <div class="menu-list" id=id popover="auto" node_ref=list on:click:capture=on_click>
                {live::when(move || was_opened.get(), move || children())}
            </div>
        </div>
    }
}

/// `None` for a key that does not move it.
fn move_focus(list: &Element, key: &str) -> Option<()> {
    let items = list.query_selector_all("button").ok()?;
    let (count, focused) = (items.length(), document().active_element());
    let at = (0..count).find(|&at| items.get(at).as_ref() == focused.as_deref());
    let last = count.checked_sub(1)?;
    let next = match (key, at) {
        ("Home", _) | ("ArrowDown", None) => 0,
        ("End", _) | ("ArrowUp", None) => last,
        ("ArrowDown", Some(at)) => (at + 1) % count,
        ("ArrowUp", Some(at)) => (at + last) % count,
        _ => return None,
    };
    items.get(next)?.unchecked_ref::<HtmlElement>().focus().ok()
}

#[component]
pub(crate) fn Group(label: &'static str, children: Children) -> impl IntoView {
    view! {
        <div role="group" aria-label=label>
            <p class="muted" aria-hidden="true">{label}</p>
            {children()}
        </div>
    }
}

#[component]
pub(crate) fn Item(label: &'static str, #[prop(into)] run: Callback<()>) -> impl IntoView {
    view! { <button type="button" on:click=move |_| run.run(())>{label}</button> }
}
