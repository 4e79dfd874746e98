//! Requests to Lichess and Chess.com.

use futures::{future::LocalBoxFuture, stream::LocalBoxStream};

use crate::training::import::{HttpRequest, error::FetchError};

/// The parts of an answer as they arrive. Dropping it cancels the request.
pub(crate) type Body = LocalBoxStream<'static, Result<Vec<u8>, FetchError>>;

pub(crate) trait Network {
    /// The status, and the body.
    fn send<'a>(
        &'a self,
        request: &'a HttpRequest,
    ) -> LocalBoxFuture<'a, Result<(u16, Body), FetchError>>;
}
