//! Saving, loading and deleting games.

use std::fmt;

pub(crate) use super::rows::Draft;
use super::{Store, drafts, rows};
use crate::{
    app::platform::database::{Access, KeyRange, StoreError, Table, Transaction},
    base::text,
    chess::game::Game,
    training::library::{entry::Entry, id::GameId, record},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LoadError {
    Missing,
    Unreadable,
    Store(StoreError),
}

impl From<StoreError> for LoadError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str(text::store::missing()),
            Self::Unreadable => f.write_str(text::store::unreadable()),
            Self::Store(error) => error.fmt(f),
        }
    }
}

/// What became of a game that was given to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Saved {
    pub(crate) id: GameId,
    pub(crate) is_new: bool,
    pub(crate) replaced: Vec<GameId>,
}

impl Store {
    /// With the id that it has now.
    pub(in crate::app) async fn load(&self, id: GameId) -> Result<(GameId, Entry), LoadError> {
        let work = async |transaction: &dyn Transaction| read(transaction, id).await;
        let found = self.transact(Access::Read, work).await?;
        if found.as_ref().is_err_and(|it| *it == LoadError::Unreadable) {
            self.relist(id).await;
        }
        found
    }

    /// The saved copy of a game.
    pub(in crate::app) async fn find(
        &self,
        game: &Game,
    ) -> Result<Option<(GameId, Entry)>, StoreError> {
        let work = async |transaction: &dyn Transaction| rows::slot(transaction, game).await;
        let slot = self.transact(Access::Read, work).await?;
        Ok(slot.saved.map(|entry| (slot.id, entry)))
    }

    /// Merges each entry with its saved copy, all or none. A new game replaces its drafts of the
    /// given kinds, and a draft that was replaced before does not come back.
    pub(in crate::app) async fn save(
        &self,
        entries: &[Entry],
        replaces: &[Draft],
    ) -> Result<Vec<Saved>, StoreError> {
        let changed = self.announcement();
        let work = async |transaction: &dyn Transaction| {
            let mut saved = Vec::new();
            for entry in entries {
                let one = self.merge(transaction, entry.clone(), replaces).await?;
                changed.add(one.replaced.iter().copied().chain([one.id]));
                saved.push(one);
            }
            Ok(saved)
        };
        let saved = self.transact(Access::Write, work).await?;
        self.host.database().ask_to_persist();
        Ok(saved)
    }

    /// Gives the entry as it is afterwards. A game that has been deleted stays so.
    pub(in crate::app) async fn change(
        &self,
        id: GameId,
        edit: impl Fn(&mut Entry),
    ) -> Result<Entry, LoadError> {
        let changed = self.announcement();
        let work = async |transaction: &dyn Transaction| {
            let mut found = read(transaction, id).await?;
            if let Ok((id, entry)) = &mut found {
                edit(entry);
                changed.add([*id]);
                self.write_rows(transaction, *id, entry).await?;
            }
            Ok(found)
        };
        Ok(self.transact(Access::Write, work).await??.1)
    }

    /// The record as it is stored, readable or not.
    pub(in crate::app) async fn record(&self, id: GameId) -> Result<Option<String>, StoreError> {
        let work = async |transaction: &dyn Transaction| {
            transaction.get(Table::Games, id.to_string()).await
        };
        self.transact(Access::Read, work).await
    }

    /// Gives the record as it was stored, for [`Self::undelete`].
    pub(in crate::app) async fn delete(&self, id: GameId) -> Result<Option<String>, StoreError> {
        let work = async |transaction: &dyn Transaction| {
            let json = transaction.get(Table::Games, id.to_string()).await?;
            let entry = json.as_ref().and_then(|json| record::read(json).ok());
            rows::delete(transaction, id, entry.as_ref().map(|it| &it.game)).await?;
            Ok(json)
        };
        let json = self.transact(Access::Write, work).await?;
        self.announce(&[id]);
        Ok(json)
    }

    /// Under the id that it had. If the game has been saved again meanwhile, the two are merged.
    pub(in crate::app) async fn undelete(&self, id: GameId, json: &str) -> Result<(), StoreError> {
        let work = async |transaction: &dyn Transaction| {
            let is_free = transaction
                .get(Table::Games, id.to_string())
                .await?
                .is_none();
            let entry = match record::read(json) {
                Ok(entry) => entry,
                Err(_) => return keep_unreadable(transaction, json).await,
            };
            if is_free && rows::slot(transaction, &entry.game).await?.saved.is_none() {
                return self.write_rows(transaction, id, &entry).await.map(|()| id);
            }
            Ok(self.merge(transaction, entry, &[]).await?.id)
        };
        let id = self.transact(Access::Write, work).await?;
        self.announce(&[id]);
        Ok(())
    }

    pub(super) async fn merge(
        &self,
        transaction: &dyn Transaction,
        mut given: Entry,
        replaces: &[Draft],
    ) -> Result<Saved, StoreError> {
        let rows::Slot { id, saved } = rows::slot(transaction, &given.game).await?;
        if saved.is_none()
            && !replaces.is_empty()
            && let Some((id, mut successor)) = drafts::successor(transaction, (id, &given)).await?
        {
            successor.replace(given);
            self.write_rows(transaction, id, &successor).await?;
            return Ok(Saved {
                id,
                is_new: false,
                replaced: Vec::new(),
            });
        }
        let (is_new, mut replaced) = (saved.is_none(), Vec::new());
        match saved {
            None => {
                replaced = drafts::absorb(transaction, (id, &mut given), replaces).await?;
                self.write_rows(transaction, id, &given).await?;
            }
            Some(mut saved) => {
                given.merge(saved.clone());
                // Giving the same text again is no edit.
                saved.edited = given.edited;
                if given != saved {
                    self.write_rows(transaction, id, &given).await?;
                }
            }
        }
        Ok(Saved {
            id,
            is_new,
            replaced,
        })
    }

    /// Without its summary, a record is read again for the list, which then shows it as it is.
    async fn relist(&self, id: GameId) {
        let work = async |transaction: &dyn Transaction| {
            transaction.delete(Table::Summaries, id.to_string()).await
        };
        if self.transact(Access::Write, work).await.is_ok() {
            self.announce(&[id]);
        }
    }
}

/// The outer error ends the transaction, and the inner one does not.
async fn read(
    transaction: &dyn Transaction,
    id: GameId,
) -> Result<Result<(GameId, Entry), LoadError>, StoreError> {
    let found = drafts::follow(transaction, id).await?;
    Ok(found.ok_or(LoadError::Missing).and_then(|(id, json)| {
        let entry = record::read(&json).map_err(|_| LoadError::Unreadable)?;
        Ok((id, entry))
    }))
}

/// Stores a record that cannot be read, byte for byte, under an id of its own.
pub(super) async fn keep_unreadable(
    transaction: &dyn Transaction,
    json: &str,
) -> Result<GameId, StoreError> {
    let game = record::read(json).err().and_then(|it| it.id);
    for id in GameId::candidates_for_text(json, game) {
        let keys = KeyRange::only(&id.to_string());
        let known = transaction.rows(Table::Games, keys, 1).await?;
        if known.iter().all(|(_, known)| known == json) {
            let (key, json) = (id.to_string(), json.to_owned());
            return transaction.put(Table::Games, key, json).await.map(|()| id);
        }
    }
    Err(StoreError::Full)
}
