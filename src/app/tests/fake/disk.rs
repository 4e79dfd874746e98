//! A database in memory, which all the tabs of a device share. Any request can be made to fail.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::{Rc, Weak},
};

use futures::FutureExt;

use super::clock::Clock;
use crate::app::platform::database::{
    Access, KeyRange, Request, StoreError, SummaryRow, Table, Transaction, Work,
};

/// A plain text is held as a row's `summary`.
type Tables = BTreeMap<Table, BTreeMap<String, SummaryRow>>;
type Failure = Box<dyn FnMut(Access) -> Option<StoreError>>;

#[derive(Default)]
pub(crate) struct Disk {
    pub(crate) version: Cell<u32>,
    tables: RefCell<Tables>,
    failure: RefCell<Option<Failure>>,
    /// Transactions run one at a time, in the order that they began.
    waiting: RefCell<Vec<Weak<()>>>,
}

fn plain(summary: String) -> SummaryRow {
    SummaryRow {
        summary,
        ..SummaryRow::default()
    }
}

impl Disk {
    /// `failure` is asked before each request and each commit.
    pub(crate) fn fail_with(&self, failure: impl FnMut(Access) -> Option<StoreError> + 'static) {
        self.failure.replace(Some(Box::new(failure)));
    }

    pub(crate) fn mend(&self) {
        self.failure.take();
    }

    pub(crate) fn texts(&self, table: Table) -> BTreeMap<String, String> {
        let rows = self
            .tables
            .borrow()
            .get(&table)
            .cloned()
            .unwrap_or_default();
        rows.into_iter()
            .map(|(key, row)| (key, row.summary))
            .collect()
    }

    pub(crate) fn plant(&self, table: Table, key: &str, text: &str) {
        self.plant_row(table, key, plain(text.to_owned()));
    }

    pub(crate) fn plant_row(&self, table: Table, key: &str, row: SummaryRow) {
        let mut tables = self.tables.borrow_mut();
        tables.entry(table).or_default().insert(key.to_owned(), row);
    }

    fn is_first(&self, turn: &Rc<()>) -> bool {
        let mut waiting = self.waiting.borrow_mut();
        waiting.retain(|it| it.strong_count() > 0);
        waiting[0].ptr_eq(&Rc::downgrade(turn))
    }

    fn check(&self, access: Access) -> Result<(), StoreError> {
        let error = self.failure.borrow_mut().as_mut().and_then(|it| it(access));
        error.map_or(Ok(()), Err)
    }

    pub(crate) async fn transact(
        self: &Rc<Self>,
        clock: &Rc<Clock>,
        access: Access,
        work: Work<'_>,
    ) -> Result<(), StoreError> {
        let turn = Rc::new(());
        self.waiting.borrow_mut().push(Rc::downgrade(&turn));
        while !self.is_first(&turn) {
            clock.next_tick().await;
        }
        if self.version.get() > Table::VERSION {
            return Err(StoreError::Newer);
        }
        for table in Table::added_after(self.version.replace(Table::VERSION)) {
            self.tables.borrow_mut().entry(table).or_default();
        }
        let pending = Pending {
            tables: self.tables.clone(),
            disk: self.clone(),
            clock: clock.clone(),
            access,
        };
        work(&pending, []).await?;
        clock.next_tick().await;
        self.check(access)?;
        self.tables.swap(&pending.tables);
        Ok(())
    }
}

struct Pending {
    tables: RefCell<Tables>,
    disk: Rc<Disk>,
    clock: Rc<Clock>,
    access: Access,
}

impl Pending {
    fn request<'a, T>(
        &'a self,
        (table, access): (Table, Access),
        work: impl FnOnce(&mut BTreeMap<String, SummaryRow>) -> T + 'a,
    ) -> Request<'a, T> {
        assert!(access == Access::Read || self.access == Access::Write);
        let answer = self.clock.next_tick().map(move |()| {
            self.disk.check(access)?;
            Ok(work(self.tables.borrow_mut().get_mut(&table).unwrap()))
        });
        answer.boxed_local()
    }
}

impl Transaction for Pending {
    fn rows(&self, table: Table, keys: KeyRange, limit: u32) -> Request<'_, Vec<(String, String)>> {
        self.request((table, Access::Read), move |rows| {
            let found = rows.range(keys.first..=keys.last).take(limit as usize);
            found
                .map(|(key, row)| (key.clone(), row.summary.clone()))
                .collect()
        })
    }

    fn keys(&self, table: Table) -> Request<'_, Vec<String>> {
        self.request((table, Access::Read), |rows| rows.keys().cloned().collect())
    }

    fn get(&self, table: Table, key: String) -> Request<'_, Option<String>> {
        self.request((table, Access::Read), move |rows| {
            Some(rows.get(&key)?.summary.clone())
        })
    }

    fn put(&self, table: Table, key: String, text: String) -> Request<'_, ()> {
        self.request((table, Access::Write), |rows| {
            _ = rows.insert(key, plain(text))
        })
    }

    fn delete(&self, table: Table, key: String) -> Request<'_, ()> {
        self.request((table, Access::Write), move |rows| _ = rows.remove(&key))
    }

    fn summaries(
        &self,
        keys: Option<KeyRange>,
        limit: u32,
    ) -> Request<'_, Vec<(String, SummaryRow)>> {
        self.request((Table::Summaries, Access::Read), move |rows| {
            let mut rows: Vec<_> = rows.clone().into_iter().collect();
            match keys {
                Some(keys) => rows.retain(|(key, _)| (&keys.first..=&keys.last).contains(&key)),
                None => rows.sort_by(|(_, one), (_, other)| one.order.total_cmp(&other.order)),
            }
            rows.truncate(limit as usize);
            rows
        })
    }

    fn put_summary(&self, key: String, row: SummaryRow) -> Request<'_, ()> {
        self.request((Table::Summaries, Access::Write), |rows| {
            _ = rows.insert(key, row)
        })
    }
}
