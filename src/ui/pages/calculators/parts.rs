//! What each calculator puts into the panel.

use leptos::prelude::AnyView;

/// What differs from one calculator to the next.
pub(super) struct Parts {
    pub(super) fields: AnyView,
    pub(super) result: AnyView,
    pub(super) chart: AnyView,
    pub(super) working_title: &'static str,
    pub(super) working: AnyView,
}
