//! Tables of text under keys, changed in transactions. `docs/library.md` describes what they hold.

use std::fmt;

use futures::future::LocalBoxFuture;

use crate::base::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Table {
    Games,
    Settings,
    Summaries,
    Lookup,
}

impl Table {
    /// The tables that each version of the database adds. Add to the end, and never change one.
    const BY_VERSION: [&[Self]; 4] = [
        &[Self::Games, Self::Settings, Self::Summaries],
        &[Self::Lookup],
        &[],
        &[],
    ];

    pub(crate) const VERSION: u32 = Self::BY_VERSION.len() as u32;

    /// What an upgrade from `version` must create. A new database has version 0.
    pub(crate) fn added_after(version: u32) -> impl Iterator<Item = Self> {
        let later = Self::BY_VERSION.into_iter().skip(version as usize);
        later.flatten().copied()
    }

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Settings => "settings",
            Self::Summaries => "summaries",
            Self::Lookup => "lookup",
        }
    }
}

/// The value in [`Table::Summaries`]. The other tables hold plain text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SummaryRow {
    /// The lowest is listed first.
    pub(crate) order: f64,
    pub(crate) release: String,
    pub(crate) summary: String,
}

/// The keys from `first` to `last`, both included.
#[derive(Clone, Debug)]
pub(crate) struct KeyRange {
    pub(crate) first: String,
    pub(crate) last: String,
}

impl KeyRange {
    const END: char = '\u{ffff}';

    pub(crate) fn only(key: &str) -> Self {
        let (first, last) = (key.to_owned(), key.to_owned());
        Self { first, last }
    }

    pub(crate) fn starting_with(prefix: &str) -> Self {
        let (first, last) = (prefix.to_owned(), format!("{prefix}{}", Self::END));
        Self { first, last }
    }

    /// Every key, or every one past `key`.
    pub(crate) fn after(key: Option<&str>) -> Self {
        let first = key.map(|key| format!("{key}\0")).unwrap_or_default();
        let last = Self::END.to_string();
        Self { first, last }
    }
}

pub(crate) type Request<'a, T> = LocalBoxFuture<'a, Result<T, StoreError>>;

/// A browser commits it as soon as anything but one of its own requests is awaited, so await
/// nothing else while it is open.
pub(crate) trait Transaction {
    /// At most `limit`, in the order of their keys.
    fn rows(&self, table: Table, keys: KeyRange, limit: u32) -> Request<'_, Vec<(String, String)>>;
    fn keys(&self, table: Table) -> Request<'_, Vec<String>>;
    fn get(&self, table: Table, key: String) -> Request<'_, Option<String>>;
    fn put(&self, table: Table, key: String, text: String) -> Request<'_, ()>;
    fn delete(&self, table: Table, key: String) -> Request<'_, ()>;

    /// As [`Self::rows`]. Without `keys`, the first by their `order`.
    fn summaries(
        &self,
        keys: Option<KeyRange>,
        limit: u32,
    ) -> Request<'_, Vec<(String, SummaryRow)>>;
    fn put_summary(&self, key: String, row: SummaryRow) -> Request<'_, ()>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
}

pub(crate) type Work<'a> =
    Box<dyn for<'t> FnOnce(&'t dyn Transaction, [&'t &'a (); 0]) -> Request<'t, ()> + 'a>;

pub(crate) trait Database {
    /// All of `work` takes effect, or none. It connects and upgrades the tables as needed.
    /// The empty array in [`Work`] only tells the compiler that `'a` outlives the transaction.
    fn transact<'a>(&'a self, access: Access, work: Work<'a>) -> Request<'a, ()>;
    /// Tells the other tabs which games have changed.
    fn announce(&self, keys: &str);
    /// Asks the browser not to clear the data by itself.
    fn ask_to_persist(&self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoreError {
    Full,
    Forbidden,
    /// A later release has upgraded the database.
    Newer,
    /// A tab of an earlier release holds the database, so it cannot be upgraded yet.
    Blocked,
    Disconnected,
    Failed,
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => text::store::full(),
            Self::Forbidden => text::store::forbidden(),
            Self::Newer => text::store::newer(),
            Self::Blocked => text::store::blocked(),
            Self::Disconnected => text::store::disconnected(),
            Self::Failed => text::store::failed(),
        })
    }
}
