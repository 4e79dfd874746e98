//! From a chart's values to its pixels.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    pub(crate) values: (f64, f64),
    pub(crate) pixels: (f64, f64),
}

impl Axis {
    /// A value off the axis lands on its nearer end.
    pub(crate) fn at(self, value: f64) -> f64 {
        let share = (value - self.values.0) / (self.values.1 - self.values.0);
        let share = if share.is_nan() {
            0.0
        } else {
            share.clamp(0.0, 1.0)
        };
        self.pixels.0 + share * (self.pixels.1 - self.pixels.0)
    }

    /// `steps + 1` evenly spaced values, both ends included.
    pub(crate) fn steps(self, steps: u16) -> impl Iterator<Item = f64> {
        let (from, to) = self.values;
        (0..=steps).map(move |step| from + (to - from) * f64::from(step) / f64::from(steps))
    }
}

/// The first round number from `least` up that divides well into halves and quarters.
pub(crate) fn round_above(least: f64) -> f64 {
    let mut power = 1.0;
    while power * 10.0 < least && power < 1e15 {
        power *= 10.0;
    }
    let mut candidates = [1.0, 1.2, 2.0, 3.0, 4.0, 6.0, 8.0]
        .into_iter()
        .map(|digit| digit * power);
    candidates
        .find(|round| *round >= least)
        .unwrap_or(power * 10.0)
}
