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

/// A dash stands for a figure that has too few games behind it.
pub(super) fn figure(value: Option<f64>, places: u8, unit: &str) -> String {
    value.map_or_else(
        || "–".to_owned(),
        |value| format!("{}{unit}", Rounded::new(value, places)),
    )
}
