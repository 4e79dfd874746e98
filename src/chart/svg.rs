//! A chart as SVG that follows the page's theme.

use plotters::prelude::{IntoDrawingArea, SVGBackend};

use super::{
    Chart,
    pen::{Paint, Plotter},
};

/// plotters places points on whole pixels, so a finer grid keeps curves smooth.
const FINENESS: f64 = 4.0;

/// The SVG back end divides font sizes by this.
const FONT_SHRINK: f64 = 1.24;

/// plotters escapes all text, so the result is safe to put in the page.
pub(crate) fn svg(chart: &dyn Chart) -> String {
    let (width, height) = chart.size();
    let size = ((width * FINENESS) as u32, (height * FINENESS) as u32);
    let mut svg = String::new();
    chart.draw(&mut Plotter {
        area: SVGBackend::with_string(&mut svg, size).into_drawing_area(),
        scale: FINENESS,
        font_scale: FONT_SHRINK,
    });
    let themed = [
        (Paint::INK, "var(--text)"),
        (Paint::PAPER, "var(--surface)"),
        (Paint::ACCENT, "var(--accent)"),
    ];
    for (paint, variable) in themed {
        let mut hex = paint.colour.css();
        hex.make_ascii_uppercase();
        svg = svg.replace(&format!("=\"{hex}\""), &format!("=\"{variable}\""));
    }
    svg
}
