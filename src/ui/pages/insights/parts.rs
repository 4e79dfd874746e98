//! What the page's sections have in common.

use leptos::prelude::*;

use crate::base::score::rounded::Rounded;

pub(super) fn card(title: &'static str, body: AnyView, note: String) -> AnyView {
    view! {
        <section class="card stack">
            <h2>{title}</h2>
            {body}
            <p class="muted">{note}</p>
        </section>
    }
    .into_any()
}

pub(super) fn figure(value: f64, places: u8, unit: &str) -> String {
    format!("{}{unit}", Rounded::new(value, places))
}
