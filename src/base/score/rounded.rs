//! A figure as it is shown.

use std::fmt;

use crate::base::text::{Argument, Number, Value, in_english, language};

/// A decimal with a fixed number of places. Halves go up, which `format!` does not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rounded {
    units: i64,
    places: u8,
}

impl Rounded {
    pub(crate) fn new(value: f64, places: u8) -> Self {
        // A true half such as 1.005 can be stored a hair too low.
        const HAIR: f64 = 1e-9;
        let units = (value * 10f64.powi(places.into()) + 0.5 + HAIR).floor() as i64;
        Self { units, places }
    }

    pub(crate) fn whole(value: f64) -> Self {
        Self::new(value, 0)
    }

    pub(crate) fn tenths(value: f64) -> Self {
        Self::new(value, 1)
    }

    /// `units` of the last place: `exact(117, 2)` is 1.17.
    pub(crate) const fn exact(units: i64, places: u8) -> Self {
        Self { units, places }
    }

    /// The same number without trailing zeros.
    pub(crate) fn trimmed(mut self) -> Self {
        while self.places > 0 && self.units % 10 == 0 {
            self.units /= 10;
            self.places -= 1;
        }
        self
    }

    /// With a point in any language: for an address, a file or a style.
    pub(crate) fn plain(self) -> String {
        in_english(|| self.to_string())
    }

    pub(crate) fn value(self) -> f64 {
        self.units as f64 / 10f64.powi(self.places.into())
    }
}

impl Value for Rounded {
    fn argument(&self) -> Argument<'_> {
        Argument::Figure(self)
    }
}

impl Number for Rounded {}

/// As the reader's language writes it.
impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.units < 0 { "-" } else { "" };
        let one = 10u64.pow(self.places.into());
        let units = self.units.unsigned_abs();
        write!(f, "{sign}{}", units / one)?;
        if self.places > 0 {
            let (point, places) = (language::decimal_point(), usize::from(self.places));
            write!(f, "{point}{:0places$}", units % one)?;
        }
        Ok(())
    }
}
