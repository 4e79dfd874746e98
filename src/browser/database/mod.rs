//! The library's tables in IndexedDB.

mod connection;
mod error;
mod transaction;

use std::{cell::Cell, rc::Rc};

use futures::FutureExt;
use indexed_db_futures::{internals::SystemRepr, prelude::Build, transaction::TransactionMode};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};

use self::{
    connection::{Connection, NAME},
    error::store_error,
};
use super::{device, history, listen::listen};
use crate::app::platform::database::{Access, Database, Request, StoreError, Table, Work};

pub(super) struct IndexedDb {
    connection: Rc<Connection>,
    other_tabs: Option<BroadcastChannel>,
    has_asked_to_persist: Cell<bool>,
}

impl IndexedDb {
    /// `changed` is given what other tabs announce, and is called when a wait for them has ended.
    pub(super) fn new(changed: fn(&str)) -> Self {
        let other_tabs = BroadcastChannel::new(NAME).ok();
        if let Some(channel) = &other_tabs {
            listen(channel, "message", move |event| {
                let keys = event.unchecked_ref::<MessageEvent>().data().as_string();
                changed(&keys.unwrap_or_default());
            });
        }
        Self {
            connection: Connection::new(move || changed("")),
            other_tabs,
            has_asked_to_persist: Cell::new(false),
        }
    }

    async fn run(&self, access: Access, work: Work<'_>) -> Result<(), StoreError> {
        if history::current().is_embed() {
            return Err(StoreError::Forbidden);
        }
        let database = self.connection.get().await?;
        let tables: Vec<_> = Table::added_after(0).map(Table::key).collect();
        let begun = database.transaction(&tables[..]).with_mode(match access {
            Access::Read => TransactionMode::Readonly,
            Access::Write => TransactionMode::Readwrite,
        });
        // Unless it is committed, it is undone when it is dropped.
        let transaction = begun.build().map_err(store_error)?;
        let raw = transaction.as_sys().clone();
        let outcome = match work(&transaction, []).await {
            Ok(()) if access == Access::Write => transaction.commit().await.map_err(store_error),
            outcome => outcome,
        };
        // A request that fails because an earlier one did knows only that it was aborted.
        outcome.map_err(|seen| raw.error().map_or(seen, |cause| store_error(cause.into())))
    }
}

impl Database for IndexedDb {
    fn transact<'a>(&'a self, access: Access, work: Work<'a>) -> Request<'a, ()> {
        let forget_if_lost = |outcome: &Result<(), StoreError>| {
            if *outcome == Err(StoreError::Disconnected) {
                self.connection.close();
            }
        };
        self.run(access, work).inspect(forget_if_lost).boxed_local()
    }

    fn announce(&self, keys: &str) {
        _ = self
            .other_tabs
            .as_ref()
            .map(|it| it.post_message(&keys.into()));
    }

    /// Once a visit, because Firefox puts the question to the user.
    fn ask_to_persist(&self) {
        if !self.has_asked_to_persist.replace(true) {
            spawn_local(device::persist().map(drop));
        }
    }
}
