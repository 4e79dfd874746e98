//! One game's rows: its record, and the summary and lookup entries that are derived from that.

use super::Store;
use crate::{
    app::platform::database::{KeyRange, StoreError, SummaryRow, Table, Transaction},
    chess::{game::Game, merge},
    training::library::{
        entry::Entry,
        id::{GameId, header_key},
        record,
        summary::Summary,
    },
};

/// A game that a later one may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draft {
    /// Its text could not be read to the end.
    CutShort,
    /// It has no result.
    Unfinished,
}

impl Draft {
    pub(super) fn of(game: &Game) -> Option<Self> {
        match game.is_cut_short() {
            true => Some(Self::CutShort),
            false => (!game.result.is_known()).then_some(Self::Unfinished),
        }
    }

    /// How the lookup keys start for such drafts with the players, date and start of `game`.
    pub(super) fn prefix(self, game: &Game) -> String {
        let kind = match self {
            Self::CutShort => "cut-short",
            Self::Unfinished => "unfinished",
        };
        format!("{kind}/{}/", header_key(game))
    }
}

fn draft_key(id: GameId, game: &Game) -> Option<String> {
    Some(format!("{}{id}", Draft::of(game)?.prefix(game)))
}

pub(super) fn moves_text(game: &Game) -> String {
    game.moves().map(|played| game.uci(played) + " ").collect()
}

impl Store {
    pub(super) async fn write_rows(
        &self,
        transaction: &dyn Transaction,
        id: GameId,
        entry: &Entry,
    ) -> Result<(), StoreError> {
        let json = record::write(entry);
        transaction.put(Table::Games, id.to_string(), json).await?;
        self.write_derived(transaction, id, entry).await.map(drop)
    }

    pub(super) async fn write_derived(
        &self,
        transaction: &dyn Transaction,
        id: GameId,
        entry: &Entry,
    ) -> Result<Summary, StoreError> {
        if let Some(key) = draft_key(id, &entry.game) {
            let moves = moves_text(&entry.game);
            transaction.put(Table::Lookup, key, moves).await?;
        }
        let summary = summary_of(id, entry);
        let row = SummaryRow {
            order: -(summary.time as f64),
            release: self.host.release().to_owned(),
            summary: serde_json::to_string(&summary).unwrap_or_default(),
        };
        transaction.put_summary(id.to_string(), row).await?;
        Ok(summary)
    }
}

pub(super) fn summary_of(id: GameId, entry: &Entry) -> Summary {
    Summary {
        id,
        ..Summary::of(entry)
    }
}

/// `game` is `None` for a record that cannot be read.
pub(super) async fn delete(
    transaction: &dyn Transaction,
    id: GameId,
    game: Option<&Game>,
) -> Result<(), StoreError> {
    if let Some(key) = game.and_then(|game| draft_key(id, game)) {
        transaction.delete(Table::Lookup, key).await?;
    }
    transaction.delete(Table::Games, id.to_string()).await?;
    transaction.delete(Table::Summaries, id.to_string()).await
}

/// The place of a game in the library.
pub(super) struct Slot {
    pub(super) id: GameId,
    /// `None` for a game that is new, and the id is then free.
    pub(super) saved: Option<Entry>,
}

/// A record that cannot be read is passed over, and so never written over.
pub(super) async fn slot(transaction: &dyn Transaction, game: &Game) -> Result<Slot, StoreError> {
    let plain = GameId::of(game);
    let keys = KeyRange::starting_with(&plain.to_string());
    let rows = transaction.rows(Table::Games, keys, u32::MAX).await?;
    let read =
        |(key, json): &(String, String)| Some((GameId::read(key)?, record::read(json).ok()?));
    let is_same = |(_, saved): &(GameId, Entry)| {
        saved.game.moves().eq(game.moves()) && merge::is_same_occasion(&saved.game, game)
    };
    // A copy that leaves out its site or round fits several. One that states the same is the best.
    let found = rows.iter().filter_map(read).filter(is_same);
    let found = found.min_by_key(|(_, it)| merge::occasion(&it.game) != merge::occasion(game));
    let is_free = |id: &GameId| rows.iter().all(|(key, _)| *key != id.to_string());
    let (id, saved) = found.unzip();
    let id = id.or_else(|| GameId::candidates(game).find(is_free));
    Ok(Slot {
        id: id.unwrap_or(plain),
        saved,
    })
}
