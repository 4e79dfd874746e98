//! Charts, drawn once for both the page's SVG and a saved picture.

pub(crate) mod axis;
pub(crate) mod card;
pub(crate) mod plot;
pub(crate) mod surface;
pub(crate) mod svg;

use self::surface::{Pixel, Surface};

pub(crate) trait Chart {
    /// Width and height, in CSS pixels at the chart's natural size.
    fn size(&self) -> Pixel;

    fn draw(&self, surface: &mut dyn Surface);

    /// What the chart says, for someone who cannot see it.
    fn description(&self) -> String;
}
