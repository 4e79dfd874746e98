//! State and workflows: what happens on each user action. No Leptos and no web-sys.

pub(crate) mod analysis;
