//! What the browser's exceptions mean for the user.

use indexed_db_futures::error::Error;

use crate::app::platform::database::StoreError;

pub(super) fn store_error(error: Error) -> StoreError {
    let Error::DomException(thrown) = error else {
        return StoreError::Failed;
    };
    let thrown = web_sys::DomException::from(thrown);
    match thrown.name().as_str() {
        "QuotaExceededError" => StoreError::Full,
        "VersionError" => StoreError::Newer,
        "SecurityError" => StoreError::Forbidden,
        // Chromium has no other name for blocked site data than iOS has for a lost connection.
        "UnknownError" if thrown.message().contains("denied") => StoreError::Forbidden,
        "UnknownError" | "InvalidStateError" => StoreError::Disconnected,
        _ => StoreError::Failed,
    }
}
