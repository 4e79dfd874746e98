//! The accuracy calculator's chart: the categories, and under them how the result stands among real games.

use super::categories::CategoryChart;
use crate::base::{
    chart::{
        Chart,
        axis::Axis,
        surface::{Align, Font, Paint, Pixel, Surface},
    },
    norms::{self, Counting, Peers},
    score::rounded::Rounded,
    text,
};

const HEIGHT: f64 = 84.0;
const BARS: u16 = 30;
const BAR_HEIGHT: f64 = 38.0;

pub(crate) struct StandingChart(pub(crate) CategoryChart, pub(crate) Counting);

impl StandingChart {
    fn accuracy(&self) -> Option<f64> {
        self.0.0.accuracy().map(Rounded::value)
    }

    fn draw_games(&self, surface: &mut dyn Surface, peers: Peers, x: Axis, base: f64) {
        let (games, width) = (
            peers.weighted_accuracy(self.1),
            (x.values.1 - x.values.0) / f64::from(BARS),
        );
        // Three bars wide, since the table's percentiles are further apart than the bars.
        let share =
            |from: f64| games.share_below(from + 2.0 * width) - games.share_below(from - width);
        let most = x.steps(BARS).map(share).fold(1.0, f64::max);
        for from in x.steps(BARS).take(BARS.into()) {
            let is_passed = self.accuracy().is_some_and(|it| from + width / 2.0 < it);
            let paint = if is_passed {
                Paint::ACCENT.faded(0.55)
            } else {
                Paint::INK.faded(0.2)
            };
            let top = base - BAR_HEIGHT * share(from) / most;
            surface.rect(
                (x.at(from) + 0.5, top),
                (x.at(from + width) - 0.5, base),
                paint,
            );
        }
        if let Some(accuracy) = self.accuracy() {
            surface.marker((x.at(accuracy), base), Paint::INK);
        }
    }

    fn draw_ratings(&self, surface: &mut dyn Surface, x: Axis, base: f64) {
        if let Some(range) = self
            .accuracy()
            .map(|it| norms::ratings_for_weighted(it, self.1))
        {
            let [least, most] =
                [range.start(), range.end()].map(|&it| (x.at(it.into()), it.to_string()));
            surface.rect(
                (least.0, base - 16.0),
                (most.0, base),
                Paint::ACCENT.faded(0.55),
            );
            for (at, rating) in [least, most] {
                surface.text(&rating, (at, base - 26.0), Font::strong(Align::Centre));
            }
        }
    }
}

impl Chart for StandingChart {
    fn size(&self) -> Pixel {
        let (width, height) = self.0.size();
        (width, height + HEIGHT)
    }

    fn draw(&self, surface: &mut dyn Surface) {
        self.0.draw(surface);
        let ((width, height), peers) = (self.size(), self.0.1);
        let (base, pixels) = (height - 34.0, (18.0, width - 18.0));
        let (values, unit, title) = match peers {
            Some(peers) => (
                (40.0, 100.0),
                text::language::percent_sign(),
                text::norms::games_by_accuracy(peers.rating().to_string()),
            ),
            None => (
                (400.0, 2800.0),
                "",
                text::norms::ratings_like_this().to_owned(),
            ),
        };
        let (x, font) = (Axis { values, pixels }, Font::small(Align::Centre));
        surface.line(&[(pixels.0, base), (pixels.1, base)], 1.0, Paint::MUTED);
        for tick in x.steps(6) {
            surface.text(
                &format!("{}{unit}", tick as u32),
                (x.at(tick), base + 13.0),
                font,
            );
        }
        surface.text(&title, (width / 2.0, base + 27.0), font);
        match peers {
            Some(peers) => self.draw_games(surface, peers, x, base),
            None => self.draw_ratings(surface, x, base),
        }
    }

    fn description(&self) -> String {
        self.0.description()
    }
}
