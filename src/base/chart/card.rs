//! A calculator's result with its chart, to take away as a picture or as text.

use super::{
    Chart,
    surface::{Align, Font, Paint, Pixel, Surface},
};
use crate::base::text;

const MARGIN: f64 = 20.0;
const TEXT_TOP: f64 = 94.0;
const LINE: f64 = 18.0;
/// As many as fit above a chart in the widest system font.
const LETTERS_A_LINE: usize = 50;

pub(crate) struct ResultCard {
    pub(crate) title: &'static str,
    pub(crate) headline: String,
    pub(crate) lines: Vec<String>,
    pub(crate) chart: Box<dyn Chart>,
}

/// Breaks text at spaces into lines of at most `letters`, where its words allow.
fn wrap(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < letters => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

impl ResultCard {
    fn wrapped(&self) -> Vec<String> {
        self.lines
            .iter()
            .flat_map(|line| wrap(line, LETTERS_A_LINE))
            .collect()
    }

    fn chart_top(&self) -> f64 {
        TEXT_TOP + LINE * self.wrapped().len() as f64 + 4.0
    }
}

impl Chart for ResultCard {
    fn size(&self) -> Pixel {
        let (width, height) = self.chart.size();
        (width + 2.0 * MARGIN, self.chart_top() + height + 38.0)
    }

    fn draw(&self, surface: &mut dyn Surface) {
        let (width, height) = self.size();
        let strong = Font::strong(Align::Left);
        let headline_size = (520.0 / self.headline.chars().count() as f64).min(30.0);
        surface.rect((0.0, 0.0), (width, 5.0), Paint::ACCENT);
        surface.text(
            self.title,
            (MARGIN, 28.0),
            Font {
                size: 14.0,
                paint: Paint::MUTED,
                ..strong
            },
        );
        surface.text(
            &self.headline,
            (MARGIN, 61.0),
            Font {
                size: headline_size,
                ..strong
            },
        );
        for (row, line) in (0u8..).zip(self.wrapped()) {
            surface.text(
                &line,
                (MARGIN, TEXT_TOP + LINE * f64::from(row)),
                Font {
                    is_bold: false,
                    ..strong
                },
            );
        }
        let credit = Font {
            paint: Paint::ACCENT,
            ..Font::strong(Align::Right)
        };
        surface.text("Blunderscope", (width - MARGIN, height - 18.0), credit);
        self.chart.draw(&mut Moved {
            surface,
            by: (MARGIN, self.chart_top()),
        });
    }

    fn description(&self) -> String {
        let result = text::calculator::result(&self.headline, self.title);
        format!("{result}\n{}", self.lines.join("\n"))
    }
}

/// A surface that draws one chart inside another.
pub(crate) struct Moved<'a> {
    pub(crate) surface: &'a mut dyn Surface,
    pub(crate) by: Pixel,
}

impl Moved<'_> {
    fn at(&self, (x, y): Pixel) -> Pixel {
        (x + self.by.0, y + self.by.1)
    }

    fn all(&self, points: &[Pixel]) -> Vec<Pixel> {
        points.iter().map(|point| self.at(*point)).collect()
    }
}

impl Surface for Moved<'_> {
    fn rect(&mut self, corner: Pixel, opposite: Pixel, paint: Paint) {
        self.surface.rect(self.at(corner), self.at(opposite), paint);
    }

    fn line(&mut self, points: &[Pixel], width: f64, paint: Paint) {
        self.surface.line(&self.all(points), width, paint);
    }

    fn polygon(&mut self, points: &[Pixel], paint: Paint) {
        self.surface.polygon(&self.all(points), paint);
    }

    fn dot(&mut self, centre: Pixel, radius: f64, paint: Paint) {
        self.surface.dot(self.at(centre), radius, paint);
    }

    fn text(&mut self, text: &str, at: Pixel, font: Font) {
        self.surface.text(text, self.at(at), font);
    }
}
