//! What the app asks of the device. Any of it can be missing, as on a host without HTTPS.

use futures::channel::oneshot;
use js_sys::{Array, Function, Promise, Reflect};
use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;

use crate::app::platform::host::WakeLock;

fn field(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}

async fn call(on: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let method = field(on, method).dyn_into::<Function>().ok()?;
    let answer = method.apply(on, &Array::from_iter(arguments)).ok()?;
    JsFuture::from(Promise::resolve(&answer)).await.ok()
}

fn service(name: &str) -> JsValue {
    field(&window().navigator(), name)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Space {
    /// By the whole site, its offline files included.
    pub(crate) bytes: f64,
    /// The browser has promised not to clear it by itself.
    pub(crate) is_persistent: bool,
}

pub(crate) async fn space() -> Option<Space> {
    let storage = service("storage");
    Some(Space {
        bytes: field(&call(&storage, "estimate", &[]).await?, "usage").as_f64()?,
        is_persistent: call(&storage, "persisted", &[]).await?.is_truthy(),
    })
}

pub(crate) async fn persist() -> bool {
    let answer = call(&service("storage"), "persist", &[]).await;
    answer.is_some_and(|answer| answer.is_truthy())
}

pub(crate) fn can_share() -> bool {
    service("share").is_function()
}

/// Opens the system's share sheet.
pub(crate) async fn share(url: &str) {
    let data = js_sys::Object::new();
    _ = Reflect::set(&data, &"url".into(), &url.into());
    call(&window().navigator(), "share", &[data.into()]).await;
}

/// Keeps the screen on until it is dropped, or until the page is hidden.
pub(crate) struct ScreenLock(JsValue);

impl ScreenLock {
    pub(crate) async fn request() -> Option<Self> {
        call(&service("wakeLock"), "request", &["screen".into()])
            .await
            .map(Self)
    }
}

impl WakeLock for ScreenLock {
    fn is_held(&self) -> bool {
        field(&self.0, "released").is_falsy()
    }
}

impl Drop for ScreenLock {
    fn drop(&mut self) {
        let sentinel = self.0.clone();
        spawn_local(async move { _ = call(&sentinel, "release", &[]).await });
    }
}

/// Held by one tab at a time, until it is dropped or the tab is closed.
pub(crate) struct Lock(Function);

impl Lock {
    /// Waits for its turn. `None` at once where the browser has no locks.
    pub(crate) async fn acquire(name: &'static str) -> Option<Self> {
        let (sender, granted) = oneshot::channel();
        let hold = Closure::once_into_js(move || {
            let mut sender = Some(sender);
            // If nobody waits for it any more, the lock is dropped here.
            Promise::new(&mut |release, _| _ = sender.take().map(|it| it.send(Self(release))))
        });
        let (locks, arguments) = (service("locks"), [name.into(), hold]);
        let request = Box::pin(call(&locks, "request", &arguments));
        match futures::future::select(granted, request).await {
            futures::future::Either::Left((lock, _)) => lock.ok(),
            futures::future::Either::Right(_) => None,
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.call0(&JsValue::NULL);
    }
}
