//! A label's glyph on its colour.

use leptos::prelude::*;

use crate::base::score::label::LabelStyle;

/// Screen readers pass over it, so put the label's name beside it.
#[component]
pub(crate) fn Badge(look: LabelStyle) -> impl IntoView {
    view! {
        <span
            class="badge"
            aria-hidden="true"
            data-glyph=look.glyph
            style:background-color=look.colour.css()
            style:color=look.ink.css()
        ></span>
    }
}
