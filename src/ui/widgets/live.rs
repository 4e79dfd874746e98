//! Parts of a page that follow signals, all of one type.
//!
//! Leptos compiles its machinery anew for each closure in a view and each type in a memo, about a
//! kilobyte of download every time. The light binary's components go through these instead.

use leptos::prelude::*;

pub(crate) fn part(draw: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn FnMut() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

pub(crate) fn text(mut write: impl FnMut() -> String + Send + 'static) -> AnyView {
    part(move || write().into_any())
}

/// Shows nothing for `None`.
pub(crate) fn maybe(mut draw: impl FnMut() -> Option<AnyView> + Send + 'static) -> AnyView {
    part(move || draw().unwrap_or_else(|| ().into_any()))
}

/// Runs now, and again after each change to a signal that it reads.
pub(crate) fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}
