//! The four colours to draw in.

use crate::{base::score::label::Rgb, chess::game::shape::Brush};

impl Brush {
    /// The brush of a drag with the right button, as on Lichess. `None` with no key held.
    pub(crate) fn of_keys(shift_or_ctrl: bool, alt: bool) -> Option<Self> {
        match (shift_or_ctrl, alt) {
            (false, false) => None,
            (true, false) => Some(Self::Red),
            (false, true) => Some(Self::Blue),
            (true, true) => Some(Self::Yellow),
        }
    }

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
        }
    }

    pub(crate) fn colour(self) -> Rgb {
        Rgb::hex(match self {
            Self::Green => 0x12661a,
            Self::Red => 0x9c1c1c,
            Self::Blue => 0x1246b0,
            Self::Yellow => 0xe09a00,
        })
    }
}
