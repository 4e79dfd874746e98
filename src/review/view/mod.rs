//! What the review page shows, worked out without a page.

pub(crate) mod better;
pub(crate) mod cursor;
pub(crate) mod game_file;
pub(crate) mod heading;
pub(crate) mod links;
pub(crate) mod notation;
pub(crate) mod origin;
pub(crate) mod player_bar;
pub(crate) mod verdict;

#[cfg(test)]
mod tests;
