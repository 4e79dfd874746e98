//! A message that something failed.

use leptos::prelude::*;

pub(crate) fn problem(message: String) -> AnyView {
    view! { <p class="notice problem" role="alert">{message}</p> }.into_any()
}
