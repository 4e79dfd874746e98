//! The whole library as a file, and back. Each is one transaction, so that a file shows one moment
//! even while another tab writes, and a restore is all or nothing.

use std::collections::BTreeSet;

use super::{Store, games, settings};
use crate::{
    app::platform::{
        database::{Access, KeyRange, StoreError, Table, Transaction},
        file::OutputFile,
    },
    review::share::pgn,
    training::library::{
        backup::{Backup, BackupWriter},
        record::{self, Unreadable},
    },
};

/// Games in one slice of work. Writing PGN means reviewing each.
const BACKUP_PAGE: u32 = 100;
const PGN_PAGE: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    pub(crate) games: usize,
    pub(crate) new: usize,
    /// Kept as they are, and not counted among the games.
    pub(crate) unreadable: Vec<Unreadable>,
}

impl Store {
    /// Every record as it is stored. `progress` is given the number written.
    pub(in crate::app) async fn back_up(
        &self,
        progress: impl Fn(usize),
    ) -> Result<Box<dyn OutputFile>, StoreError> {
        let work = async |transaction: &dyn Transaction| {
            let file = self.host.new_file();
            let mut settings = settings::read(transaction).await?;
            settings.preferences = self.host.preferences();
            let mut writer = BackupWriter::new(settings);
            let write = |records: &[String]| {
                records.iter().for_each(|record| writer.add(record));
                file.push(&writer.take());
            };
            each_page(transaction, BACKUP_PAGE, &progress, write).await?;
            file.push(&writer.finish());
            Ok(file)
        };
        self.transact(Access::Read, work).await
    }

    /// Every game with its scores and reasons, and the records that cannot be read. Of those, the
    /// file has the game's text as it was given, where there is one.
    pub(in crate::app) async fn export_pgn(
        &self,
        progress: impl Fn(usize),
    ) -> Result<(Box<dyn OutputFile>, Vec<Unreadable>), StoreError> {
        let work = async |transaction: &dyn Transaction| {
            let (file, mut unreadable) = (self.host.new_file(), Vec::new());
            let mut written = |json: &String| match record::read(json) {
                Ok(it) => Some(pgn::write(&it.game, &it.analysis, &it.review())),
                Err(record) => {
                    unreadable.push(record.clone());
                    Some(record.pgn? + "\n\n")
                }
            };
            let write = |records: &[String]| {
                file.push(&records.iter().filter_map(&mut written).collect::<String>());
            };
            each_page(transaction, PGN_PAGE, &progress, write).await?;
            Ok((file, unreadable))
        };
        self.transact(Access::Read, work).await
    }

    /// Merges the file in. `progress` is given the share that is done.
    pub(in crate::app) async fn restore(
        &self,
        backup: &Backup<'_>,
        progress: impl Fn(f64),
    ) -> Result<Restored, StoreError> {
        let work = async |transaction: &dyn Transaction| {
            settings::change(transaction, &|it| it.merge(backup.settings())).await?;
            let (mut restored, mut ids) = (Restored::default(), Vec::new());
            let (count, mut unreadable) = (backup.records().len(), BTreeSet::new());
            // Each game waits on the database, and the page draws meanwhile.
            for (done, json) in (1..).zip(backup.records()) {
                match record::read(&json) {
                    Ok(entry) => {
                        let saved = self.merge(transaction, entry, &[]).await?;
                        restored.games += 1;
                        restored.new += usize::from(saved.is_new);
                        ids.push(saved.id);
                        ids.extend(saved.replaced);
                    }
                    Err(record) => {
                        restored.unreadable.push(record);
                        unreadable.insert(json.into_owned());
                    }
                }
                progress(f64::from(done) / count as f64);
            }
            if !unreadable.is_empty() {
                // Only its text can tell whether the library has such a record already.
                let known = |records: &[String]| unreadable.retain(|it| !records.contains(it));
                each_page(transaction, BACKUP_PAGE, &|_| {}, known).await?;
            }
            for json in &unreadable {
                ids.push(games::keep_unreadable(transaction, json).await?);
            }
            Ok((restored, ids))
        };
        let (restored, ids) = self.transact(Access::Write, work).await?;
        self.announce(&ids);
        let mut preferences = self.host.preferences();
        preferences.merge(&backup.settings().preferences);
        self.host.keep_preferences(&preferences);
        self.host.database().ask_to_persist();
        Ok(restored)
    }
}

async fn each_page(
    transaction: &dyn Transaction,
    size: u32,
    progress: &dyn Fn(usize),
    mut take: impl FnMut(&[String]),
) -> Result<(), StoreError> {
    let (mut last, mut count) = (None::<String>, 0);
    loop {
        let keys = KeyRange::after(last.as_deref());
        let page = transaction.rows(Table::Games, keys, size).await?;
        let (mut keys, records): (Vec<_>, Vec<_>) = page.into_iter().unzip();
        last = keys.pop();
        if last.is_none() {
            return Ok(());
        }
        take(&records);
        count += records.len();
        progress(count);
    }
}
