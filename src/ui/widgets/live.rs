//! Parts of a page that follow signals, all of one type.
//!
//! Leptos compiles its machinery anew for each closure in a view and each type in a memo, about a
//! kilobyte of download every time. Widgets that the embeds share go through these instead.

use leptos::prelude::*;

pub(crate) fn part<V: IntoView + 'static>(mut draw: impl FnMut() -> V + Send + 'static) -> AnyView {
    let draw: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || draw().into_any());
    draw.into_any()
}

/// Runs now, and again after each change to a signal that it reads.
pub(crate) fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}
