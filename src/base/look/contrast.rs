//! Mixing colours, and their contrast as WCAG defines it.

use crate::base::score::label::Rgb;

impl Rgb {
    /// `RRGGBB`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let digits = text
            .chars()
            .try_fold(0u32, |rgb, it| Some(rgb << 4 | it.to_digit(16)?));
        digits.filter(|_| text.len() == 6).map(Self::hex)
    }

    /// With `share` of `other` in it.
    pub(super) fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |own: u8, other: u8| {
            (f64::from(own) * (1.0 - share) + f64::from(other) * share + 0.5) as u8
        };
        Self(
            mix(self.0, other.0),
            mix(self.1, other.1),
            mix(self.2, other.2),
        )
    }

    /// The light of each channel, from 0 to 1.
    pub(super) fn linear(self) -> [f64; 3] {
        [self.0, self.1, self.2].map(|channel| match f64::from(channel) / 255.0 {
            level @ ..0.04045 => level / 12.92,
            level => (2.4 * ((level + 0.055) / 1.055).ln()).exp(),
        })
    }

    pub(super) fn contrast(self, other: Self) -> f64 {
        let [one, other] = [self, other].map(|colour| {
            let [red, green, blue] = colour.linear();
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        (one / other).max(other / one)
    }

    /// Moved no further towards `end` than that contrast with `ground` needs.
    pub(super) fn readable_on(self, ground: Self, least: f64, end: Self) -> Self {
        let mut steps = (0..50).map(|step| self.mixed(end, f64::from(step) / 50.0));
        steps.find(|it| it.contrast(ground) >= least).unwrap_or(end)
    }
}
