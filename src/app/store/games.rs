//! Saving, loading and deleting games.

use std::{collections::BTreeSet, fmt};

pub(crate) use super::rows::Draft;
use super::{
    Store,
    copies::{self, Joined},
    drafts, rows,
};
use crate::{
    app::platform::database::{Access, KeyRange, StoreError, Table, Transaction},
    base::text,
    chess::game::Game,
    training::library::{edits::Edits, entry::Entry, id::GameId, record},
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

    /// The saved copy of a game. If it has been edited, its tags and main line may be others.
    pub(in crate::app) async fn find(
        &self,
        game: &Game,
    ) -> Result<Option<(GameId, Entry)>, StoreError> {
        let work = async |transaction: &dyn Transaction| {
            copies::search(transaction, (game, &Edits::default()), &[]).await
        };
        Ok(self.transact(Access::Read, work).await?.1)
    }

    /// Every id that an edited game has or has had, with no suffix.
    pub(in crate::app) async fn edited_ids(&self) -> Result<BTreeSet<GameId>, StoreError> {
        let work = async |transaction: &dyn Transaction| {
            let range = KeyRange::starting_with(rows::FORMER);
            transaction.rows(Table::Lookup, range, u32::MAX).await
        };
        let rows = self.transact(Access::Read, work).await?;
        let ids = rows.iter().flat_map(|(key, _)| key.split('/').skip(1));
        Ok(ids
            .filter_map(|id| GameId::read(id.split('-').next()?))
            .collect())
    }

    /// Merges an edited game with the record that it was `stored_as`, and with every other copy.
    /// Gives it as it is stored now, perhaps under another id.
    pub(in crate::app) async fn save_edited(
        &self,
        stored_as: Option<GameId>,
        mut entry: Entry,
    ) -> Result<(GameId, Entry), StoreError> {
        entry.game = entry.game.with_source().ok_or(StoreError::Failed)?;
        let changed = self.announcement();
        let work = async |transaction: &dyn Transaction| {
            let known = match stored_as {
                Some(id) => read(transaction, id).await?.ok(),
                None => None,
            };
            let known = known.filter(|it| it.1.game.start_fen() == entry.game.start_fen());
            let joined = Joined::of(transaction, entry.clone(), known).await?;
            changed.add(joined.replaced().into_iter().chain([joined.id]));
            changed.add(stored_as);
            self.write_joined(transaction, &joined).await?;
            Ok((joined.id, joined.entry))
        };
        let saved = self.transact(Access::Write, work).await?;
        self.host.database().ask_to_persist();
        Ok(saved)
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
                if id.fits(&entry.game) {
                    self.write_rows(transaction, *id, entry).await?;
                } else {
                    changed.add(self.relocate(transaction, *id, entry).await?);
                }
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
            rows::delete(transaction, id, entry.as_ref()).await?;
            Ok(json)
        };
        let json = self.transact(Access::Write, work).await?;
        self.announce(&[id]);
        Ok(json)
    }

    /// Under the id that it had. If the game has been saved again meanwhile, the two are merged.
    pub(in crate::app) async fn undelete(&self, id: GameId, json: &str) -> Result<(), StoreError> {
        let work = async |transaction: &dyn Transaction| {
            let Ok(entry) = record::read(json) else {
                return Ok(vec![keep_unreadable(transaction, json).await?]);
            };
            let taken = transaction.get(Table::Games, id.to_string()).await?;
            let mut joined = Joined::of(transaction, entry, None).await?;
            if taken.is_none() && joined.copies.is_empty() && id.fits(&joined.entry.game) {
                joined.id = id;
            }
            self.write_joined(transaction, &joined).await?;
            Ok([joined.replaced(), vec![joined.id]].concat())
        };
        let ids = self.transact(Access::Write, work).await?;
        self.announce(&ids);
        Ok(())
    }

    pub(super) async fn merge(
        &self,
        transaction: &dyn Transaction,
        given: Entry,
        replaces: &[Draft],
    ) -> Result<Saved, StoreError> {
        let mut joined = Joined::of(transaction, given, None).await?;
        let mut saved = Saved {
            id: joined.id,
            is_new: joined.copies.is_empty(),
            replaced: joined.replaced(),
        };
        let (id, entry) = (joined.id, &mut joined.entry);
        match &mut joined.copies[..] {
            [] if !replaces.is_empty() => {
                if let Some((id, mut successor)) =
                    drafts::successor(transaction, (id, entry)).await?
                {
                    successor.replace(joined.entry);
                    self.write_rows(transaction, id, &successor).await?;
                    (saved.id, saved.is_new) = (id, false);
                    return Ok(saved);
                }
                saved.replaced = drafts::absorb(transaction, (id, entry), replaces).await?;
            }
            [(stored_as, copy)] if *stored_as == id => {
                // Giving the same text again is no edit. A backup's time is that of an earlier one.
                if !replaces.is_empty() {
                    copy.edited = entry.edited;
                }
                if copy == entry {
                    return Ok(saved);
                }
            }
            _ => {}
        }
        self.write_joined(transaction, &joined).await?;
        Ok(saved)
    }

    /// Moves a game that no longer fits its id, as one that is read further than it once was.
    /// Gives the other ids that change.
    pub(super) async fn relocate(
        &self,
        transaction: &dyn Transaction,
        id: GameId,
        entry: &Entry,
    ) -> Result<Vec<GameId>, StoreError> {
        let joined = Joined::of(transaction, entry.clone(), Some((id, entry.clone()))).await?;
        self.write_joined(transaction, &joined).await?;
        let ids = joined.replaced().into_iter().chain([joined.id]);
        Ok(ids.filter(|&it| it != id).collect())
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
