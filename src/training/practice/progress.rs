//! How a go at an exercise has gone so far.

use serde::{Deserialize, Serialize};

use crate::training::exercise::Grade;

/// Part of the practice bookmark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) had_hint: bool,
    /// The first one, after any moves that were found, in English letters: `3…a6`.
    pub(crate) wrong_try: Option<String>,
    pub(crate) end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum End {
    Solved,
    Shown,
}

impl Progress {
    /// It is settled at the first wrong try, so that leaving then does not undo it.
    pub(crate) fn grade(&self) -> Option<Grade> {
        if self.wrong_try.is_some() {
            return Some(Grade::Failed);
        }
        Some(match self.end? {
            End::Solved if self.had_hint => Grade::Hinted,
            End::Solved => Grade::Solved,
            End::Shown => Grade::Failed,
        })
    }
}
