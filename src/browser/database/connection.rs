//! The tab's one connection: opened on demand, upgraded on the way, and given up for a newer one.

use std::{cell::RefCell, rc::Rc};

use futures::channel::oneshot;
use indexed_db_futures::{
    database::{Database, VersionChangeEvent},
    error::{Error, OpenDbError},
    prelude::Build,
};
use wasm_bindgen_futures::spawn_local;

use super::{error::store_error, transaction::ORDER};
use crate::app::platform::database::{StoreError, Table};

pub(super) const NAME: &str = "blunderscope";

type Opened = Result<Database, StoreError>;

enum State {
    Closed,
    Opening(Vec<oneshot::Sender<Opened>>),
    /// An older tab has not let go. The request stays pending, and any other would wait behind it.
    Blocked,
    Open(Database),
}

pub(super) struct Connection {
    state: RefCell<State>,
    unblocked: Box<dyn Fn()>,
}

impl Connection {
    pub(super) fn new(unblocked: impl Fn() + 'static) -> Rc<Self> {
        Rc::new(Self {
            state: RefCell::new(State::Closed),
            unblocked: Box::new(unblocked),
        })
    }

    pub(super) async fn get(self: &Rc<Self>) -> Opened {
        let (sender, opened) = oneshot::channel();
        match &mut *self.state.borrow_mut() {
            State::Open(database) => return Ok(database.clone()),
            State::Blocked => return Err(StoreError::Blocked),
            State::Opening(waiting) => waiting.push(sender),
            state @ State::Closed => {
                *state = State::Opening(vec![sender]);
                spawn_local(self.clone().hold());
            }
        }
        opened.await.unwrap_or(Err(StoreError::Failed))
    }

    /// The next [`Self::get`] connects again.
    pub(super) fn close(&self) {
        let mut state = self.state.borrow_mut();
        if let State::Open(database) = &*state {
            database.clone().close();
            *state = State::Closed;
        }
    }

    async fn hold(self: Rc<Self>) {
        let connection = self.clone();
        let opened = Database::open(NAME)
            .with_version(Table::VERSION)
            .with_on_blocked(move |_| {
                connection.enter(State::Blocked, &Err(StoreError::Blocked));
                Ok(())
            })
            .with_on_upgrade_needed(upgrade)
            .await
            .map_err(|error| match error {
                OpenDbError::Base(error @ Error::DomException(_)) => store_error(error),
                _ => StoreError::Forbidden,
            });
        let changes = opened
            .as_ref()
            .ok()
            .and_then(|it| it.version_changes().ok());
        self.enter(opened.clone().map_or(State::Closed, State::Open), &opened);
        // A later release in another tab cannot upgrade the database while this one holds it.
        if let Some(mut changes) = changes {
            changes.recv().await;
            self.close();
        }
    }

    fn enter(&self, state: State, answer: &Opened) {
        match self.state.replace(state) {
            State::Opening(waiting) => waiting
                .into_iter()
                .for_each(|it| _ = it.send(answer.clone())),
            State::Blocked => (self.unblocked)(),
            State::Closed | State::Open(_) => {}
        }
    }
}

/// The browser makes this one transaction, so an upgrade that is cut off leaves the old version.
fn upgrade(event: VersionChangeEvent, database: Database) -> Result<(), Error> {
    for table in Table::added_after(event.old_version() as u32) {
        let store = database.create_object_store(table.key()).build()?;
        if table == Table::Summaries {
            store.create_index(ORDER, ORDER.into()).build()?;
        }
    }
    Ok(())
}
