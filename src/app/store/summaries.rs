//! The cache of summaries. Each bears the release that made it, and any other makes it anew.

use super::{Announcement, Store, rows};
use crate::{
    app::platform::database::{Access, KeyRange, StoreError, SummaryRow, Table, Transaction},
    training::library::{
        id::GameId,
        record::{self, Unreadable},
        summary::Summary,
    },
};

/// A summary in a shape that this release reads.
pub(crate) struct Cached {
    pub(crate) summary: Summary,
    pub(crate) is_stale: bool,
}

/// What the record itself says.
#[expect(clippy::large_enum_variant, reason = "nearly all are games")]
pub(crate) enum Listing {
    Game(Summary),
    Unreadable(Unreadable),
    Gone,
}

impl Store {
    /// Of every record, whether or not it has a summary.
    pub(in crate::app) async fn ids(&self) -> Result<Vec<GameId>, StoreError> {
        let work = async |transaction: &dyn Transaction| transaction.keys(Table::Games).await;
        let keys = self.transact(Access::Read, work).await?;
        Ok(keys.iter().filter_map(|key| GameId::read(key)).collect())
    }

    /// Through the index, so that it takes as long in a large library as in a small one.
    pub(in crate::app) async fn newest(&self, limit: u32) -> Result<Vec<Cached>, StoreError> {
        self.cached(&[None], limit).await
    }

    /// Those that the games from `first` to `last` have.
    pub(in crate::app) async fn summaries_between(
        &self,
        first: GameId,
        last: GameId,
    ) -> Result<Vec<Cached>, StoreError> {
        let (first, last) = (first.to_string(), last.to_string());
        self.cached(&[Some(KeyRange { first, last })], u32::MAX)
            .await
    }

    pub(in crate::app) async fn summaries(
        &self,
        ids: &[GameId],
    ) -> Result<Vec<Cached>, StoreError> {
        let only = |id: &GameId| Some(KeyRange::only(&id.to_string()));
        self.cached(&ids.iter().map(only).collect::<Vec<_>>(), 1)
            .await
    }

    async fn cached(
        &self,
        ranges: &[Option<KeyRange>],
        limit: u32,
    ) -> Result<Vec<Cached>, StoreError> {
        let read = |(key, row): (String, SummaryRow)| {
            let summary: Summary = serde_json::from_str(&row.summary).ok()?;
            let is_stale = row.release != self.host.release();
            (GameId::read(&key)? == summary.id).then_some(Cached { summary, is_stale })
        };
        let work = async |transaction: &dyn Transaction| {
            let mut found = Vec::new();
            for keys in ranges {
                let rows = transaction.summaries(keys.clone(), limit).await?;
                found.extend(rows.into_iter().filter_map(read));
            }
            Ok(found)
        };
        self.transact(Access::Read, work).await
    }

    /// Reads the records again: each is stored in the present version, and its summary and lookup
    /// entries are made anew. This is how a database is migrated, a few games at a time; what is
    /// cut off is still stale at the next visit. Other tabs are told only of a game that moves,
    /// since they may run the release that wrote the old summaries.
    pub(in crate::app) async fn refresh(&self, ids: &[GameId]) -> Result<Vec<Listing>, StoreError> {
        match self.list(ids, Access::Write).await {
            // On a full disk they can still be shown.
            Err(_) => self.list(ids, Access::Read).await,
            listed => listed,
        }
    }

    async fn list(&self, ids: &[GameId], access: Access) -> Result<Vec<Listing>, StoreError> {
        let changed = self.announcement();
        let work = async |transaction: &dyn Transaction| {
            let mut listed = Vec::new();
            for &id in ids {
                listed.push(self.listing(transaction, id, access, &changed).await?);
            }
            Ok(listed)
        };
        self.transact(access, work).await
    }

    async fn listing(
        &self,
        transaction: &dyn Transaction,
        id: GameId,
        access: Access,
        changed: &Announcement<'_>,
    ) -> Result<Listing, StoreError> {
        let Some(json) = transaction.get(Table::Games, id.to_string()).await? else {
            return Ok(Listing::Gone);
        };
        Ok(match (record::read(&json), access) {
            (Ok(entry), Access::Read) => Listing::Game(rows::summary_of(id, &entry)),
            (Ok(entry), Access::Write) if !id.fits(&entry.game) => {
                changed.add([id]);
                changed.add(self.relocate(transaction, id, &entry).await?);
                Listing::Gone
            }
            (Ok(entry), Access::Write) => {
                if record::is_outdated(&json) {
                    let migrated = record::write(&entry);
                    transaction
                        .put(Table::Games, id.to_string(), migrated)
                        .await?;
                }
                Listing::Game(self.write_derived(transaction, id, &entry).await?)
            }
            (Err(unreadable), _) => {
                if access == Access::Write {
                    transaction.delete(Table::Summaries, id.to_string()).await?;
                }
                Listing::Unreadable(unreadable)
            }
        })
    }
}
