//! A chart in the page.

use leptos::prelude::*;

use crate::chart::{Chart, svg::svg};

/// Draws the chart again whenever a signal that `chart` reads changes.
pub(crate) fn chart_view<C: Chart>(chart: impl Fn() -> C + Send + Sync + 'static) -> AnyView {
    drawing_view(Memo::new(move |_| {
        let chart = chart();
        (svg(&chart), chart.description())
    }))
}

fn drawing_view(drawing: Memo<(String, String)>) -> AnyView {
    view! {
        <div
            class="chart"
            role="img"
            aria-label=move || drawing.read().1.clone()
            inner_html=move || drawing.read().0.clone()
        ></div>
    }
    .into_any()
}
