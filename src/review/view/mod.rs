//! What the review page shows, worked out without a page.

pub(crate) mod better;
pub(crate) mod cursor;
pub(crate) mod heading;
pub(crate) mod links;
pub(crate) mod notation;
pub(crate) mod player_bar;
pub(crate) mod verdict;

#[cfg(test)]
mod tests;
