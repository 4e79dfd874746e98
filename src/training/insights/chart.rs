//! One of the user's figures over time.

use super::trend::{Trend, TrendPoint};
use crate::base::{
    chart::{
        Chart,
        axis::{Axis, round_above},
        surface::{Align, Font, Paint, Pixel, Surface},
    },
    norms::Usual,
    score::{label::Label, rounded::Rounded},
    text,
};

const SIZE: Pixel = (340.0, 160.0);
const LEFT: f64 = 28.0;
const BOTTOM: f64 = SIZE.1 - 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Accuracy,
    BlunderRate,
}

impl Measure {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Accuracy => text::insights::accuracy(),
            Self::BlunderRate => text::insights::blunders_per_hundred(),
        }
    }
}

/// With a line for the user's peers, where they are known.
pub(crate) struct TrendChart(
    pub(crate) Trend,
    pub(crate) Measure,
    pub(crate) Option<Usual>,
);

impl TrendChart {
    fn usual(&self) -> Option<f64> {
        self.2.map(|it| match self.1 {
            Measure::Accuracy => it.accuracy,
            Measure::BlunderRate => it.blunder_rate,
        })
    }

    fn values(&self) -> Vec<(&TrendPoint, f64)> {
        let value = |point: &TrendPoint| match self.1 {
            Measure::Accuracy => point.tally.accuracy(),
            Measure::BlunderRate => point.tally.blunder_rate(),
        };
        let points = self.0.0.iter();
        points
            .filter_map(|point| Some((point, value(point)?)))
            .collect()
    }

    fn range(&self) -> (f64, f64) {
        let values = self
            .values()
            .into_iter()
            .map(|(_, value)| value)
            .chain(self.usual());
        match self.1 {
            Measure::Accuracy => ((values.fold(79.0, f64::min) / 20.0).floor() * 20.0, 100.0),
            Measure::BlunderRate => (0.0, round_above(values.fold(4.0, f64::max))),
        }
    }
}

impl Chart for TrendChart {
    fn size(&self) -> Pixel {
        SIZE
    }

    fn draw(&self, surface: &mut dyn Surface) {
        let values = self.values();
        let (Some((first, _)), Some((last, latest))) = (values.first(), values.last()) else {
            return;
        };
        let x = Axis {
            values: (0.0, values.len() as f64 - 1.0),
            pixels: (LEFT + 10.0, SIZE.0 - 44.0),
        };
        let y = Axis {
            values: self.range(),
            pixels: (BOTTOM, 10.0),
        };
        for tick in y.steps(4) {
            surface.line(
                &[(LEFT, y.at(tick)), (x.pixels.1, y.at(tick))],
                1.0,
                Paint::GRID,
            );
            let text = Rounded::tenths(tick).trimmed().to_string();
            surface.text(&text, (LEFT - 4.0, y.at(tick)), Font::small(Align::Right));
        }
        let under = BOTTOM + 15.0;
        surface.text(
            &first.first.to_string(),
            (LEFT, under),
            Font::small(Align::Left),
        );
        surface.text(
            &last.last.to_string(),
            (x.pixels.1, under),
            Font::small(Align::Right),
        );

        if let Some(usual) = self.usual() {
            let (level, name) = (y.at(usual), text::norms::peers(Rounded::tenths(usual)));
            surface.line(
                &[(LEFT, level), (x.pixels.1, level)],
                1.5,
                Paint::INK.faded(0.5),
            );
            // On the side of the line that the first points are not on.
            let start = values.iter().take(values.len().div_ceil(4) + 1);
            let is_above = start.map(|it| it.1 - usual).sum::<f64>() > 0.0;
            let top = level + if is_above { 9.0 } else { -9.0 };
            surface.text(&name, (LEFT + 2.0, top), Font::small(Align::Left));
        }
        let paint = match self.1 {
            Measure::Accuracy => Paint::ACCENT,
            Measure::BlunderRate => Paint::of(Label::Blunder.style().colour),
        };
        let place = |(nth, (_, value)): (usize, &(_, f64))| (x.at(nth as f64), y.at(*value));
        let points: Vec<_> = values.iter().enumerate().map(place).collect();
        surface.line(&points, 2.0, paint);
        for &point in &points {
            surface.dot(point, 3.5, paint);
        }
        let end = (x.pixels.1 + 9.0, y.at(*latest));
        surface.text(
            &Rounded::tenths(*latest).to_string(),
            end,
            Font::strong(Align::Left),
        );
    }

    fn description(&self) -> String {
        let told = |(point, value): (&TrendPoint, f64)| {
            let (games, value) = (point.tally.games, Rounded::tenths(value));
            text::insights::trend_point(point.last.to_string(), games, value)
        };
        let points: Vec<_> = self.values().into_iter().map(told).collect();
        text::insights::trend(self.1.name(), points.join("; "))
    }
}
