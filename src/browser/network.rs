//! The app's only requests to another origin.

use futures::{FutureExt, StreamExt, channel::mpsc, future::LocalBoxFuture};
use js_sys::{Object, Reflect, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestInit, Response};

use crate::{
    app::platform::network::{Body, Network},
    training::import::{HttpRequest, error::FetchError},
};

pub(super) struct Fetch;

/// Dropping it cancels the request, which Lichess counts until then.
struct OpenRequest(AbortController);

impl Drop for OpenRequest {
    fn drop(&mut self) {
        self.0.abort();
    }
}

fn unless_offline(error: FetchError) -> FetchError {
    if window().navigator().on_line() {
        error
    } else {
        FetchError::Offline
    }
}

impl Network for Fetch {
    fn send<'a>(
        &'a self,
        request: &'a HttpRequest,
    ) -> LocalBoxFuture<'a, Result<(u16, Body), FetchError>> {
        let unreachable = |_| unless_offline(FetchError::Unreachable);
        send(request)
            .map(move |it| it.map_err(unreachable))
            .boxed_local()
    }
}

async fn send(asked: &HttpRequest) -> Result<(u16, Body), JsValue> {
    let request = OpenRequest(AbortController::new()?);
    let (options, headers) = (RequestInit::new(), Object::new());
    Reflect::set(&headers, &"Accept".into(), &asked.accept.into())?;
    Reflect::set(&options, &"referrerPolicy".into(), &"no-referrer".into())?;
    if let Some(body) = &asked.body {
        options.set_method("POST");
        options.set_body(&body.into());
    }
    options.set_headers(&headers);
    options.set_signal(Some(&request.0.signal()));
    let response =
        JsFuture::from(window().fetch_with_str_and_init(&asked.address, &options)).await?;
    let response: Response = response.unchecked_into();

    // It reads ahead of whoever takes the chunks: a stream that breaks drops what was not yet read.
    let (sender, chunks) = mpsc::unbounded();
    if let Some(body) = response.body() {
        let reader = body.get_reader().unchecked_into();
        spawn_local(async move {
            while let Some(chunk) = next_chunk(&reader).await.transpose() {
                let is_last = chunk.is_err();
                if sender.unbounded_send(chunk).is_err() || is_last {
                    return;
                }
            }
        });
    }
    let body = chunks.inspect(move |_| {
        let _open = &request;
    });
    Ok((response.status(), body.boxed_local()))
}

/// `None` at the end.
async fn next_chunk(reader: &ReadableStreamDefaultReader) -> Result<Option<Vec<u8>>, FetchError> {
    let read = JsFuture::from(reader.read()).await;
    let read = read.map_err(|_| unless_offline(FetchError::CutOff))?;
    let value = Reflect::get(&read, &"value".into()).unwrap_or_default();
    Ok(value.dyn_ref().map(Uint8Array::to_vec))
}
