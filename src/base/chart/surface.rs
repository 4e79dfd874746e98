//! The few shapes that charts are made of, on any plotters back end.
//!
//! plotters' own axes and legends measure text through the DOM, which is too slow for a keystroke.

use plotters::{
    coord::Shift,
    prelude::{Circle, Color, DrawingArea, DrawingBackend, PathElement, Polygon, Rectangle},
    style::{
        FontDesc, FontFamily, FontStyle, RGBAColor,
        text_anchor::{HPos, Pos, VPos},
    },
};

use crate::base::score::label::Rgb;

pub(crate) type Pixel = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    pub(crate) colour: Rgb,
    pub(crate) opacity: f64,
}

impl Paint {
    /// In the page, this and the next two follow the theme. A saved picture is light.
    pub(crate) const INK: Self = Self::of(Rgb::hex(0x1d232a));
    pub(crate) const PAPER: Self = Self::of(Rgb::hex(0xfffffe));
    pub(crate) const ACCENT: Self = Self::of(Rgb::hex(0x1f66c1));
    pub(crate) const MUTED: Self = Self::INK.faded(0.72);
    pub(crate) const GRID: Self = Self::INK.faded(0.14);

    pub(crate) const fn of(colour: Rgb) -> Self {
        Self {
            colour,
            opacity: 1.0,
        }
    }

    pub(crate) const fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    fn rgba(self) -> RGBAColor {
        RGBAColor(self.colour.0, self.colour.1, self.colour.2, self.opacity)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    pub(crate) size: f64,
    pub(crate) is_bold: bool,
    pub(crate) align: Align,
    pub(crate) paint: Paint,
}

impl Font {
    /// For ticks and notes.
    pub(crate) const fn small(align: Align) -> Self {
        Self {
            size: 11.0,
            is_bold: false,
            align,
            paint: Paint::MUTED,
        }
    }

    /// For the figure that the chart is about.
    pub(crate) const fn strong(align: Align) -> Self {
        Self {
            size: 12.0,
            is_bold: true,
            align,
            paint: Paint::INK,
        }
    }
}

pub(crate) trait Surface {
    fn rect(&mut self, corner: Pixel, opposite: Pixel, paint: Paint);
    fn line(&mut self, points: &[Pixel], width: f64, paint: Paint);
    fn polygon(&mut self, points: &[Pixel], paint: Paint);
    fn dot(&mut self, centre: Pixel, radius: f64, paint: Paint);
    /// `at` is level with the middle of the text.
    fn text(&mut self, text: &str, at: Pixel, font: Font);

    /// A dot that stands clear of the line under it.
    fn marker(&mut self, centre: Pixel, paint: Paint) {
        self.dot(centre, 6.5, Paint::PAPER);
        self.dot(centre, 5.0, paint);
    }
}

/// Neither back end in use can fail to draw, so their errors are dropped.
pub(crate) struct PlottersSurface<Backend: DrawingBackend> {
    pub(crate) area: DrawingArea<Backend, Shift>,
    /// The back end's pixels for each of the chart's.
    pub(crate) scale: f64,
}

impl<Backend: DrawingBackend> PlottersSurface<Backend> {
    fn length(&self, length: f64) -> i32 {
        (length * self.scale).round() as i32
    }

    fn place(&self, (x, y): Pixel) -> (i32, i32) {
        (self.length(x), self.length(y))
    }

    fn places(&self, points: &[Pixel]) -> Vec<(i32, i32)> {
        points.iter().map(|point| self.place(*point)).collect()
    }
}

impl<Backend: DrawingBackend> Surface for PlottersSurface<Backend> {
    fn rect(&mut self, corner: Pixel, opposite: Pixel, paint: Paint) {
        let corners = [self.place(corner), self.place(opposite)];
        _ = self
            .area
            .draw(&Rectangle::new(corners, paint.rgba().filled()));
    }

    fn line(&mut self, points: &[Pixel], width: f64, paint: Paint) {
        let style = paint.rgba().stroke_width(self.length(width).unsigned_abs());
        _ = self
            .area
            .draw(&PathElement::new(self.places(points), style));
    }

    fn polygon(&mut self, points: &[Pixel], paint: Paint) {
        _ = self
            .area
            .draw(&Polygon::new(self.places(points), paint.rgba()));
    }

    fn dot(&mut self, centre: Pixel, radius: f64, paint: Paint) {
        let dot = Circle::new(
            self.place(centre),
            self.length(radius),
            paint.rgba().filled(),
        );
        _ = self.area.draw(&dot);
    }

    fn text(&mut self, text: &str, at: Pixel, font: Font) {
        let weight = if font.is_bold {
            FontStyle::Bold
        } else {
            FontStyle::Normal
        };
        let side = match font.align {
            Align::Left => HPos::Left,
            Align::Centre => HPos::Center,
            Align::Right => HPos::Right,
        };
        let size = font.size * self.scale;
        let style = FontDesc::new(FontFamily::Name("system-ui, sans-serif"), size, weight)
            .color(&font.paint.rgba())
            .pos(Pos::new(side, VPos::Center));
        _ = self.area.draw_text(text, &style, self.place(at));
    }
}
