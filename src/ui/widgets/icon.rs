//! Line icons, and a button that shows one.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    First,
    Previous,
    Next,
    Last,
    Flip,
    Close,
    Edit,
    Undo,
    Redo,
}

impl Icon {
    /// On a grid of 24.
    fn path(self) -> &'static str {
        match self {
            Self::First => "M6 6v12M18 6l-6 6 6 6",
            Self::Previous => "M15 5l-7 7 7 7",
            Self::Next => "M9 5l7 7-7 7",
            Self::Last => "M18 6v12M6 6l6 6-6 6",
            Self::Flip => "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
            Self::Edit => "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
            Self::Undo => "M9 6l-4 4 4 4M5 10h9a4.5 4.5 0 010 9h-3",
            Self::Redo => "M15 6l4 4-4 4M19 10h-9a4.5 4.5 0 000 9h3",
            Self::Close => "M7 7l10 10M17 7L7 17",
        }
    }
}

/// An inactive one keeps the focus, which a disabled button would drop.
#[component]
pub(crate) fn IconButton(
    icon: Icon,
    label: &'static str,
    #[prop(into, optional)] inactive: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button icon-button"
            aria-label=label
            title=label
            aria-disabled=move || inactive.get().then_some("true")
        >
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d=icon.path() />
            </svg>
        </button>
    }
}
