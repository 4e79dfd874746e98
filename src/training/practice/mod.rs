//! Exercises made of the user's own mistakes. `docs/practice.md` has the rules.

pub(crate) mod agenda;
pub(crate) mod lesson;
pub(crate) mod mistake;
pub(crate) mod progress;
pub(crate) mod state;

mod diagram;

#[cfg(test)]
pub(crate) mod tests;
