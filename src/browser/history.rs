//! The address bar and the history. Both binaries hear of a move through `popstate`.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use leptos::prelude::{document, location, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlAnchorElement, MouseEvent};

use super::listen::listen;
use crate::base::route::Route;

/// Safari refuses every history call for a while once a page has made 100 in ten seconds.
const GAP_MS: f64 = 140.0;
const BURST: f64 = 20.0;

/// The window's event for a [`replace`] that has reached the address bar.
pub(super) const REPLACED: &str = "addressreplace";

thread_local! {
    static NEXT_WRITE_MS: Cell<f64> = const { Cell::new(0.0) };
    /// A replacement that waits its turn, and the address that it is meant to replace.
    static WAITING: RefCell<Option<(String, Route)>> = const { RefCell::new(None) };
}

fn href() -> String {
    location().href().unwrap_or_default()
}

pub(crate) fn current() -> Route {
    let waiting = WAITING.with_borrow(Clone::clone);
    let waiting = waiting.filter(|(replaces, _)| *replaces == href());
    waiting.map_or_else(|| Route::of_page(&href()), |(_, route)| route)
}

/// In place. Unlike [`replace`], it can also take away a parameter of the look.
pub(crate) fn change_parameter(name: &str, value: Option<&str>) {
    let mut route = current().without(name);
    value.inspect(|value| route.set(name, value));
    WAITING.set(Some((href(), route)));
    write_waiting();
}

/// The address of the app's folder, ending in a slash.
pub(crate) fn base() -> String {
    let path = location().pathname().unwrap_or_default();
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    format!("{}{folder}/", location().origin().unwrap_or_default())
}

/// For someone else to open.
pub(crate) fn absolute(route: &Route) -> String {
    base() + &route.suffix()
}

/// Changes the address in place, keeping the look. Watchers are not told.
pub(crate) fn replace(route: &Route) {
    let route = route.clone().shown_like(&current());
    if WAITING.replace(Some((href(), route))).is_some() {
        return;
    }
    let now = js_sys::Date::now();
    let turn = NEXT_WRITE_MS.get().max(now - BURST * GAP_MS) + GAP_MS;
    NEXT_WRITE_MS.set(turn);
    if turn <= now {
        write_waiting();
    } else {
        set_timeout(write_waiting, Duration::from_millis((turn - now) as u64));
    }
}

fn write_waiting() {
    if let (Some((replaces, route)), Ok(history)) = (WAITING.take(), window().history())
        && replaces == href()
    {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route.href()));
        _ = Event::new(REPLACED).map(|event| window().dispatch_event(&event));
    }
}

/// Goes to another page of the app, keeping the look. An embed opens it in a new tab.
pub(crate) fn push(route: &Route) {
    write_waiting();
    let here = current();
    let route = route.clone().shown_like(&here);
    if here.is_embed() {
        let in_full = route.in_full().href();
        _ = window().open_with_url_and_target_and_features(&in_full, "_blank", "noopener");
        return;
    }
    if route != here
        && let Ok(history) = window().history()
    {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(&route.href()));
    }
    if let Ok(event) = Event::new("popstate") {
        _ = window().dispatch_event(&event);
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Calls back after each [`push`], Back and Forward.
pub(crate) fn watch(mut moved: impl FnMut(Route) + 'static) {
    listen(&window(), "popstate", move |_| moved(current()));
}

/// Makes plain links to the app's own pages work without a reload.
pub(crate) fn follow_links() {
    listen(&document(), "click", |event| {
        if let Some(route) = linked_route(&event) {
            event.prevent_default();
            push(&route);
        }
    });
}

fn linked_route(event: &Event) -> Option<Route> {
    let click = event.dyn_ref::<MouseEvent>()?;
    let wants_new_tab =
        click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    let link = event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest("a")
        .ok()??;
    let link = link.dyn_into::<HtmlAnchorElement>().ok()?;
    let address = link.href();
    let suffix = address.strip_prefix(&base())?;
    let is_page = suffix.is_empty() || suffix.starts_with('?');
    let is_plain = !wants_new_tab && !event.default_prevented() && link.target().is_empty();
    (is_page && is_plain).then(|| Route::parse(suffix))
}
