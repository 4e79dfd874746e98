//! A module for each page.

pub(crate) mod calculator_dialogs;
pub(crate) mod calculators;
pub(crate) mod dialogs;
pub(crate) mod homework;
pub(crate) mod insights;
pub(crate) mod library;
pub(crate) mod library_pages;
pub(crate) mod openings;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod practice;
pub(crate) mod review;
