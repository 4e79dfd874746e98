//! Each calculator's chart.

pub(crate) mod categories;
pub(crate) mod clock_curve;
pub(crate) mod standing;
pub(crate) mod win_curve;
