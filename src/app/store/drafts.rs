//! A game takes the place of its own earlier form: fewer moves, or a move that was written wrongly.

use super::rows::{self, Draft, moved_key};
use crate::{
    app::platform::database::{KeyRange, StoreError, Table, Transaction},
    chess::game::MAX_PLIES,
    training::library::{
        entry::Entry,
        id::{GameId, moves_text},
        record,
    },
};

/// Bounds the work for one game in a library of thousands that name no player or date.
const MAX_CANDIDATES: u32 = 500;

/// Moves every draft of these `kinds` that `entry` replaces into it, and gives their ids.
pub(super) async fn absorb(
    transaction: &dyn Transaction,
    (id, entry): (GameId, &mut Entry),
    kinds: &[Draft],
) -> Result<Vec<GameId>, StoreError> {
    let (moves, mut replaced) = (moves_text(&entry.game), Vec::new());
    for &kind in kinds {
        let prefix = kind.prefix(&entry.game);
        let keys = KeyRange::starting_with(&prefix);
        for (key, drafted) in transaction
            .rows(Table::Lookup, keys, MAX_CANDIDATES)
            .await?
        {
            let may_fit = kind == Draft::CutShort || moves.starts_with(&drafted);
            let old = key.strip_prefix(&prefix).and_then(GameId::read);
            let Some(old) = old.filter(|_| may_fit) else {
                continue;
            };
            let json = transaction.get(Table::Games, old.to_string()).await?;
            let draft = json.and_then(|json| record::read(&json).ok());
            if let Some(draft) = draft.filter(|draft| entry.can_replace(draft)) {
                rows::redirect(transaction, (old, &draft), id).await?;
                entry.replace(draft);
                replaced.push(old);
            }
        }
    }
    Ok(replaced)
}

/// The record under `id`, or else that of the game which has replaced it, with its own id.
pub(super) async fn follow(
    transaction: &dyn Transaction,
    mut id: GameId,
) -> Result<Option<(GameId, String)>, StoreError> {
    for _ in 0..MAX_PLIES {
        if let Some(json) = transaction.get(Table::Games, id.to_string()).await? {
            return Ok(Some((id, json)));
        }
        let moved = transaction.get(Table::Lookup, moved_key(id)).await?;
        match moved.as_deref().and_then(GameId::read) {
            Some(moved) => id = moved,
            None => break,
        }
    }
    Ok(None)
}

/// The game that has replaced `draft` before, if it still can.
pub(super) async fn successor(
    transaction: &dyn Transaction,
    (id, draft): (GameId, &Entry),
) -> Result<Option<(GameId, Entry)>, StoreError> {
    if Draft::of(&draft.game).is_none() {
        return Ok(None);
    }
    let found = follow(transaction, id).await?;
    let found = found.and_then(|(id, json)| Some((id, record::read(&json).ok()?)));
    Ok(found.filter(|(_, entry)| entry.can_replace(draft)))
}
