//! What a move can be called, and how each name looks everywhere.

use crate::base::text::words;

/// A colour as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Rgb {
    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(red, green, blue)
    }

    pub(crate) fn css(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

/// A label's name, glyph and colour. Never show the colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LabelStyle {
    pub(crate) key: &'static str,
    pub(crate) name: &'static str,
    pub(crate) glyph: &'static str,
    pub(crate) colour: Rgb,
    /// For the glyph, drawn on `colour`.
    pub(crate) ink: Rgb,
}

const LIGHT_INK: Rgb = Rgb::hex(0xffffff);
const DARK_INK: Rgb = Rgb::hex(0x15181c);

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Label {
    Best,
    Excellent,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Label {
    pub(crate) const ALL: [Self; 6] = [
        Self::Best,
        Self::Excellent,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
    ];

    /// Its name in addresses and JSON.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Excellent => "excellent",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    pub(crate) fn style(self) -> LabelStyle {
        let (name, glyph, colour, ink) = match self {
            Self::Best => (words::best(), "★", 0x1d7c09, LIGHT_INK),
            Self::Excellent => (words::excellent(), "☆", 0x54be5b, DARK_INK),
            Self::Good => (words::good(), "✓", 0x8da495, DARK_INK),
            Self::Inaccuracy => (words::inaccuracy(), "?!", 0xf5c626, DARK_INK),
            Self::Mistake => (words::mistake(), "?", 0xfd8904, DARK_INK),
            Self::Blunder => (words::blunder(), "??", 0xd5362c, LIGHT_INK),
        };
        LabelStyle {
            key: self.key(),
            name,
            glyph,
            colour: Rgb::hex(colour),
            ink,
        }
    }

    /// Whether it is an Inaccuracy, a Mistake or a Blunder.
    pub(crate) fn is_mark(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// `1 blunder`, `2 blunders`, `3 good moves`.
    pub(crate) fn counted(self, count: u32) -> String {
        words::counted_moves(count, self.key())
    }
}

/// Shown in place of a move's label. It can change the counts of labels, but not accuracy or ACPL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Special {
    Book,
    Forced,
    Brilliant,
    Great,
    Miss,
}

impl Special {
    /// Its name in JSON.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Book => "book",
            Self::Forced => "forced",
            Self::Brilliant => "brilliant",
            Self::Great => "great",
            Self::Miss => "miss",
        }
    }

    pub(crate) fn style(self) -> LabelStyle {
        let (name, glyph, colour, ink) = match self {
            Self::Book => (words::book(), "≡", 0x877061, LIGHT_INK),
            Self::Forced => (words::forced(), "□", 0x585d68, LIGHT_INK),
            Self::Brilliant => (words::brilliant(), "!!", 0x19d2c1, DARK_INK),
            Self::Great => (words::great(), "!", 0x3074d3, LIGHT_INK),
            Self::Miss => (words::miss(), "×", 0xbf439c, LIGHT_INK),
        };
        LabelStyle {
            key: self.key(),
            name,
            glyph,
            colour: Rgb::hex(colour),
            ink,
        }
    }
}
