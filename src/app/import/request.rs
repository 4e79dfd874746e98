//! One request to a service. These are the app's only requests to another origin.

use futures::TryStreamExt;

use crate::{
    app::platform::{host::Host, network::Body},
    training::import::{HttpRequest, Service, error::FetchError},
};

/// When Lichess may be asked again. It outlives a reload.
const QUIET_UNTIL: &str = "import.v1.quiet-until";

pub(super) async fn body(host: &dyn Host, request: &HttpRequest) -> Result<Body, FetchError> {
    let is_lichess = request.service == Service::Lichess;
    let until = host.session_get(QUIET_UNTIL).and_then(|it| it.parse().ok());
    let wait_ms = until.unwrap_or(0_u64).saturating_sub(host.now() as u64);
    if is_lichess && wait_ms > 0 {
        return Err(FetchError::RateLimit(wait_ms.div_ceil(1000) as u32));
    }
    let (status, body) = host.network().send(request).await?;
    let error = FetchError::of_status(status);
    if let (Some(FetchError::RateLimit(seconds)), true) = (error, is_lichess) {
        let until = host.now() + i64::from(seconds) * 1000;
        host.session_set(QUIET_UNTIL, Some(&until.to_string()));
    }
    error.map_or(Ok(body), Err)
}

pub(super) async fn text(host: &dyn Host, request: &HttpRequest) -> Result<String, FetchError> {
    let bytes = body(host, request).await?.try_concat();
    String::from_utf8(bytes.await?).map_err(|_| FetchError::Unreadable)
}
