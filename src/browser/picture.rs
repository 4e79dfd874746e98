//! A chart as a PNG file.

use leptos::prelude::document;
use plotters::prelude::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Blob, HtmlCanvasElement};

use super::download::save_blob;
use crate::base::chart::{
    Chart,
    surface::{Paint, PlottersSurface, Surface},
};

/// Canvas pixels for each of the chart's, so that the picture is sharp on a dense screen.
pub(crate) const SCALE: f64 = 2.0;

pub(crate) fn paint(chart: &dyn Chart) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let (width, height) = chart.size();
    canvas.set_width((width * SCALE) as u32);
    canvas.set_height((height * SCALE) as u32);
    let mut surface = surface_on(&canvas)?;
    surface.rect((0.0, 0.0), (width, height), Paint::PAPER);
    chart.draw(&mut surface);
    Some(canvas)
}

pub(crate) fn surface_on(canvas: &HtmlCanvasElement) -> Option<impl Surface + use<>> {
    Some(PlottersSurface {
        area: CanvasBackend::with_canvas_object(canvas.clone())?.into_drawing_area(),
        scale: SCALE,
    })
}

pub(crate) fn save_png(name: String, canvas: &HtmlCanvasElement) {
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        if let Some(blob) = blob {
            save_blob(&name, &blob);
        }
    });
    _ = canvas.to_blob(save.unchecked_ref());
}
