//! Many games: the library and its players, imports, practice, homework and insights.

pub(crate) mod day;
pub(crate) mod exercise;
pub(crate) mod homework;
pub(crate) mod import;
pub(crate) mod insights;
pub(crate) mod library;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod norms;
pub(crate) mod openings;
pub(crate) mod play_out;
pub(crate) mod practice;
pub(crate) mod schedule;
pub(crate) mod words;
pub(crate) mod worth;
