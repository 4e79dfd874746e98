//! A review's charts and pictures.

mod fit;
pub(crate) mod position;
pub(crate) mod report_card;
pub(crate) mod timeline;

#[cfg(test)]
mod tests;
