//! Finds the saved copies of a game, under its own id and under those that it had before edits,
//! and leaves one record in their place.

use futures::future::try_join;

use super::{Store, rows};
use crate::{
    app::platform::database::{KeyRange, StoreError, Table, Transaction},
    chess::{game::Game, merge},
    training::library::{
        edits::{Edits, are_related},
        entry::Entry,
        id::{GameId, Identity},
        record,
    },
};

/// A record as it is stored.
pub(super) type Stored = (GameId, Entry);

/// A game, merged with every saved copy of it.
pub(super) struct Joined {
    /// Where it belongs.
    pub(super) id: GameId,
    pub(super) entry: Entry,
    pub(super) copies: Vec<Stored>,
}

impl Joined {
    /// `known` is a copy that has been found already.
    pub(super) async fn of(
        transaction: &dyn Transaction,
        mut entry: Entry,
        known: Option<Stored>,
    ) -> Result<Self, StoreError> {
        let (mut next, mut copies) = (known, Vec::<Stored>::new());
        loop {
            if let Some(copy) = next {
                entry.merge(copy.1.clone());
                copies.push(copy);
            }
            let own = copies.iter().map(|it| it.0).find(|id| id.fits(&entry.game));
            // Without edits, a game has one copy at most.
            let (free, found) = match own.filter(|_| entry.edits.is_empty()) {
                Some(id) => (id, None),
                None => search(transaction, (&entry.game, &entry.edits), &copies).await?,
            };
            if found.is_none() {
                let id = own.unwrap_or(free);
                return Ok(Self { id, entry, copies });
            }
            next = found;
        }
    }

    /// The ids that it leaves.
    pub(super) fn replaced(&self) -> Vec<GameId> {
        let ids = self.copies.iter().map(|it| it.0);
        ids.filter(|&id| id != self.id).collect()
    }
}

impl Store {
    pub(super) async fn write_joined(
        &self,
        transaction: &dyn Transaction,
        Joined { id, entry, copies }: &Joined,
    ) -> Result<(), StoreError> {
        for (old, copy) in copies {
            if old != id {
                rows::redirect(transaction, (*old, copy), *id).await?;
            } else if let Some(key) = rows::draft_key(*id, &copy.game) {
                transaction.delete(Table::Lookup, key).await?;
            }
        }
        self.write_rows(transaction, *id, entry).await
    }
}

/// An id that is free for the game, and a saved copy of it that is not among `known`.
/// A record that cannot be read is passed over, and so never written over.
pub(super) async fn search(
    transaction: &dyn Transaction,
    (game, edits): (&Game, &Edits),
    known: &[Stored],
) -> Result<(GameId, Option<Stored>), StoreError> {
    let plain = GameId::of(game);
    let (records, mut edited) = with_id(transaction, plain).await?;
    let is_free = |id: &GameId| records.iter().all(|it| it.0 != *id);
    let free = GameId::candidates(game).find(is_free).unwrap_or(plain);
    let is_new = |id: GameId| known.iter().all(|it| it.0 != id);

    // One that does not fit its id has never been compared with others.
    let settled = || known.iter().filter(|it| it.0.fits(&it.1.game));
    let is_compared = settled().any(|it| Identity::of(&it.1.game) == Identity::of(game));
    if !is_compared && !edits.are_entering(game) {
        let occasion = merge::occasion(game);
        let is_same = |(_, saved): &Stored| {
            saved.game.moves().eq(game.moves())
                && merge::is_same_occasion(&merge::occasion(&saved.game), &occasion)
        };
        let unknown = records.iter().filter(|it| is_new(it.0));
        let saved = unknown.filter_map(|(id, json)| Some((*id, record::read(json).ok()?)));
        // A copy that leaves out its site or round fits several. One that states the same is best.
        let is_other = |(_, it): &Stored| merge::occasion(&it.game) != occasion;
        if let Some(found) = saved.filter(is_same).min_by_key(is_other) {
            return Ok((free, Some(found)));
        }
    }

    // What a saved copy lists was looked for when that was saved.
    let mut former = edits.former_ids();
    for (_, saved) in settled() {
        former = &former - &saved.edits.former_ids();
    }
    for former in former {
        let (records, others) = with_id(transaction, former).await?;
        edited.extend(records.iter().map(|it| it.0).chain(others));
    }
    for id in edited.into_iter().filter(|&id| is_new(id)) {
        let json = transaction.get(Table::Games, id.to_string()).await?;
        let saved = json.and_then(|json| record::read(&json).ok());
        if let Some(saved) = saved.filter(|it| are_related((game, edits), (&it.game, &it.edits))) {
            return Ok((free, Some((id, saved))));
        }
    }
    Ok((free, None))
}

/// The records that have this id with any suffix, and the ids of those that had it once.
async fn with_id(
    transaction: &dyn Transaction,
    plain: GameId,
) -> Result<(Vec<(GameId, String)>, Vec<GameId>), StoreError> {
    let prefix = rows::former_prefix(plain);
    let all = |table, prefix| transaction.rows(table, KeyRange::starting_with(prefix), u32::MAX);
    // Both at once, since an import waits for them at every game.
    let key = plain.to_string();
    let (records, former) = try_join(all(Table::Games, &key), all(Table::Lookup, &prefix)).await?;
    let record = |(key, json): (String, String)| Some((GameId::read(&key)?, json));
    let present = |(key, _): (String, String)| GameId::read(key.strip_prefix(&prefix)?);
    Ok((
        records.into_iter().filter_map(record).collect(),
        former.into_iter().filter_map(present).collect(),
    ))
}
