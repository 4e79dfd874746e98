//! Charts, drawn once for both the page's SVG and a saved picture.

pub(crate) mod axis;
pub(crate) mod card;
pub(crate) mod categories;
pub(crate) mod clock_curve;
pub(crate) mod pen;
mod plot;
pub(crate) mod position;
pub(crate) mod report_card;
pub(crate) mod svg;
pub(crate) mod timeline;
pub(crate) mod trend;
pub(crate) mod win_curve;

use pen::{Pen, Point};

pub(crate) trait Chart {
    /// Width and height, in CSS pixels at the chart's natural size.
    fn size(&self) -> Point;

    fn draw(&self, pen: &mut dyn Pen);

    /// What the chart says, for someone who cannot see it.
    fn description(&self) -> String;
}
