//! The page's side of the service worker: getting ready for offline use, and updating.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};

use super::listen::listen;

const CHECK_EVERY: Duration = Duration::from_secs(3600);
/// After a failed download. It doubles with each, up to about the time between checks.
const RETRY_SECONDS: u64 = 15;
const MAX_DOUBLINGS: u32 = 8;

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    static FAILURES: Cell<u32> = const { Cell::new(0) };
}

#[wasm_bindgen]
extern "C" {
    type Port;

    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &Port, message: &str);
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Readiness {
    /// Also where the browser can store nothing.
    #[default]
    NotYet,
    /// A download failed, and will be tried again.
    Interrupted,
    /// The worker has found every file in its cache.
    Ready,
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

fn registration() -> Option<ServiceWorkerRegistration> {
    REGISTRATION.with_borrow(Clone::clone)
}

/// `src/js/worker/sw.js` lists the messages.
fn tell_worker(message: &str) {
    if let Some(active) = registration().and_then(|it| it.active()) {
        _ = active.post_message(&message.into());
    }
}

fn ask_to_fill() {
    tell_worker(format!("fill {}", super::language::code()).trim_end_matches(" en"));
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

/// The copy of the app that is kept on the device.
#[derive(Clone, Copy)]
pub(crate) struct OfflineCopy {
    pub(crate) readiness: RwSignal<Readiness>,
    /// Whether a release newer than this page's is stored.
    pub(crate) has_update: RwSignal<bool>,
}

impl OfflineCopy {
    pub(crate) fn new() -> Self {
        Self {
            readiness: RwSignal::new(Readiness::NotYet),
            has_update: RwSignal::new(false),
        }
    }

    /// Stores the app, keeps it whole, and keeps looking for a newer release.
    pub(crate) fn keep(self) {
        let Some(workers) = workers() else { return };
        // The first worker to take the page over is its own release; any later one is newer.
        let mut had_worker = workers.controller().is_some();
        listen(&workers, "controllerchange", move |_| {
            if std::mem::replace(&mut had_worker, true) {
                self.has_update.set(true);
            }
            ask_to_fill();
        });
        listen(&workers, "message", move |event| {
            let answer = event.unchecked_into::<MessageEvent>().data().as_string();
            match answer.as_deref() {
                Some("ready") => self.readiness.set(Readiness::Ready),
                Some("filling") => self.readiness.set(Readiness::NotYet),
                Some("interrupted") => self.retry_later(),
                _ => {}
            }
        });
        listen(&window(), "pagehide", |_| tell_worker("tidy"));
        for (target, name) in [(&**document(), "visibilitychange"), (&*window(), "online")] {
            listen(target, name, move |_| self.check());
        }
        set_interval(move || self.check(), CHECK_EVERY);
        self.check();
    }

    fn check(self) {
        tell_worker("tidy");
        // A page that was opened in the background is stored all the same.
        let is_idle = document().hidden() && self.readiness.get_untracked() == Readiness::Ready;
        if let (false, Some(workers)) = (is_idle, workers()) {
            // Every time, because a browser drops a registration whose first download has failed.
            spawn_local(self.check_registration(workers.register("sw.js")));
        }
    }

    async fn check_registration(self, registering: Promise) {
        let found: ServiceWorkerRegistration = match JsFuture::from(registering).await {
            Ok(found) if found.is_object() => found.unchecked_into(),
            Ok(_) => return,
            Err(_) => return self.retry_later(),
        };
        if REGISTRATION.replace(Some(found.clone())).as_ref() != Some(&found) {
            listen(&found, "updatefound", move |_| _ = self.follow_download());
            self.follow_download();
            tell_worker("tidy");
        }
        if found.active().is_none() {
            return;
        }
        ask_to_fill();
        if found.waiting().is_some() {
            self.has_update.set(true);
        }
        if let Ok(update) = found.update() {
            // Offline it fails, and the next check tries again.
            _ = JsFuture::from(update).await;
        }
    }

    fn follow_download(self) -> Option<()> {
        let registration = registration()?;
        let (worker, is_update) = (registration.installing()?, registration.active().is_some());
        let watched = worker.clone();
        let changed = Closure::<dyn FnMut(Event)>::new(move |_| match watched.state() {
            ServiceWorkerState::Installed if is_update => self.has_update.set(true),
            ServiceWorkerState::Redundant if registration.active().is_none() => self.retry_later(),
            _ => {}
        });
        // In place of any earlier listener, since the first download is met twice.
        worker.set_onstatechange(Some(changed.into_js_value().unchecked_ref()));
        Some(())
    }

    fn retry_later(self) {
        self.readiness.set(Readiness::Interrupted);
        let earlier = FAILURES.replace(FAILURES.get() + 1);
        // Only the latest failure's timer counts, or retries would multiply.
        let retry = move || {
            if FAILURES.get() == earlier + 1 {
                self.check();
            }
        };
        let pause = Duration::from_secs(RETRY_SECONDS << earlier.min(MAX_DOUBLINGS));
        set_timeout(retry, pause);
    }
}

/// Reloads the page into the newer release. Other open pages go on with theirs.
pub(crate) fn update() {
    let reload = || _ = location().reload();
    let Some(next) = registration().and_then(|it| it.waiting()) else {
        return reload();
    };
    let watched = next.clone();
    listen(&next, "statechange", move |_| {
        if watched.state() != ServiceWorkerState::Activating {
            reload();
        }
    });
    _ = next.post_message(&"take-over".into());
}
