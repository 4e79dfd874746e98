//! Many games of one player: the library, imports, practice and insights.

pub(crate) mod day;
pub(crate) mod exercise;
pub(crate) mod import;
pub(crate) mod insights;
pub(crate) mod library;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod norms;
pub(crate) mod practice;
pub(crate) mod schedule;
pub(crate) mod words;
