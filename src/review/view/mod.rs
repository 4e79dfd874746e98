//! What the review page shows, worked out without a page.

pub(crate) mod announcement;
pub(crate) mod branch;
pub(crate) mod heading;
pub(crate) mod line;
pub(crate) mod links;
pub(crate) mod move_list;
pub(crate) mod notation;
pub(crate) mod player_bar;
pub(crate) mod preview;
pub(crate) mod seek;
pub(crate) mod verdict;

#[cfg(test)]
mod tests;
