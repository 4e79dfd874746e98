//! The few IndexedDB calls that the library makes, as futures.

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::StoreError;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub(super) type Database;
    #[derive(Clone)]
    type Request;
    type RawTransaction;
    /// An object store, or an index of one.
    pub(super) type Table;

    #[wasm_bindgen(catch, js_namespace = indexedDB, js_name = open)]
    fn open_database(name: &str, version: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(js_namespace = IDBKeyRange, js_name = lowerBound)]
    fn above(key: &str, is_open: bool) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn result(this: &Request) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Request) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_onsuccess(this: &Request, listener: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onerror(this: &Request, listener: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onupgradeneeded(this: &Request, listener: &JsValue);

    #[wasm_bindgen(method, js_name = createObjectStore)]
    pub(super) fn create_table(this: &Database, name: &str) -> Table;
    #[wasm_bindgen(method, catch, js_name = transaction)]
    fn raw_transaction(
        this: &Database,
        tables: &Array,
        mode: &str,
    ) -> Result<RawTransaction, JsValue>;
    #[wasm_bindgen(method, setter)]
    pub(super) fn set_onversionchange(this: &Database, listener: &JsValue);
    #[wasm_bindgen(method)]
    pub(super) fn close(this: &Database);

    #[wasm_bindgen(method, catch, js_name = objectStore)]
    fn table(this: &RawTransaction, name: &str) -> Result<Table, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn abort(this: &RawTransaction) -> Result<(), JsValue>;
    #[wasm_bindgen(method, getter, js_name = error)]
    fn failure(this: &RawTransaction) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_oncomplete(this: &RawTransaction, listener: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onabort(this: &RawTransaction, listener: &Function);

    #[wasm_bindgen(method, js_name = createIndex)]
    pub(super) fn create_index(this: &Table, name: &str, field: &str);
    #[wasm_bindgen(method, catch, js_name = index)]
    fn raw_index(this: &Table, name: &str) -> Result<Table, JsValue>;
    #[wasm_bindgen(method, catch, js_name = get)]
    fn raw_get(this: &Table, key: &str) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = getAll)]
    fn raw_values(this: &Table, range: &JsValue, most: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = getAllKeys)]
    fn raw_keys(this: &Table, range: &JsValue, most: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = put)]
    fn raw_put(this: &Table, value: &JsValue, key: &str) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = delete)]
    fn raw_delete(this: &Table, key: &str) -> Result<Request, JsValue>;
}

async fn answer(request: Request) -> Result<JsValue, StoreError> {
    let settled = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(&resolve);
        request.set_onerror(&reject);
    });
    match JsFuture::from(settled).await {
        Ok(_) => Ok(request.result()),
        Err(_) => Err(request.error().into()),
    }
}

impl Database {
    pub(super) async fn open(
        name: &str,
        version: u32,
        create: fn(&Self),
    ) -> Result<Self, StoreError> {
        let request = open_database(name, version).map_err(|_| StoreError::Forbidden)?;
        let opening = request.clone();
        let upgrade = Closure::<dyn Fn()>::new(move || create(opening.result().unchecked_ref()));
        request.set_onupgradeneeded(&upgrade.into_js_value());
        answer(request).await.map(JsCast::unchecked_into)
    }

    pub(super) fn transaction(
        &self,
        tables: &[&str],
        mode: &str,
    ) -> Result<Transaction, StoreError> {
        let tables = tables.iter().copied().map(JsValue::from).collect();
        let raw = self.raw_transaction(&tables, mode)?;
        let ended = Promise::new(&mut |resolve, _| {
            raw.set_oncomplete(&resolve);
            raw.set_onabort(&resolve);
        });
        Ok(Transaction { raw, ended })
    }
}

/// It is undone unless it is committed. The browser commits it as soon as anything but one of
/// its own requests is awaited, so await nothing else while it is open.
pub(super) struct Transaction {
    raw: RawTransaction,
    ended: Promise,
}

impl Transaction {
    pub(super) fn table(&self, name: &str) -> Result<Table, StoreError> {
        Ok(self.raw.table(name)?)
    }

    pub(super) async fn commit(self) -> Result<(), StoreError> {
        let event = JsFuture::from(self.ended.clone()).await?;
        if event.unchecked_into::<web_sys::Event>().type_() == "complete" {
            Ok(())
        } else {
            Err(self.raw.failure().into())
        }
    }

    /// A request that fails because an earlier one did knows only that it was aborted.
    pub(super) fn cause(&self, seen: StoreError) -> StoreError {
        let failure = self.raw.failure();
        if failure.is_object() {
            failure.into()
        } else {
            seen
        }
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // It is refused, harmlessly, once the transaction is over.
        _ = self.raw.abort();
    }
}

impl Table {
    pub(super) fn index(&self, name: &str) -> Result<Self, StoreError> {
        Ok(self.raw_index(name)?)
    }

    pub(super) async fn get(&self, key: &str) -> Result<JsValue, StoreError> {
        answer(self.raw_get(key)?).await
    }

    /// At most `most` keys with their values, in order, from the first key past `after`.
    pub(super) async fn page(
        &self,
        after: Option<&str>,
        most: u32,
    ) -> Result<Vec<(String, JsValue)>, StoreError> {
        let range = after.map_or(JsValue::NULL, |key| above(key, true));
        let keys = self.raw_keys(&range, most)?;
        let values: Array = answer(self.raw_values(&range, most)?)
            .await?
            .unchecked_into();
        let keys: Array = keys.result().unchecked_into();
        let keys = keys.iter().map(|key| key.as_string().unwrap_or_default());
        Ok(keys.zip(values.iter()).collect())
    }

    /// A failure shows when the transaction is committed.
    pub(super) fn put(&self, key: &str, value: &JsValue) -> Result<(), StoreError> {
        Ok(self.raw_put(value, key).map(drop)?)
    }

    pub(super) fn delete(&self, key: &str) -> Result<(), StoreError> {
        Ok(self.raw_delete(key).map(drop)?)
    }
}
