//! Exercises made of the user's own mistakes. `docs/practice.md` has the rules.

pub(crate) mod agenda;
pub(crate) mod exercise;
pub(crate) mod mistake;
pub(crate) mod schedule;
pub(crate) mod trial;

mod diagram;

#[cfg(test)]
mod tests;
