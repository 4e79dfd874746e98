//! What the library keeps besides its games. The fields are part of the stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::names::Names;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) names: Names,
    /// From `lichess/name` or `chesscom/name` to the time of the newest game of a finished import.
    pub(crate) imports: BTreeMap<String, i64>,
    /// Set while "Review all" has work to do. A backup leaves it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) queue: Option<Queue>,
}

/// The queue is every game that has no finished review, so only its terms need keeping.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Queue {
    pub(crate) effort: String,
    /// How many were waiting at the start.
    pub(crate) games: usize,
}

impl Settings {
    pub(crate) fn note_import(&mut self, account: String, newest: i64) {
        let known = self.imports.entry(account).or_insert(newest);
        *known = newest.max(*known);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for name in other.names.all() {
            self.names.add(name);
        }
        for (account, newest) in other.imports {
            self.note_import(account, newest);
        }
    }
}
