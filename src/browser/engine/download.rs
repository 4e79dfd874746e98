//! Fetching an engine into the browser's cache before any worker asks for it.
//!
//! A worker says nothing when its own download fails, and each would make its own.

use std::time::Duration;

use js_sys::{Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestInit, Response};

use super::ticker::Ticker;
use crate::{
    app::platform::engine_error::EngineError, browser::history, review::engine::build::Build,
};

/// A slow download may take as long as it needs, but not stand still for this many seconds.
const STALL_SECONDS: u32 = 20;

pub(super) fn address_of(build: Build, extension: &str) -> String {
    format!("{}{}.{extension}", history::base(), build.stem())
}

pub(super) async fn fetch(build: Build) -> Result<(), EngineError> {
    for extension in ["js", "wasm"] {
        let arrived = fetch_file(&address_of(build, extension)).await;
        arrived.ok_or(EngineError::Download)?;
    }
    Ok(())
}

/// Ends the request when it is dropped, whether it has stalled or is no longer wanted.
struct Request(AbortController);

impl Drop for Request {
    fn drop(&mut self) {
        self.0.abort();
    }
}

async fn fetch_file(address: &str) -> Option<()> {
    let mut ticker = Ticker::every(Duration::from_secs(1));
    let mut settled = async |promise: Promise| -> Option<JsValue> {
        let outcome = ticker.within(STALL_SECONDS, JsFuture::from(promise)).await;
        outcome?.ok()
    };
    let request = Request(AbortController::new().ok()?);
    let options = RequestInit::new();
    options.set_signal(Some(&request.0.signal()));
    let response = settled(window().fetch_with_str_and_init(address, &options)).await?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    let body: ReadableStreamDefaultReader = response.body()?.get_reader().unchecked_into();
    loop {
        let chunk = settled(body.read()).await?;
        if Reflect::get(&chunk, &"done".into()).ok()?.is_truthy() {
            return Some(());
        }
    }
}
