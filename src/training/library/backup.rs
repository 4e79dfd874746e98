//! The backup file: one JSON object, with a checksum over its settings and records.

use std::{borrow::Cow, fmt};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{checksum::Checksum, settings::Settings};
use crate::base::text;

const FORMAT: &str = "blunderscope-backup";
/// Earlier versions have the same frame, around their own records.
const VERSION: u64 = 4;

/// The whole file must fit in the page's memory.
pub(crate) const MAX_BYTES: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    Unreadable,
    Foreign,
    Newer,
    Damaged,
    TooLarge,
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => text::backup::unreadable(),
            Self::Foreign => text::backup::foreign(),
            Self::Newer => text::backup::newer(),
            Self::Damaged => text::backup::damaged(),
            Self::TooLarge => text::backup::too_large(),
        })
    }
}

/// By the start of a text.
pub(crate) fn is_backup(text: &str) -> bool {
    let head = text[..text.floor_char_boundary(256)].trim_start_matches('\u{feff}');
    head.trim_start().starts_with('{') && head.contains(&format!("\"{FORMAT}\""))
}

/// Gives the file's text in parts, so that a page stays alive.
pub(crate) struct BackupWriter {
    text: String,
    checksum: Checksum,
    is_empty: bool,
}

impl BackupWriter {
    pub(crate) fn new(mut settings: Settings) -> Self {
        settings.queue = None;
        let settings = settings.write();
        let mut checksum = Checksum::default();
        checksum.add(&settings);
        let text =
            format!(r#"{{"format":"{FORMAT}","version":{VERSION},"settings":{settings},"games":["#);
        Self {
            text,
            checksum,
            is_empty: true,
        }
    }

    /// A record that is no JSON object goes in as a string, so that it cannot spoil the file.
    pub(crate) fn add(&mut self, record: &str) {
        let is_object = serde_json::from_str::<&RawValue>(record)
            .is_ok_and(|value| value.get() == record && record.starts_with('{'));
        let record = match is_object {
            true => Cow::from(record),
            false => serde_json::to_string(record).unwrap_or_default().into(),
        };
        self.text.push_str(if self.is_empty { "\n" } else { ",\n" });
        self.text.push_str(&record);
        self.checksum.add(&record);
        self.is_empty = false;
    }

    /// What was written since the last call.
    pub(crate) fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub(crate) fn finish(self) -> String {
        let (text, checksum) = (self.text, self.checksum.value());
        format!("{text}\n],\"checksum\":\"{checksum:016x}\"}}\n")
    }
}

/// A file that is whole. Each record has still to be read as a game.
#[derive(Deserialize)]
pub(crate) struct Backup<'a> {
    format: &'a str,
    version: u64,
    #[serde(borrow)]
    settings: &'a RawValue,
    games: Vec<&'a RawValue>,
    checksum: &'a str,
}

impl<'a> Backup<'a> {
    pub(crate) fn read(text: &'a str) -> Result<Self, BackupError> {
        let backup = serde_json::from_str::<Self>(text).ok();
        let is_known = |it: &Self| it.format == FORMAT && (1..=VERSION).contains(&it.version);
        let backup = backup.filter(is_known).ok_or_else(|| refusal(text))?;
        let mut checksum = Checksum::default();
        for part in [&backup.settings].into_iter().chain(&backup.games) {
            checksum.add(part.get());
        }
        let is_whole = backup.checksum == format!("{:016x}", checksum.value());
        is_whole.then_some(backup).ok_or(BackupError::Damaged)
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings::read(self.settings.get())
    }

    pub(crate) fn records(&self) -> impl ExactSizeIterator<Item = Cow<'a, str>> {
        self.games.iter().map(|record| {
            let wrapped = serde_json::from_str::<String>(record.get());
            wrapped.map_or(record.get().into(), Cow::from)
        })
    }
}

fn refusal(text: &str) -> BackupError {
    #[derive(Deserialize)]
    struct Head {
        format: String,
        version: u64,
    }
    let start: String = text.chars().take(200).collect();
    match serde_json::from_str::<Head>(text) {
        Ok(head) if head.format == FORMAT && head.version > VERSION => BackupError::Newer,
        _ if start.contains(FORMAT) => BackupError::Damaged,
        _ => BackupError::Foreign,
    }
}
