//! Exercises that travel as a link, and the results that come back. `docs/coaching.md` has the formats.

pub(crate) mod marks;
pub(crate) mod result;
pub(crate) mod set;
pub(crate) mod solver;

#[cfg(test)]
pub(crate) mod tests;
