//! All that the workflows ask of the world. `browser` provides it for a page, and fakes for tests.

pub(crate) mod database;
pub(crate) mod engine;
pub(crate) mod engine_error;
pub(crate) mod file;
pub(crate) mod host;
pub(crate) mod network;
pub(crate) mod task;
