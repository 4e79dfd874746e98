//! The requests of one transaction.

use futures::FutureExt;
use indexed_db_futures::{
    KeyRange as Bounds, Result, prelude::*, transaction::Transaction as IdbTransaction,
};
use js_sys::{JSON, Object, Reflect};
use wasm_bindgen::JsValue;

use super::error::store_error;
use crate::app::platform::database::{KeyRange, Request, SummaryRow, Table, Transaction};

/// The field, and the index on it, that lists the summaries from the newest game back.
pub(super) const ORDER: &str = "order";

fn request<'a, T: 'a>(work: impl Future<Output = Result<T>> + 'a) -> Request<'a, T> {
    work.map(|outcome| outcome.map_err(store_error))
        .boxed_local()
}

/// A value that is not text has been damaged, and is still shown and backed up.
fn text(value: JsValue) -> String {
    let written = || JSON::stringify(&value).ok()?.as_string();
    value.as_string().or_else(written).unwrap_or_default()
}

/// The keys and values that `$source`, a table or an index, has within `$bounds`.
macro_rules! rows {
    ($source:expr, $bounds:expr, $limit:expr) => {{
        let (source, bounds) = ($source, $bounds);
        let keys = source
            .get_all_keys::<JsValue>()
            .with_query::<JsValue, _>(bounds.clone());
        let keys = keys.with_limit($limit).await?.collect::<Result<Vec<_>>>()?;
        let mut values = Vec::new();
        if !keys.is_empty() {
            let all = source
                .get_all::<JsValue>()
                .with_query::<JsValue, _>(bounds)
                .with_limit($limit);
            values = all.await?.collect::<Result<_>>()?;
        }
        keys.into_iter().map(text).zip(values).collect::<Vec<_>>()
    }};
}

fn bounds(keys: KeyRange) -> Bounds<JsValue> {
    Bounds::Bound(keys.first.into(), false, keys.last.into(), false)
}

impl Transaction for IdbTransaction<'_> {
    fn rows(&self, table: Table, keys: KeyRange, limit: u32) -> Request<'_, Vec<(String, String)>> {
        request(async move {
            let rows = rows!(self.object_store(table.key())?, bounds(keys), limit);
            Ok(rows
                .into_iter()
                .map(|(key, value)| (key, text(value)))
                .collect())
        })
    }

    fn keys(&self, table: Table) -> Request<'_, Vec<String>> {
        request(async move {
            let store = self.object_store(table.key())?;
            store
                .get_all_keys::<JsValue>()
                .await?
                .map(|key| key.map(text))
                .collect()
        })
    }

    fn get(&self, table: Table, key: String) -> Request<'_, Option<String>> {
        request(async move {
            let store = self.object_store(table.key())?;
            let value: Option<JsValue> = store.get(key).await?;
            Ok(value.map(text))
        })
    }

    fn put(&self, table: Table, key: String, text: String) -> Request<'_, ()> {
        request(put(self, table, key, text.into()))
    }

    fn delete(&self, table: Table, key: String) -> Request<'_, ()> {
        request(async move { self.object_store(table.key())?.delete(key).await })
    }

    fn summaries(
        &self,
        keys: Option<KeyRange>,
        limit: u32,
    ) -> Request<'_, Vec<(String, SummaryRow)>> {
        let read = |(key, row): (String, JsValue)| {
            let field = |name: &str| Reflect::get(&row, &name.into()).unwrap_or_default();
            let row = SummaryRow {
                order: field(ORDER).as_f64().unwrap_or_default(),
                release: field("release").as_string().unwrap_or_default(),
                summary: field("summary").as_string().unwrap_or_default(),
            };
            (key, row)
        };
        request(async move {
            let store = self.object_store(Table::Summaries.key())?;
            let any_order = Bounds::LowerBound(JsValue::from(f64::NEG_INFINITY), false);
            let rows = match keys {
                Some(keys) => rows!(&store, bounds(keys), limit),
                None => rows!(store.index(ORDER)?, any_order, limit),
            };
            Ok(rows.into_iter().map(read).collect())
        })
    }

    fn put_summary(&self, key: String, row: SummaryRow) -> Request<'_, ()> {
        request(async move {
            let value = Object::new();
            Reflect::set(&value, &ORDER.into(), &row.order.into())?;
            Reflect::set(&value, &"release".into(), &row.release.into())?;
            Reflect::set(&value, &"summary".into(), &row.summary.into())?;
            put(self, Table::Summaries, key, value.into()).await
        })
    }
}

async fn put(
    transaction: &IdbTransaction<'_>,
    table: Table,
    key: String,
    value: JsValue,
) -> Result<()> {
    let store = transaction.object_store(table.key())?;
    store.put(value).with_key(key).await.map(drop)
}
