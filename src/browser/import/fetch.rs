//! The app's only requests to another origin.

use futures::channel::mpsc::UnboundedSender;
use js_sys::{Date, Object, Reflect, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestInit, Response};

use crate::{
    browser::session,
    training::import::{Service, error::FetchError},
};

/// When Lichess may be asked again. It outlives a reload.
const QUIET_UNTIL: &str = "import.v1.quiet-until";

/// An answer on its way. Dropping it cancels the request, which Lichess counts until then.
pub(super) struct Answer {
    body: Option<ReadableStreamDefaultReader>,
    request: AbortController,
}

impl Drop for Answer {
    fn drop(&mut self) {
        self.request.abort();
    }
}

fn unless_offline(failure: FetchError) -> FetchError {
    if window().navigator().on_line() {
        failure
    } else {
        FetchError::Offline
    }
}

impl Answer {
    pub(super) async fn to(
        service: Service,
        address: &str,
        accept: &str,
    ) -> Result<Self, FetchError> {
        let is_lichess = service == Service::Lichess;
        let until = session::recall(QUIET_UNTIL).and_then(|until| until.parse::<u64>().ok());
        let wait_ms = until.unwrap_or(0).saturating_sub(Date::now() as u64);
        if is_lichess && wait_ms > 0 {
            return Err(FetchError::RateLimit(wait_ms.div_ceil(1000) as u32));
        }
        let unreachable = |_: JsValue| unless_offline(FetchError::Unreachable);
        let request = AbortController::new().map_err(unreachable)?;
        let (options, headers) = (RequestInit::new(), Object::new());
        Reflect::set(&headers, &"Accept".into(), &accept.into()).map_err(unreachable)?;
        Reflect::set(&options, &"referrerPolicy".into(), &"no-referrer".into())
            .map_err(unreachable)?;
        options.set_headers(&headers);
        options.set_signal(Some(&request.signal()));
        let mut answer = Self {
            body: None,
            request,
        };

        let response = JsFuture::from(window().fetch_with_str_and_init(address, &options)).await;
        let response: Response = response.map_err(unreachable)?.unchecked_into();
        if let Some(failure) = FetchError::of_status(response.status()) {
            if let (FetchError::RateLimit(seconds), true) = (failure, is_lichess) {
                let until = Date::now() as u64 + u64::from(seconds) * 1000;
                session::keep(QUIET_UNTIL, &until.to_string());
            }
            return Err(failure);
        }
        answer.body = response
            .body()
            .map(|body| body.get_reader().unchecked_into());
        Ok(answer)
    }

    /// `None` at the end.
    async fn chunk(&self) -> Result<Option<Vec<u8>>, FetchError> {
        let Some(body) = &self.body else {
            return Ok(None);
        };
        let read = JsFuture::from(body.read()).await;
        let read = read.map_err(|_| unless_offline(FetchError::CutOff))?;
        let value = Reflect::get(&read, &"value".into()).unwrap_or_default();
        Ok(value.dyn_ref().map(Uint8Array::to_vec))
    }

    /// Reads ahead of whoever takes the chunks: a stream that breaks drops what was not yet read.
    pub(super) async fn pour(self, into: UnboundedSender<Result<Vec<u8>, FetchError>>) {
        while let Some(chunk) = self.chunk().await.transpose() {
            let is_last = chunk.is_err();
            if into.unbounded_send(chunk).is_err() || is_last {
                return;
            }
        }
    }

    pub(super) async fn text(self) -> Result<String, FetchError> {
        let mut bytes = Vec::new();
        while let Some(chunk) = self.chunk().await? {
            bytes.extend(chunk);
        }
        String::from_utf8(bytes).map_err(|_| FetchError::Unreadable)
    }
}
