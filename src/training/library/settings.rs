//! What the library keeps besides its games. `docs/library.md` describes the fields.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{fields::Fields, players::Players};
use crate::base::preferences::Preferences;

const PREFERENCES: &str = "preferences_v1";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) players: Players,
    /// The homework that was set here, by its id.
    pub(crate) homework: BTreeMap<String, SavedHomework>,
    /// From `lichess/name` or `chesscom/name` to the time of the newest game of a finished import.
    pub(crate) imports: BTreeMap<String, i64>,
    /// Set while "Review all" has work to do. A backup leaves it out.
    pub(crate) queue: Option<QueueTerms>,
    /// The device's own, which only a backup holds.
    pub(crate) preferences: Preferences,
    /// Earlier settings that could not be read in full, each as it was stored.
    pub(crate) unreadable: BTreeSet<String>,
    unknown: Fields,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedHomework {
    pub(crate) made: i64,
    /// The fragment of its link.
    pub(crate) link: String,
    /// For each exercise, the id of its game and its ply: `675a875db18e44db/6`.
    pub(crate) sources: Vec<String>,
}

/// The queue is every game that has no finished review, so only its terms need keeping.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct QueueTerms {
    pub(crate) effort: String,
    /// How many were waiting at the start.
    pub(crate) games: usize,
}

impl Settings {
    /// Takes every field that it can. If one is damaged, the whole text is kept too.
    pub(crate) fn read(json: &str) -> Self {
        fn take<T: DeserializeOwned + Default>(from: &mut Fields, name: &str, ok: &mut bool) -> T {
            let (is_there, value) = (from.has(name), from.take(name));
            *ok &= value.is_some() || !is_there;
            value.unwrap_or_default()
        }
        let fields = Fields::read(json);
        let mut is_whole = fields.is_some();
        let mut fields = fields.unwrap_or_default();
        let mut settings = Self {
            players: Players {
                owner: take(&mut fields, "names", &mut is_whole),
                pupils: take(&mut fields, "pupils", &mut is_whole),
                strangers: take(&mut fields, "strangers", &mut is_whole),
            },
            homework: take(&mut fields, "homework", &mut is_whole),
            imports: take(&mut fields, "imports", &mut is_whole),
            queue: take(&mut fields, "queue", &mut is_whole),
            preferences: Preferences::read(&take::<String>(
                &mut fields,
                PREFERENCES,
                &mut is_whole,
            )),
            unreadable: take(&mut fields, "unreadable", &mut is_whole),
            unknown: fields,
        };
        if !is_whole {
            settings.unreadable.insert(json.to_owned());
        }
        settings
    }

    pub(crate) fn write(&self) -> String {
        let mut fields = self.unknown.clone();
        fields.set("names", &self.players.owner);
        if !self.players.pupils.is_empty() {
            fields.set("pupils", &self.players.pupils);
        }
        if !self.players.strangers.is_empty() {
            fields.set("strangers", &self.players.strangers);
        }
        if !self.homework.is_empty() {
            fields.set("homework", &self.homework);
        }
        fields.set("imports", &self.imports);
        if let Some(queue) = &self.queue {
            fields.set("queue", queue);
        }
        if self.preferences != Preferences::default() {
            fields.set(PREFERENCES, &self.preferences.write());
        }
        if !self.unreadable.is_empty() {
            fields.set("unreadable", &self.unreadable);
        }
        fields.write()
    }

    pub(crate) fn note_import(&mut self, account: String, newest: i64) {
        let known = self.imports.entry(account).or_insert(newest);
        *known = newest.max(*known);
    }

    /// Of two records of one set, the same one stands in either order.
    pub(crate) fn add_homework(&mut self, id: String, saved: SavedHomework) {
        let known = self.homework.entry(id).or_insert_with(|| saved.clone());
        *known = saved.min(known.clone());
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.players.merge(other.players);
        for (id, saved) in other.homework {
            self.add_homework(id, saved);
        }
        for (account, newest) in other.imports {
            self.note_import(account, newest);
        }
        self.unreadable.extend(other.unreadable);
        self.unknown.merge(other.unknown);
    }
}
