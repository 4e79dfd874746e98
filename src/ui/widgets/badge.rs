//! A label's glyph on its colour.

use leptos::prelude::*;

use crate::base::score::label::LabelStyle;

/// Screen readers pass over it, so put the label's name beside it.
#[component]
pub(crate) fn Badge(style: LabelStyle) -> impl IntoView {
    view! {
        <span
            class="badge"
            aria-hidden="true"
            data-glyph=style.glyph
            style:background-color=style.colour.css()
            style:color=style.ink.css()
        ></span>
    }
}
