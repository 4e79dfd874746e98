//! The page's side of the service worker: getting ready for offline use, and updating.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};

use super::listen::listen;

const CHECK_EVERY: Duration = Duration::from_secs(3600);

#[wasm_bindgen]
extern "C" {
    type Port;

    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &Port, message: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Readiness {
    OnlineOnly,
    Offline,
    /// A newer release is stored too.
    Outdated,
}

/// The release that this page runs. `trunk serve` has none, and so no service worker.
fn release() -> Option<String> {
    document().document_element()?.get_attribute("data-release")
}

/// A browser has none on plain HTTP, in a sandbox, or in some private windows.
fn workers() -> Option<ServiceWorkerContainer> {
    let workers = js_sys::Reflect::get(&window().navigator(), &"serviceWorker".into()).ok()?;
    (workers.is_object() && release().is_some()).then(|| workers.unchecked_into())
}

/// Lets a worker that asks know which release's files this page still needs.
pub(crate) fn answer_worker() {
    let Some(workers) = workers() else { return };
    listen(&workers, "message", |event| {
        let port = event.unchecked_into::<MessageEvent>().ports().get(0);
        if port.is_object() {
            port.unchecked_into::<Port>()
                .post_message(&release().unwrap_or_default());
        }
    });
}

/// Stores the app for offline use, and keeps looking for a newer release.
pub(crate) async fn prepare(readiness: RwSignal<Readiness>) -> Option<()> {
    let workers = workers()?;
    let reach = move |reached: Readiness| readiness.set(reached.max(readiness.get_untracked()));

    // The first worker to take the page over is its own release; any later one is newer.
    let mut had_worker = workers.controller().is_some();
    listen(&workers, "controllerchange", move |_| {
        reach(if had_worker {
            Readiness::Outdated
        } else {
            Readiness::Offline
        });
        had_worker = true;
    });

    let registration = JsFuture::from(workers.register("sw.js")).await.ok()?;
    let registration: ServiceWorkerRegistration = Some(registration)
        .filter(|found| found.is_object())?
        .unchecked_into();
    match (registration.active(), registration.waiting()) {
        (Some(_), Some(_)) => reach(Readiness::Outdated),
        (Some(_), None) => reach(Readiness::Offline),
        (None, _) => {}
    }
    on_update(registration.clone(), move || reach(Readiness::Outdated));
    keep_checking(registration);
    Some(())
}

fn on_update(registration: ServiceWorkerRegistration, stored: impl Fn() + Copy + 'static) {
    let target = registration.clone();
    let follow = move || {
        if let (Some(_), Some(next)) = (registration.active(), registration.installing()) {
            listen(&next.clone(), "statechange", move |_| {
                if next.state() == ServiceWorkerState::Installed {
                    stored();
                }
            });
        }
    };
    follow();
    listen(&target, "updatefound", move |_| follow());
}

fn keep_checking(registration: ServiceWorkerRegistration) {
    let check = move || {
        if let Some(active) = registration.active() {
            _ = active.post_message(&"tidy".into());
        }
        if let (false, Ok(update)) = (document().hidden(), registration.update()) {
            // Offline it fails, and the next check tries again.
            spawn_local(async move { _ = JsFuture::from(update).await });
        }
    };
    check();
    set_interval(check.clone(), CHECK_EVERY);
    for (target, name) in [
        (&**document(), "visibilitychange"),
        (&*window(), "pagehide"),
        (&*window(), "online"),
    ] {
        let check = check.clone();
        listen(target, name, move |_| check());
    }
}

/// Reloads the page into the newer release. Other open pages go on with theirs.
pub(crate) async fn update() {
    let reload = || _ = location().reload();
    let Some(workers) = workers() else {
        return reload();
    };
    let registration = JsFuture::from(workers.get_registration())
        .await
        .ok()
        .filter(|found| found.is_object());
    match registration.and_then(|found| {
        found
            .unchecked_into::<ServiceWorkerRegistration>()
            .waiting()
    }) {
        Some(next) => {
            let watched = next.clone();
            listen(&next, "statechange", move |_| {
                if watched.state() != ServiceWorkerState::Activating {
                    reload();
                }
            });
            _ = next.post_message(&"take-over".into());
        }
        None => reload(),
    }
}
