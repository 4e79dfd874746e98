//! Installing the app on the device.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::listen::listen;

#[wasm_bindgen]
extern "C" {
    /// The window, as `src/js/boot.js` leaves it.
    type Booted;
    type Offer;

    #[wasm_bindgen(method, getter, js_name = installOffer)]
    fn offer(this: &Booted) -> Option<Offer>;

    #[wasm_bindgen(method)]
    fn prompt(this: &Offer);
}

fn offer() -> Option<Offer> {
    window().unchecked_into::<Booted>().offer()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InstallMethod {
    /// The browser has offered its own dialog.
    Prompt,
    /// Only through the Share menu.
    Ios,
}

/// How the app can be installed just now, if it can.
pub(crate) fn watch() -> RwSignal<Option<InstallMethod>> {
    let manual = (is_ios() && !is_installed()).then_some(InstallMethod::Ios);
    let way = RwSignal::new(manual.or_else(|| offer().map(|_| InstallMethod::Prompt)));
    listen(&window(), "beforeinstallprompt", move |_| {
        way.set(manual.or(Some(InstallMethod::Prompt)))
    });
    listen(&window(), "appinstalled", move |_| way.set(None));
    way
}

/// An offer can be taken up once.
pub(crate) fn prompt() {
    if let Some(offer) = offer() {
        offer.prompt();
    }
}

fn is_ios() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad says that it is a Mac.
    agent.contains("iPhone")
        || agent.contains("iPad")
        || (agent.contains("Macintosh") && navigator.max_touch_points() > 1)
}

fn is_installed() -> bool {
    matches!(window().match_media("(display-mode: standalone)"), Ok(Some(query)) if query.matches())
}
