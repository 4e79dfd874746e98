//! A chart as SVG that follows the page's theme.

use std::convert::Infallible;

use plotters::prelude::IntoDrawingArea;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    FontStyle, text_anchor::HPos,
};

use super::{
    Chart,
    surface::{Paint, PlottersSurface},
};
use crate::base::score::{label::Rgb, rounded::Rounded};

/// plotters places points on whole pixels, so a finer grid keeps curves smooth.
const FINENESS: f64 = 4.0;

/// All text is escaped, so the result is safe to put in the page.
pub(crate) fn svg(chart: &dyn Chart) -> String {
    let (width, height) = chart.size();
    let (width, height) = ((width * FINENESS) as u32, (height * FINENESS) as u32);
    let mut svg = format!(
        r#"<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif">"#
    );
    chart.draw(&mut PlottersSurface {
        area: Backend(&mut svg, (width, height)).into_drawing_area(),
        scale: FINENESS,
    });
    svg + "</svg>"
}

/// For text, and for an attribute in double quotes.
pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            _ => escaped.push(c),
        }
    }
    escaped
}

/// plotters' own has no theme colours, and its formatting of floats would add 9 KB to the download.
struct Backend<'a>(&'a mut String, (u32, u32));

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

impl Backend<'_> {
    /// `paints` is the attribute that takes the colour.
    fn add(
        &mut self,
        tag: &str,
        attributes: &str,
        paints: &str,
        colour: BackendColor,
        text: &str,
    ) -> Drawn {
        let rgb = Rgb(colour.rgb.0, colour.rgb.1, colour.rgb.2);
        let themed = [
            (Paint::INK, "var(--text)"),
            (Paint::PAPER, "var(--surface)"),
            (Paint::ACCENT, "var(--accent)"),
        ];
        let css = themed
            .iter()
            .find(|it| it.0.colour == rgb)
            .map_or_else(|| rgb.css(), |it| it.1.to_owned());
        let opacity = Rounded::new(colour.alpha, 2).trimmed().plain();
        *self.0 +=
            &format!(r#"<{tag} {attributes} {paints}="{css}" opacity="{opacity}">{text}</{tag}>"#);
        Ok(())
    }
}

fn points(points: impl IntoIterator<Item = BackendCoord>) -> String {
    points
        .into_iter()
        .map(|(x, y)| format!("{x},{y} "))
        .collect()
}

impl DrawingBackend for Backend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.1
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, colour: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &colour, true)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        (right, bottom): BackendCoord,
        style: &S,
        _: bool,
    ) -> Drawn {
        let attributes = format!(
            r#"x="{x}" y="{y}" width="{}" height="{}""#,
            right - x,
            bottom - y
        );
        self.add("rect", &attributes, "fill", style.color(), "")
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        let attributes = format!(
            r#"points="{}" fill="none" stroke-width="{}""#,
            points(path),
            style.stroke_width()
        );
        self.add("polyline", &attributes, "stroke", style.color(), "")
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawn {
        self.add(
            "polygon",
            &format!(r#"points="{}""#, points(corners)),
            "fill",
            style.color(),
            "",
        )
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        style: &S,
        _: bool,
    ) -> Drawn {
        self.add(
            "circle",
            &format!(r#"cx="{x}" cy="{y}" r="{radius}""#),
            "fill",
            style.color(),
            "",
        )
    }

    fn draw_text<S: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &S,
        (x, y): BackendCoord,
    ) -> Drawn {
        let anchor = match style.anchor().h_pos {
            HPos::Left => "start",
            HPos::Center => "middle",
            HPos::Right => "end",
        };
        let (size, weight) = (
            style.size() as u32,
            if matches!(style.style(), FontStyle::Bold) {
                700
            } else {
                400
            },
        );
        let attributes = format!(
            r#"x="{x}" y="{y}" dy="0.5ex" text-anchor="{anchor}" font-size="{size}" font-weight="{weight}""#
        );
        self.add("text", &attributes, "fill", style.color(), &escaped(text))
    }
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
        assert!(text.ends_with("&lt;b&gt;é&lt;/b&gt;</text>"), "{text}");
        assert!(dot.starts_with("<circle ") && dot.contains("fill=\"var(--accent)\""));
        assert!(elements("").is_empty());
    }
}
