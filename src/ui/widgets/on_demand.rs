//! A part of the heavy binary that is fetched on first use.

use futures::future::LocalBoxFuture;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::live;
use crate::{base::text, browser::focus};

/// Gives `None` if the download fails. It may be called again, and fetches only once.
pub type Fetch<T> = fn() -> LocalBoxFuture<'static, Option<T>>;

#[derive(Clone, Copy)]
enum Download<T> {
    Running,
    Failed,
    Done(T),
}

#[derive(Clone, Copy)]
pub(crate) struct OnDemand<T: 'static> {
    fetch: Fetch<T>,
    download: RwSignal<Download<T>>,
}

impl<T: Copy + Send + Sync> OnDemand<T> {
    pub(crate) fn new(fetch: Fetch<T>) -> Self {
        let download = RwSignal::new(Download::Running);
        Self { fetch, download }
    }

    /// Calls `then` with the part once it is there, or with `None` if it did not come.
    pub(crate) fn with(self, then: impl FnOnce(Option<T>) + 'static) {
        if let Download::Done(part) = self.download.get_untracked() {
            return then(Some(part));
        }
        self.download.set(Download::Running);
        spawn_local(async move {
            let part = (self.fetch)().await;
            if !matches!(self.download.get_untracked(), Download::Done(_)) {
                self.download
                    .set(part.map_or(Download::Failed, Download::Done));
            }
            then(part);
        });
    }

    /// Draws it once, and until then says how its download stands.
    pub(crate) fn view(self, draw: impl Fn(T) -> AnyView + Send + 'static) -> AnyView {
        self.with(drop);
        // A new release takes the old one's files off the site, and only a reload finds the new.
        let has_retried = RwSignal::new(false);
        let retry = move |event: MouseEvent| {
            let splash = event_target::<Element>(&event).parent_element();
            let place = splash.and_then(|it| it.parent_element());
            has_retried.set(true);
            self.with(|_| request_animation_frame(|| _ = place.and_then(focus_first)));
        };
        live::part(move || {
            match self.download.get() {
            Download::Running => view! { <p class="splash" role="status">{text::shell::loading()}</p> }.into_any(),
            Download::Failed => view! {
                <div class="splash">
                    <p role="alert">{text::shell::not_downloaded()}</p>
                    <button type="button" class="button" on:click=retry>{text::shell::try_again()}</button>
                    <button type="button" class="button" hidden=!has_retried.get() on:click=|_| _ = location().reload()>
                        {text::shell::reload()}
                    </button>
                </div>
            }
            .into_any(),
            Download::Done(part) => untrack(|| draw(part)),
        }
        })
    }
}

/// In place of the button that has gone, unless the user has moved on.
fn focus_first(place: Element) -> Option<()> {
    let first = place.query_selector("button:not(.dialog-head>*)").ok()?;
    // The first button may be hidden.
    for target in first.into_iter().chain(place.closest("main").ok()?) {
        if focus::is_dropped() {
            _ = target.unchecked_ref::<HtmlElement>().focus();
        }
    }
    Some(())
}
