//! The cache of summaries. Each bears the release that made it, and any other makes it anew.

use js_sys::{Object, Reflect};
use leptos::prelude::document;
use wasm_bindgen::JsValue;

use super::{ORDER, SUMMARIES, StoreError, games, idb::Transaction, reading, writing};
use crate::training::library::{entry::Entry, id::GameId, summary::Summary};

thread_local! {
    static RELEASE: JsValue = {
        let root = document().document_element();
        root.and_then(|root| root.get_attribute("data-release")).unwrap_or_default().into()
    };
}

pub(crate) struct Cached {
    pub(crate) id: GameId,
    /// `None` for a game that is gone, or where another release wrote it in another shape.
    pub(crate) summary: Option<Summary>,
    pub(crate) is_stale: bool,
}

impl Cached {
    fn read(id: GameId, row: &JsValue) -> Self {
        let field = |name: &str| Reflect::get(row, &name.into()).unwrap_or_default();
        let json = field("summary").as_string();
        let summary = json.and_then(|json| serde_json::from_str(&json).ok());
        let is_stale = summary.is_none() || RELEASE.with(|release| field("release") != *release);
        Self {
            id,
            summary,
            is_stale,
        }
    }

    fn read_all(rows: Vec<(String, JsValue)>) -> Vec<Self> {
        let read = |(key, row): (String, JsValue)| Some(Self::read(GameId::read(&key)?, &row));
        rows.into_iter().filter_map(read).collect()
    }
}

/// Through the index, so that it takes as long in a large library as in a small one.
pub(crate) async fn newest(most: u32) -> Result<Vec<Cached>, StoreError> {
    let transaction = reading().await?;
    let rows = transaction
        .table(SUMMARIES)?
        .index(ORDER)?
        .page(None, most)
        .await?;
    Ok(Cached::read_all(rows))
}

/// In the order of their ids.
pub(crate) async fn after(id: Option<GameId>, most: u32) -> Result<Vec<Cached>, StoreError> {
    let (transaction, key) = (reading().await?, id.map(|id| id.to_string()));
    let rows = transaction
        .table(SUMMARIES)?
        .page(key.as_deref(), most)
        .await?;
    Ok(Cached::read_all(rows))
}

pub(crate) async fn of(ids: &[GameId]) -> Result<Vec<Cached>, StoreError> {
    let transaction = reading().await?;
    let (table, mut found) = (transaction.table(SUMMARIES)?, Vec::new());
    for &id in ids {
        found.push(Cached::read(id, &table.get(&id.to_string()).await?));
    }
    Ok(found)
}

/// Other tabs are not told: they may run the release that wrote the old ones.
pub(crate) async fn renew(ids: &[GameId]) -> Result<Vec<Cached>, StoreError> {
    let transaction = writing().await?;
    let mut renewed = Vec::new();
    for &id in ids {
        let entry = games::read(&transaction, id).await?;
        let summary = entry
            .map(|entry| write(&transaction, id, &entry))
            .transpose()?;
        renewed.push(Cached {
            id,
            summary,
            is_stale: false,
        });
    }
    // On a full disk they are still right for this visit.
    _ = transaction.commit().await;
    Ok(renewed)
}

pub(super) fn write(
    transaction: &Transaction,
    id: GameId,
    entry: &Entry,
) -> Result<Summary, StoreError> {
    let summary = Summary {
        id,
        ..Summary::of(entry)
    };
    let row = Object::new();
    for (name, value) in [
        (ORDER, (-(summary.time as f64)).into()),
        ("release", RELEASE.with(Clone::clone)),
        (
            "summary",
            serde_json::to_string(&summary).unwrap_or_default().into(),
        ),
    ] {
        Reflect::set(&row, &name.into(), &value)?;
    }
    transaction.table(SUMMARIES)?.put(&id.to_string(), &row)?;
    Ok(summary)
}
