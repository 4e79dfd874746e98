//! A chart in the page.

use leptos::{html, prelude::*};

use super::live;
use crate::{
    base::chart::{Chart, svg::svg},
    browser::drawing,
};

/// Draws the chart again whenever a signal that `chart` reads changes.
pub(crate) fn chart_view<C: Chart>(chart: impl Fn() -> C + 'static) -> AnyView {
    drawing_view(Box::new(move || {
        let chart = chart();
        (svg(&chart), chart.description())
    }))
}

fn drawing_view(draw: Box<dyn Fn() -> (String, String)>) -> AnyView {
    let holder = NodeRef::<html::Div>::new();
    let mut shown = String::new();
    live::effect(move || {
        let Some(holder) = holder.get() else {
            return;
        };
        let (svg, description) = draw();
        drawing::replace(&holder, &shown, &svg);
        _ = holder.set_attribute("aria-label", &description);
        shown = svg;
    });
    view! { <div class="chart" role="img" node_ref=holder></div> }.into_any()
}
