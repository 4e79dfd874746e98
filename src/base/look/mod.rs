//! The colours that a reader or a blogger can choose.

pub(crate) mod board;
mod contrast;
mod palette;

#[cfg(test)]
mod tests;

use self::board::BoardColours;
use super::score::label::Rgb;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) is_dark: bool,
    /// Of the page around an embed.
    pub(crate) background: Option<Rgb>,
    pub(crate) accent: Option<Rgb>,
    pub(crate) board: BoardColours,
}

impl Look {
    /// The style sheets' custom properties. One that has no colour keeps the theme's.
    pub(crate) fn properties(self) -> Vec<(&'static str, Option<Rgb>)> {
        let mut properties = self.palette();
        let ([light, dark], [line_light, line_dark]) =
            (self.board.squares, self.board.in_variation);
        for (name, colour) in [
            ("--light-square", light),
            ("--dark-square", dark),
            ("--variation-light", line_light),
            ("--variation-dark", line_dark),
        ] {
            let dimmed = colour.mixed(Rgb::hex(0x14222e), if self.is_dark { 0.15 } else { 0.0 });
            properties.push((name, Some(dimmed)));
        }
        properties
    }
}
