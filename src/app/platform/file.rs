//! Files that the user gives, and files that the user gets.

use futures::future::LocalBoxFuture;

use crate::chess::game::problem::Problem;

pub(crate) trait InputFile {
    fn size(&self) -> u64;
    /// As a file of games, in whichever encoding it has.
    fn pgn(&self) -> LocalBoxFuture<'_, Result<String, Problem>>;
    /// As UTF-8. `None` for a file that has gone, or for a folder.
    fn text(&self) -> LocalBoxFuture<'_, Option<String>>;
}

/// Written a part at a time, so that no one step stalls the page.
pub(crate) trait OutputFile {
    fn push(&self, text: &str);
    fn save(&self, name: &str, format: FileFormat);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFormat {
    Json,
    Pgn,
}

impl FileFormat {
    pub(crate) fn file_name(self, stem: &str) -> String {
        match self {
            Self::Json => format!("{stem}.json"),
            Self::Pgn => format!("{stem}.pgn"),
        }
    }

    pub(crate) fn media_type(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Pgn => "application/x-chess-pgn",
        }
    }
}
