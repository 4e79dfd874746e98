//! The boards and the piece sets.

use crate::base::{score::label::Rgb, text};

/// Each one's key and name, the default first. `build/pieces.js` has their pictures.
pub(crate) const PIECE_SETS: [(&str, &str); 4] = [
    ("cburnett", "Cburnett"),
    ("celtic", "Celtic"),
    ("fantasy", "Fantasy"),
    ("spatial", "Spatial"),
];

/// Light, then dark.
type Squares = [Rgb; 2];

const BLUE: Squares = [Rgb::hex(0xe9edf1), Rgb::hex(0x93abbf)];
const GREEN: Squares = [Rgb::hex(0xebeee4), Rgb::hex(0x9db596)];

#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardColours {
    pub(crate) key: &'static str,
    pub(crate) squares: Squares,
    /// So that a variation is never taken for the game.
    pub(super) in_variation: Squares,
}

const fn board(key: &'static str, squares: Squares, in_variation: Squares) -> BoardColours {
    BoardColours {
        key,
        squares,
        in_variation,
    }
}

impl BoardColours {
    /// The default is first.
    pub(crate) const ALL: [Self; 5] = [
        board("blue", BLUE, GREEN),
        board("brown", [Rgb::hex(0xf1ddbd), Rgb::hex(0xc49c74)], BLUE),
        board("green", [Rgb::hex(0xedefd6), Rgb::hex(0x8fb271)], BLUE),
        board("grey", [Rgb::hex(0xebebeb), Rgb::hex(0xa6a6a6)], GREEN),
        board("purple", [Rgb::hex(0xefe9f4), Rgb::hex(0xb29cca)], GREEN),
    ];

    pub(crate) fn from_key(key: &str) -> Self {
        Self::ALL
            .into_iter()
            .find(|it| it.key == key)
            .unwrap_or(Self::ALL[0])
    }

    pub(crate) fn name(self) -> String {
        text::settings::board(self.key)
    }
}
