//! Rows of figures, and reading between them.

/// The percentiles that a distribution is stored at.
pub(crate) const PERCENTS: [f64; 13] = [
    0.2, 2.0, 5.0, 10.0, 25.0, 37.5, 50.0, 62.5, 75.0, 90.0, 95.0, 98.0, 99.8,
];

/// Each row is its key and then its figures, all in tenths. The keys rise.
#[derive(Clone, Copy)]
pub(super) struct Series(pub(super) &'static [&'static [u16]]);

impl Series {
    /// Beyond the first key and the last, those rows stand.
    pub(super) fn at(self, key: f64) -> Vec<f64> {
        let rows = self.0.iter();
        let column = |at: usize| {
            let points = rows
                .clone()
                .map(|row| (f64::from(row[0]), f64::from(row[at])));
            along(&Vec::from_iter(points), 10.0 * key) / 10.0
        };
        (1..self.0[0].len()).map(column).collect()
    }
}

/// A figure's values at each of [`PERCENTS`].
pub(crate) struct Distribution(pub(super) Vec<f64>);

impl Distribution {
    /// In percent.
    pub(crate) fn share_below(&self, value: f64) -> f64 {
        along(&Vec::from_iter(self.0.iter().copied().zip(PERCENTS)), value)
    }

    /// No game is better than all the others.
    pub(crate) fn percentile(&self, value: f64) -> u32 {
        (self.share_below(value).round() as u32).min(99)
    }
}

/// The height at `x` of straight lines through `points`, level beyond the first and the last.
fn along(points: &[(f64, f64)], x: f64) -> f64 {
    let next = points.iter().take_while(|it| it.0 < x).count();
    let (from, to) = (
        points[next.saturating_sub(1)],
        points[next.min(points.len() - 1)],
    );
    match to.0 > from.0 {
        true => from.1 + (to.1 - from.1) * (x - from.0) / (to.0 - from.0),
        false => from.1,
    }
}
