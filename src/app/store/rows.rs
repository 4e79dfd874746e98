//! One game's rows: its record, and the summary and lookup entries that are derived from that.

use super::Store;
use crate::{
    app::platform::database::{StoreError, SummaryRow, Table, Transaction},
    chess::game::Game,
    training::library::{
        entry::Entry,
        id::{GameId, header_key, moves_text},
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

pub(super) fn draft_key(id: GameId, game: &Game) -> Option<String> {
    Some(format!("{}{id}", Draft::of(game)?.prefix(game)))
}

pub(super) const FORMER: &str = "former/";

/// How the lookup keys start for the games that had this id before an edit.
pub(super) fn former_prefix(former: GameId) -> String {
    format!("{FORMER}{former}/")
}

fn former_keys(id: GameId, entry: &Entry) -> impl Iterator<Item = String> {
    let former = entry.edits.former_ids().into_iter();
    former.map(move |former| format!("{}{id}", former_prefix(former)))
}

pub(super) fn moved_key(id: GameId) -> String {
    format!("moved/{id}")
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
        for key in former_keys(id, entry) {
            transaction.put(Table::Lookup, key, String::new()).await?;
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

/// `entry` is `None` for a record that cannot be read.
pub(super) async fn delete(
    transaction: &dyn Transaction,
    id: GameId,
    entry: Option<&Entry>,
) -> Result<(), StoreError> {
    if let Some(entry) = entry {
        // An earlier release may have taken it for the other kind.
        let drafts = [Draft::CutShort, Draft::Unfinished];
        let drafts = drafts.map(|kind| format!("{}{id}", kind.prefix(&entry.game)));
        for key in former_keys(id, entry).chain(drafts) {
            transaction.delete(Table::Lookup, key).await?;
        }
    }
    transaction.delete(Table::Games, id.to_string()).await?;
    transaction.delete(Table::Summaries, id.to_string()).await
}

/// Deletes the rows of a game that lives on under `new`, where its address then leads.
pub(super) async fn redirect(
    transaction: &dyn Transaction,
    (old, entry): (GameId, &Entry),
    new: GameId,
) -> Result<(), StoreError> {
    delete(transaction, old, Some(entry)).await?;
    // An undo leads back to an id that the game has left.
    transaction.delete(Table::Lookup, moved_key(new)).await?;
    let (key, new) = (moved_key(old), new.to_string());
    transaction.put(Table::Lookup, key, new).await
}
