//! The whole library as a file, and back.

use std::fmt;

use js_sys::Array;
use web_sys::{Blob, BlobPropertyBag, File};

use super::{
    GAMES, StoreError, changes, device,
    games::{self, Prefer},
    idb::Transaction,
    reading, settings, writing,
};
use crate::{
    browser::{files, pace::Pace},
    review::share,
    training::library::{
        backup::{self, Backup, BackupError, Reader, Writer},
        record,
    },
};

/// Games in one slice of work. Writing PGN means reviewing each.
const BACKUP_PAGE: u32 = 100;
const PGN_PAGE: u32 = 10;

/// One transaction, so the file shows one moment even while another tab writes.
pub(crate) async fn whole(progress: impl Fn(usize)) -> Result<Blob, StoreError> {
    let transaction = reading().await?;
    let mut writer = Writer::new(settings::read(&transaction).await?);
    let written = |records: Vec<String>| {
        records.iter().for_each(|record| writer.add(record));
        writer.take()
    };
    let parts = each_page(&transaction, BACKUP_PAGE, progress, written).await?;
    parts.push(&writer.finish().into());
    join(&parts, "application/json")
}

/// Every game, with its scores and reasons.
pub(crate) async fn pgn(progress: impl Fn(usize)) -> Result<Blob, StoreError> {
    let written = |records: Vec<String>| {
        let games = records.iter().filter_map(|json| record::read(json));
        games
            .map(|it| share::pgn::write(&it.game, &it.analysis, &it.review()))
            .collect()
    };
    let parts = each_page(&reading().await?, PGN_PAGE, progress, written).await?;
    join(&parts, "application/x-chess-pgn")
}

async fn each_page(
    transaction: &Transaction,
    size: u32,
    progress: impl Fn(usize),
    mut written: impl FnMut(Vec<String>) -> String,
) -> Result<Array, StoreError> {
    let (table, parts) = (transaction.table(GAMES)?, Array::new());
    let (mut after, mut count) = (None::<String>, 0);
    loop {
        let mut page = table.page(after.as_deref(), size).await?;
        count += page.len();
        let text = written(
            page.iter()
                .filter_map(|(_, json)| json.as_string())
                .collect(),
        );
        // A blob can leave the page's memory, which a string cannot.
        parts.push(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?.into());
        progress(count);
        after = page.pop().map(|(key, _)| key);
        if after.is_none() {
            return Ok(parts);
        }
    }
}

fn join(parts: &Array, media_type: &str) -> Result<Blob, StoreError> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Ok(Blob::new_with_blob_sequence_and_options(parts, &options)?)
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum RestoreError {
    Unreadable,
    Refused(BackupError),
    Store(StoreError),
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => f.write_str("That file could not be read."),
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Store(error) => error.fmt(f),
        }?;
        f.write_str(" Nothing was changed.")
    }
}

impl From<StoreError> for RestoreError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

pub(crate) struct Restored {
    pub(crate) games: usize,
    pub(crate) new: usize,
}

/// Merges the file in, all or nothing. `progress` is given the share that is done.
pub(crate) async fn restore(file: &File, progress: impl Fn(f64)) -> Result<Restored, RestoreError> {
    let backup = check(file).await?;
    let transaction = writing().await?;
    let mut merged = settings::read(&transaction).await?;
    merged.merge(backup.settings.clone());
    settings::write(&transaction, &merged)?;
    let (games, mut ids, mut new) = (backup.records().len(), Vec::new(), 0);
    // Each game waits on the database, and the page draws meanwhile.
    for json in backup.records() {
        let entry = record::read(json).ok_or(RestoreError::Refused(BackupError::Damaged))?;
        ids.push(entry.id());
        let is_new = games::merge(&transaction, entry, Prefer::Saved).await;
        new += usize::from(is_new.map_err(|error| transaction.cause(error))?);
        progress(ids.len() as f64 / games as f64);
    }
    transaction.commit().await?;
    changes::announce(&ids);
    device::ask_to_persist();
    Ok(Restored { games, new })
}

async fn check(file: &File) -> Result<Backup, RestoreError> {
    if file.size() as u64 > backup::MAX_BYTES {
        return Err(RestoreError::Refused(BackupError::TooLarge));
    }
    let bytes = files::bytes(file).await.ok_or(RestoreError::Unreadable)?;
    let mut reader = Reader::new(bytes).map_err(RestoreError::Refused)?;
    let mut pace = Pace::new();
    while reader.step() {
        if pace.needs_rest() {
            pace.rest().await;
        }
    }
    reader.finish().map_err(RestoreError::Refused)
}
