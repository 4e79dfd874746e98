//! Parts of a page that follow signals, all of one type.
//!
//! Leptos compiles its machinery anew for each closure in a view and each type in a memo, about a
//! kilobyte of download every time. The review page and the embeds go through these instead.

use leptos::prelude::*;

pub(crate) fn part<V: IntoView + 'static>(mut draw: impl FnMut() -> V + Send + 'static) -> AnyView {
    let draw: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || draw().into_any());
    draw.into_any()
}

/// Drawn once each time that the condition comes to hold.
pub(crate) fn when<V: IntoView + 'static>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> V + Send + 'static,
) -> AnyView {
    let holds = Memo::new(move |_| condition());
    part(move || holds.get().then(|| untrack(&draw)))
}

/// Runs once the view is built, and again after each change to a signal that it reads.
pub(crate) fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}
