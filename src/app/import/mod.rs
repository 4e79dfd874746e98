//! Bringing games into the library, from the two services and from files.

pub(crate) mod importer;

mod intake;
mod request;
