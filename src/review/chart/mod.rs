//! A review's charts and pictures.

pub(crate) mod position;
pub(crate) mod report_card;
pub(crate) mod timeline;
