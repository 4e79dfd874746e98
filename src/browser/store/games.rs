//! Saving, loading and deleting games.

use super::{
    GAMES, SUMMARIES, StoreError, changes, device, idb::Transaction, reading, summaries, writing,
};
use crate::training::library::{entry::Entry, id::GameId, record};

/// Which review stands where the saved one and the given one are equally deep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prefer {
    Saved,
    Given,
}

pub(crate) async fn load(id: GameId) -> Result<Option<Entry>, StoreError> {
    read(&reading().await?, id).await
}

/// Merges each entry with its saved copy, all or none. Gives how many games are new.
pub(crate) async fn save(entries: Vec<Entry>) -> Result<usize, StoreError> {
    let ids: Vec<_> = entries.iter().map(Entry::id).collect();
    let transaction = writing().await?;
    let mut new = 0;
    for entry in entries {
        let is_new = merge(&transaction, entry, Prefer::Given).await;
        new += usize::from(is_new.map_err(|error| transaction.cause(error))?);
    }
    transaction.commit().await?;
    changes::announce(&ids);
    device::ask_to_persist();
    Ok(new)
}

/// Does nothing to a game that has been deleted, and then gives `None`.
pub(crate) async fn change(
    id: GameId,
    edit: impl FnOnce(&mut Entry),
) -> Result<Option<Entry>, StoreError> {
    let transaction = writing().await?;
    let Some(mut entry) = read(&transaction, id).await? else {
        return Ok(None);
    };
    edit(&mut entry);
    write(&transaction, id, &entry)?;
    transaction.commit().await?;
    changes::announce(&[id]);
    Ok(Some(entry))
}

/// Gives the entry as it was last saved, for an undo.
pub(crate) async fn delete(id: GameId) -> Result<Option<Entry>, StoreError> {
    let transaction = writing().await?;
    let entry = read(&transaction, id).await?;
    for table in [GAMES, SUMMARIES] {
        transaction.table(table)?.delete(&id.to_string())?;
    }
    transaction.commit().await?;
    changes::announce(&[id]);
    Ok(entry)
}

pub(super) async fn read(
    transaction: &Transaction,
    id: GameId,
) -> Result<Option<Entry>, StoreError> {
    let json = transaction
        .table(GAMES)?
        .get(&id.to_string())
        .await?
        .as_string();
    Ok(json.as_deref().and_then(record::read))
}

/// Whether the game is new.
pub(super) async fn merge(
    transaction: &Transaction,
    given: Entry,
    prefer: Prefer,
) -> Result<bool, StoreError> {
    let id = given.id();
    let Some(saved) = read(transaction, id).await? else {
        return write(transaction, id, &given).map(|()| true);
    };
    let (mut merged, other) = match prefer {
        Prefer::Saved => (saved.clone(), given),
        Prefer::Given => (given, saved.clone()),
    };
    merged.merge(other);
    if merged != saved {
        write(transaction, id, &merged)?;
    }
    Ok(false)
}

fn write(transaction: &Transaction, id: GameId, entry: &Entry) -> Result<(), StoreError> {
    transaction
        .table(GAMES)?
        .put(&id.to_string(), &record::write(entry).into())?;
    summaries::write(transaction, id, entry).map(drop)
}
