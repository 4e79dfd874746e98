//! A chart as SVG that follows the page's theme.

use plotters::prelude::{IntoDrawingArea, SVGBackend};

use super::{
    Chart,
    surface::{Paint, PlottersSurface},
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
    chart.draw(&mut PlottersSurface {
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

/// The opening tag of what [`svg`] wrote, and then each shape in it.
pub(crate) fn elements(svg: &str) -> Vec<&str> {
    let mut rest = svg.trim_ascii_end().trim_end_matches("</svg>").as_bytes();
    let mut start = 0;
    let mut elements = Vec::new();
    while !rest.is_empty() {
        let opens = |pair: &[u8]| pair[0] == b'<' && pair[1] != b'/';
        let length = rest[1..]
            .windows(2)
            .position(opens)
            .map_or(rest.len(), |at| at + 1);
        elements.push(svg[start..start + length].trim_ascii_end());
        start += length;
        rest = &rest[length..];
    }
    elements
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::chart::surface::{Align, Font, Pixel, Surface};

    struct Sign;

    impl Chart for Sign {
        fn size(&self) -> Pixel {
            (10.0, 10.0)
        }

        fn draw(&self, surface: &mut dyn Surface) {
            surface.text("<b>é</b>", (1.0, 1.0), Font::small(Align::Left));
            surface.dot((5.0, 5.0), 1.0, Paint::ACCENT);
        }

        fn description(&self) -> String {
            String::new()
        }
    }

    #[test]
    fn text_stays_text_and_colours_follow_the_theme() {
        let svg = svg(&Sign);
        let [root, text, dot] = elements(&svg)[..] else {
            panic!("{svg}")
        };
        assert!(root.starts_with("<svg "));
        assert!(text.ends_with("&lt;b&gt;é&lt;/b&gt;\n</text>"), "{text}");
        assert!(dot.starts_with("<circle ") && dot.contains("fill=\"var(--accent)\""));
        assert!(elements("").is_empty());
    }
}
