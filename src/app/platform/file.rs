//! Files that the user gives, and files that the user gets.

use futures::{FutureExt, future::LocalBoxFuture};

use crate::chess::game::problem::Problem;

pub(crate) const HEAD_BYTES: usize = 256;

/// With its name in an archive, or else an empty one.
pub(crate) type NamedText = (String, Result<String, Problem>);

pub(crate) trait InputFile {
    fn name(&self) -> String;
    fn size(&self) -> u64;
    /// Its first [`HEAD_BYTES`], as UTF-8.
    fn head(&self) -> LocalBoxFuture<'_, Option<String>>;
    /// As a file of games in whichever encoding it has, or as an archive of such files.
    fn texts(&self) -> LocalBoxFuture<'_, Result<Vec<NamedText>, Problem>>;
    /// As UTF-8. `None` for a file that has gone, or for a folder.
    fn text(&self) -> LocalBoxFuture<'_, Option<String>>;
}

/// Text that was pasted, or that came out of an archive.
pub(crate) struct TextFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl InputFile for TextFile {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn size(&self) -> u64 {
        self.text.len() as u64
    }

    fn head(&self) -> LocalBoxFuture<'_, Option<String>> {
        async { Some(self.text.chars().take(HEAD_BYTES).collect()) }.boxed_local()
    }

    fn texts(&self) -> LocalBoxFuture<'_, Result<Vec<NamedText>, Problem>> {
        async { Ok(vec![(String::new(), Ok(self.text.clone()))]) }.boxed_local()
    }

    fn text(&self) -> LocalBoxFuture<'_, Option<String>> {
        async { Some(self.text.clone()) }.boxed_local()
    }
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
