//! The frame that the two curves share: axes, bands behind, and a key below.

use super::{
    axis::Axis,
    surface::{Align, Font, Paint, Pixel, Surface},
};
use crate::base::score::label::Rgb;

pub(crate) const SIZE: Pixel = (340.0, 214.0);
const LEFT: f64 = 34.0;
const RIGHT: f64 = SIZE.0 - 10.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 158.0;
const LINE: f64 = 13.0;
const TINT: f64 = 0.3;

/// Wide enough for a letter of the small font on any system.
const LETTER: f64 = 6.1;

#[derive(Clone, Copy)]
pub(crate) struct Plot {
    pub(crate) x: Axis,
    pub(crate) y: Axis,
}

impl Plot {
    pub(crate) fn new(x: (f64, f64), y: (f64, f64)) -> Self {
        Self {
            x: Axis {
                values: x,
                pixels: (LEFT, RIGHT),
            },
            y: Axis {
                values: y,
                pixels: (BOTTOM, TOP),
            },
        }
    }

    pub(crate) fn at(self, x: f64, y: f64) -> Pixel {
        (self.x.at(x), self.y.at(y))
    }

    pub(crate) fn band(self, surface: &mut dyn Surface, low: f64, high: f64, colour: Rgb) {
        surface.rect(
            (LEFT, self.y.at(high)),
            (RIGHT, self.y.at(low)),
            Paint::of(colour).faded(TINT),
        );
    }

    pub(crate) fn axes(
        self,
        surface: &mut dyn Surface,
        title: &str,
        x_text: &dyn Fn(f64) -> String,
        y_text: &dyn Fn(f64) -> String,
    ) {
        for y in self.y.steps(4) {
            surface.line(
                &[(LEFT, self.y.at(y)), (RIGHT, self.y.at(y))],
                1.0,
                Paint::GRID,
            );
            surface.text(
                &y_text(y),
                (LEFT - 4.0, self.y.at(y)),
                Font::small(Align::Right),
            );
        }
        for x in self.x.steps(4) {
            let align = if x == self.x.values.1 {
                Align::Right
            } else {
                Align::Centre
            };
            let nudge = if align == Align::Right { 6.0 } else { 0.0 };
            surface.text(
                &x_text(x),
                (self.x.at(x) + nudge, BOTTOM + 13.0),
                Font::small(align),
            );
        }
        surface.text(
            title,
            ((LEFT + RIGHT) / 2.0, BOTTOM + 28.0),
            Font::small(Align::Centre),
        );
    }

    pub(crate) fn curve(self, surface: &mut dyn Surface, y_of: &dyn Fn(f64) -> f64) {
        let points: Vec<_> = self.x.steps(48).map(|x| self.at(x, y_of(x))).collect();
        surface.line(&points, 2.0, Paint::ACCENT);
    }

    /// A marker with its text, on the side that is asked for unless there is no room there. Gives the
    /// text's middle, and keeps clear of another whose middle is `taken`.
    pub(crate) fn point(
        surface: &mut dyn Surface,
        at: Pixel,
        paint: Paint,
        text: &str,
        (is_right, is_above): (bool, bool),
        taken: Option<Pixel>,
    ) -> Pixel {
        let room = 1.3 * LETTER * text.chars().count() as f64 + 8.0;
        let is_right = if is_right {
            at.0 + room < RIGHT
        } else {
            at.0 - room < LEFT
        };
        let (x, align, middle) = if is_right {
            (at.0 + 8.0, Align::Left, at.0 + room / 2.0)
        } else {
            (at.0 - 8.0, Align::Right, at.0 - room / 2.0)
        };
        let is_free = |y: &f64| {
            let is_clear =
                |it: Pixel| (it.0 - middle).abs() > room + LETTER || (it.1 - y).abs() >= LINE;
            (TOP - 3.0..BOTTOM - 3.0).contains(y) && taken.is_none_or(is_clear)
        };
        let step = if is_above { -11.0 } else { 12.0 };
        let mut lines = [1.0, -1.0, 2.5, -2.5, 3.5, -3.5]
            .into_iter()
            .map(|it| at.1 + it * step);
        let y = lines.find(is_free).unwrap_or(at.1);
        surface.marker(at, paint);
        surface.text(text, (x, y), Font::strong(align));
        (middle, y)
    }

    pub(crate) fn key(surface: &mut dyn Surface, bands: &[(&str, Rgb)]) {
        let width = |name: &str| 14.0 + LETTER * name.chars().count() as f64 + 12.0;
        let all: f64 = bands.iter().map(|(name, _)| width(name)).sum();
        // Long names are set smaller.
        let scale = ((RIGHT - 8.0) / all).min(1.0);
        let small = Font::small(Align::Left);
        let font = Font {
            size: small.size * scale,
            ..small
        };
        let (mut x, y) = (
            (LEFT + RIGHT - all * scale) / 2.0 + 6.0 * scale,
            SIZE.1 - 9.0,
        );
        for (name, colour) in bands {
            surface.rect(
                (x, y - 5.0),
                (x + 10.0, y + 5.0),
                Paint::of(*colour).faded(2.5 * TINT),
            );
            surface.text(name, (x + 14.0, y), font);
            x += width(name) * scale;
        }
    }
}
