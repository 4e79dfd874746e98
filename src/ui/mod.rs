//! The Leptos components. They show what the pure modules work out.

pub(crate) mod embed;
pub(crate) mod homework;
pub(crate) mod pages;
pub(crate) mod shell;
mod state;
pub(crate) mod widgets;
