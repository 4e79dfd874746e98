//! A folder for each page.

pub(crate) mod calculator_dialogs;
pub(crate) mod calculators;
pub(crate) mod insights;
pub(crate) mod library;
pub(crate) mod practice;
pub(crate) mod review;
