//! The library in IndexedDB. Each change is one transaction that reads, merges and writes, so
//! tabs cannot overwrite each other, and a page that is closed leaves all of it or none.

pub(crate) mod backup;
pub(crate) mod changes;
pub(crate) mod device;
pub(crate) mod games;
pub(crate) mod settings;
pub(crate) mod summaries;

mod idb;

use std::{cell::RefCell, fmt};

use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::DomException;

use self::idb::{Database, Transaction};
use super::history;
use crate::training::day::Day;

const NAME: &str = "blunderscope";
const VERSION: u32 = 1;
const GAMES: &str = "games";
const SUMMARIES: &str = "summaries";
const SETTINGS: &str = "settings";
/// The field, and the index on it, that lists the summaries from the newest game back.
const ORDER: &str = "order";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoreError {
    Full,
    Forbidden,
    Newer,
    Failed,
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => {
                "Storage is full. What was saved before is safe: \
                 delete some games, or free space on this device."
            }
            Self::Forbidden => {
                "This browser does not let the page store anything. \
                 Allow site data to keep a library."
            }
            Self::Newer => "The library was last used by a newer Blunderscope. Reload to update.",
            Self::Failed => "The browser’s storage failed. What was saved is safe: try again.",
        })
    }
}

impl From<JsValue> for StoreError {
    fn from(error: JsValue) -> Self {
        match error.unchecked_ref::<DomException>() {
            thrown if !thrown.is_object() => Self::Failed,
            thrown => match thrown.name().as_str() {
                "QuotaExceededError" => Self::Full,
                "VersionError" => Self::Newer,
                "SecurityError" => Self::Forbidden,
                _ => Self::Failed,
            },
        }
    }
}

thread_local! {
    static OPEN: RefCell<Option<Database>> = const { RefCell::new(None) };
}

async fn open() -> Result<Database, StoreError> {
    let create = |database: &Database| {
        database.create_table(GAMES);
        database.create_table(SETTINGS);
        database.create_table(SUMMARIES).create_index(ORDER, ORDER);
    };
    let database = Database::open(NAME, VERSION, create)
        .await
        .map_err(|error| match error {
            // Each browser has its own name for a refusal.
            StoreError::Failed => StoreError::Forbidden,
            known => known,
        })?;
    // A later release in another tab cannot upgrade the database while this one holds it.
    let held = database.clone();
    let give_way = Closure::<dyn Fn()>::new(move || held.close());
    database.set_onversionchange(&give_way.into_js_value());
    OPEN.set(Some(database.clone()));
    Ok(database)
}

async fn begin(mode: &str) -> Result<Transaction, StoreError> {
    if history::current().is_embed() {
        return Err(StoreError::Forbidden);
    }
    let begin = |database: Database| database.transaction(&[GAMES, SUMMARIES, SETTINGS], mode);
    // Browsers close a connection at will, as when the user clears site data.
    match OPEN.with_borrow(Clone::clone).map(begin) {
        Some(Ok(transaction)) => Ok(transaction),
        _ => begin(open().await?),
    }
}

async fn reading() -> Result<Transaction, StoreError> {
    begin("readonly").await
}

async fn writing() -> Result<Transaction, StoreError> {
    begin("readwrite").await
}

/// Milliseconds since 1970.
pub(crate) fn now() -> i64 {
    js_sys::Date::now() as i64
}

/// Minutes that the user's clock is ahead of UTC.
pub(crate) fn zone() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}

pub(crate) fn today() -> Day {
    Day::local(now(), zone())
}
