//! The backup file: one JSON object, written and read a game at a time so that a page stays alive.

use std::{fmt, ops::Range};

use serde::de::{DeserializeOwned, IgnoredAny};

use super::{checksum::Checksum, settings::Settings};

const FORMAT: &str = "blunderscope-backup";
const VERSION: u64 = 1;

/// The whole file must fit in the page's memory.
pub(crate) const MAX_BYTES: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    Foreign,
    Newer,
    Damaged,
    TooLarge,
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Foreign => "This file is not a Blunderscope backup.",
            Self::Newer => {
                "This backup was made by a newer Blunderscope. Update the app, then try again."
            }
            Self::Damaged => "This backup is damaged or incomplete.",
            Self::TooLarge => "This file is larger than the 1 GB that a backup may be.",
        })
    }
}

/// Gives the file's text in pieces.
pub(crate) struct Writer {
    text: String,
    checksum: Checksum,
    is_empty: bool,
}

impl Writer {
    pub(crate) fn new(mut settings: Settings) -> Self {
        settings.queue = None;
        let settings = serde_json::to_string(&settings).unwrap_or_default();
        let mut checksum = Checksum::EMPTY;
        checksum.add(settings.as_bytes());
        let text =
            format!(r#"{{"format":"{FORMAT}","version":{VERSION},"settings":{settings},"games":["#);
        Self {
            text,
            checksum,
            is_empty: true,
        }
    }

    pub(crate) fn add(&mut self, record: &str) {
        self.text.push_str(if self.is_empty { "\n" } else { ",\n" });
        self.text.push_str(record);
        self.checksum.add(record.as_bytes());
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

/// Checks a file's shape and its checksum. The order of the fields is part of the format.
pub(crate) struct Reader {
    text: Text,
    settings: Settings,
    checksum: Checksum,
    records: Vec<Range<usize>>,
}

/// A file that is whole. Each record has still to be read as a game.
pub(crate) struct Backup {
    pub(crate) settings: Settings,
    text: String,
    records: Vec<Range<usize>>,
}

impl Backup {
    pub(crate) fn records(&self) -> impl ExactSizeIterator<Item = &str> {
        self.records.iter().map(|span| &self.text[span.clone()])
    }
}

impl Reader {
    pub(crate) fn new(bytes: Vec<u8>) -> Result<Self, BackupError> {
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).into_owned();
        let mut head = Text::new(head);
        if head.field::<String>('{', "format").as_deref() != Some(FORMAT) {
            return Err(BackupError::Foreign);
        }
        match head.field(',', "version") {
            Some(VERSION) => Self::after_head(bytes, head.at).ok_or(BackupError::Damaged),
            Some(later) if later > VERSION => Err(BackupError::Newer),
            _ => Err(BackupError::Damaged),
        }
    }

    fn after_head(bytes: Vec<u8>, at: usize) -> Option<Self> {
        let whole = String::from_utf8(bytes).ok()?;
        let mut text = Text { whole, at };
        text.key(',', "settings")?;
        let (settings, span) = text.value()?;
        let mut checksum = Checksum::EMPTY;
        checksum.add(text.whole[span].as_bytes());
        text.key(',', "games")?;
        text.sign('[')?;
        let records = Vec::new();
        Some(Self {
            text,
            settings,
            checksum,
            records,
        })
    }

    /// Passes over one game. `false` where no other follows.
    pub(crate) fn step(&mut self) -> bool {
        let start = self.text.at;
        let is_parted = self.records.is_empty() || self.text.sign(',').is_some();
        let Some((IgnoredAny, span)) = is_parted.then(|| self.text.value()).flatten() else {
            self.text.at = start;
            return false;
        };
        self.checksum.add(self.text.whole[span.clone()].as_bytes());
        self.records.push(span);
        true
    }

    pub(crate) fn finish(mut self) -> Result<Backup, BackupError> {
        while self.step() {}
        let text = &mut self.text;
        let written = text
            .sign(']')
            .and_then(|()| text.field::<String>(',', "checksum"));
        let is_whole = written == Some(format!("{:016x}", self.checksum.value()))
            && text.sign('}').is_some()
            && text.rest().trim_ascii().is_empty();
        let backup = Backup {
            settings: self.settings,
            text: self.text.whole,
            records: self.records,
        };
        is_whole.then_some(backup).ok_or(BackupError::Damaged)
    }
}

/// JSON, and how far it has been read.
struct Text {
    whole: String,
    at: usize,
}

impl Text {
    fn new(whole: String) -> Self {
        let at = whole.len() - whole.trim_start_matches('\u{feff}').len();
        Self { whole, at }
    }

    fn rest(&self) -> &str {
        self.whole.get(self.at..).unwrap_or_default()
    }

    fn sign(&mut self, sign: char) -> Option<()> {
        self.at = self.whole.len() - self.rest().trim_ascii_start().strip_prefix(sign)?.len();
        Some(())
    }

    fn value<T: DeserializeOwned>(&mut self) -> Option<(T, Range<usize>)> {
        let mut values = serde_json::Deserializer::from_str(self.rest()).into_iter();
        let value = values.next()?.ok()?;
        let span = self.at..self.at + values.byte_offset();
        self.at = span.end;
        Some((value, span))
    }

    fn key(&mut self, after: char, name: &str) -> Option<()> {
        self.sign(after)?;
        self.value::<String>().filter(|(key, _)| key == name)?;
        self.sign(':')
    }

    fn field<T: DeserializeOwned>(&mut self, after: char, name: &str) -> Option<T> {
        self.key(after, name)?;
        self.value().map(|(value, _)| value)
    }
}
