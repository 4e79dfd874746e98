//! Bringing games in, from the two services and from files.

pub(crate) mod importer;

pub(super) mod fetch;
pub(super) mod files;

mod intake;
mod request;
