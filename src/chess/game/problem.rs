//! What could not be read.

use std::fmt;

use crate::{base::text, chess::numbering::PlyNumber};

/// An error in a file, in words for its owner. The message may quote the file: show it as text.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Problem {
    /// From 1.
    pub(crate) game: Option<usize>,
    /// From 1: the first ply that was not read.
    pub(crate) ply: Option<PlyNumber>,
    pub(crate) message: String,
}

impl Problem {
    pub(crate) fn of_file(message: impl Into<String>) -> Self {
        Self {
            game: None,
            ply: None,
            message: message.into(),
        }
    }

    /// For one of several files.
    pub(crate) fn in_file(self, name: &str) -> Self {
        let message = text::format::in_file(name, self.message);
        Self { message, ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
