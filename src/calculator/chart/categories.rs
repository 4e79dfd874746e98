//! Each category's share of a player's moves, against its typical range.

use std::ops::RangeInclusive;

use crate::base::{
    chart::{
        Chart,
        axis::Axis,
        surface::{Align, Font, Paint, Pixel, Surface},
    },
    norms::Peers,
    score::{
        label::Label,
        rounded::Rounded,
        weighted::{Category, Counts},
    },
    text,
};

const WIDTH: f64 = 340.0;
/// The width of a letter in a row's name.
const NAME_LETTER: f64 = 7.4;
const ROW: f64 = 26.0;
const ROWS_END: f64 = 6.0 * ROW + 2.0;
const RANGE: Paint = Paint::INK.faded(0.16);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CategoryChart(pub(crate) Counts, pub(crate) Option<Peers>);

impl CategoryChart {
    /// Measured where the rating is known, and otherwise the rule of thumb.
    fn typical(self, label: Label) -> RangeInclusive<u8> {
        self.1.map_or(Category::of(label).typical_share, |it| {
            it.usual_share(label)
        })
    }

    fn share(self, label: Label) -> String {
        text::percent(&Rounded::whole(self.0.share(label)))
    }

    fn is_crowded(self) -> bool {
        Label::ALL.iter().any(|label| self.0.share(*label) > 60.0)
    }

    fn draw_on_axis(self, surface: &mut dyn Surface, is_crowded: bool) {
        let (most, ticks) = if is_crowded { (100.0, 4) } else { (60.0, 3) };
        let longest = Label::ALL
            .iter()
            .fold(0, |most, it| it.style().name.chars().count().max(most));
        let x = Axis {
            values: (0.0, most),
            pixels: (24.0 + NAME_LETTER * longest as f64, WIDTH - 42.0),
        };
        for tick in x.steps(ticks) {
            surface.line(
                &[(x.at(tick), 0.0), (x.at(tick), ROWS_END)],
                1.0,
                Paint::GRID,
            );
            let text = text::percent(&Rounded::whole(tick));
            surface.text(
                &text,
                (x.at(tick), ROWS_END + 9.0),
                Font::small(Align::Centre),
            );
        }
        for (row, label) in (0u8..).zip(Label::ALL) {
            self.draw_row(surface, label, x, (f64::from(row) + 0.5) * ROW + 1.0);
        }
        let key = ROWS_END + 29.0;
        surface.rect((98.0, key - 6.0), (116.0, key + 6.0), RANGE);
        surface.text(
            &match self.1 {
                Some(peers) => text::norms::usual_share(peers.rating().to_string()),
                None => text::accuracy::typical_share().to_owned(),
            },
            (122.0, key),
            Font::small(Align::Left),
        );
    }

    fn draw_row(self, surface: &mut dyn Surface, label: Label, x: Axis, middle: f64) {
        let style = label.style();
        let typical = self.typical(label);
        let (least, most) = (f64::from(*typical.start()), f64::from(*typical.end()));
        surface.rect(
            (x.at(least), middle - 10.0),
            (x.at(most), middle + 10.0),
            RANGE,
        );

        let name = Font {
            size: 12.0,
            paint: Paint::INK,
            ..Font::small(Align::Left)
        };
        let glyph = Font {
            size: 10.0,
            paint: Paint::of(style.ink),
            ..Font::strong(Align::Centre)
        };
        surface.dot((10.0, middle), 9.0, Paint::of(style.colour));
        surface.text(style.glyph, (10.0, middle - 0.5), glyph);
        surface.text(style.name, (24.0, middle), name);

        if self.0.total() > 0 {
            let end = x.at(self.0.share(label));
            surface.rect(
                (x.at(0.0), middle - 5.5),
                (end, middle + 5.5),
                Paint::of(style.colour),
            );
            surface.text(
                &self.share(label),
                (WIDTH - 1.0, middle),
                Font::strong(Align::Right),
            );
        }
    }
}

impl Chart for CategoryChart {
    fn size(&self) -> Pixel {
        (WIDTH, ROWS_END + 38.0)
    }

    fn draw(&self, surface: &mut dyn Surface) {
        self.draw_on_axis(surface, self.is_crowded());
    }

    fn description(&self) -> String {
        if self.0.total() == 0 {
            return text::accuracy::empty_chart().to_owned();
        }
        let shares = Label::ALL.map(|label| {
            let typical = self.typical(label);
            text::accuracy::share(
                label.key(),
                typical.start(),
                typical.end(),
                self.share(label),
            )
        });
        text::accuracy::shares(shares.join("; "))
    }
}

/// One player's chart, on the same axis as the opponent's beside it.
pub(crate) struct PairedChart {
    pub(crate) own: CategoryChart,
    pub(crate) other: CategoryChart,
}

impl Chart for PairedChart {
    fn size(&self) -> Pixel {
        self.own.size()
    }

    fn draw(&self, surface: &mut dyn Surface) {
        let is_crowded = self.own.is_crowded() || self.other.is_crowded();
        self.own.draw_on_axis(surface, is_crowded);
    }

    fn description(&self) -> String {
        self.own.description()
    }
}
