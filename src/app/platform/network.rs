//! Requests to Lichess and Chess.com.

use futures::{future::LocalBoxFuture, stream::LocalBoxStream};

use crate::training::import::error::FetchError;

/// The parts of an answer as they arrive. Dropping it cancels the request.
pub(crate) type Body = LocalBoxStream<'static, Result<Vec<u8>, FetchError>>;

pub(crate) trait Network {
    /// The status, and the body.
    fn get<'a>(
        &'a self,
        address: &'a str,
        accept: &'a str,
    ) -> LocalBoxFuture<'a, Result<(u16, Body), FetchError>>;
}
