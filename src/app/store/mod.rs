//! The library in the database. Each change is one transaction that reads, merges and writes, so
//! tabs cannot overwrite each other, and a page that is closed leaves all of it or none.

pub(crate) mod backup;
pub(crate) mod games;
pub(crate) mod summaries;

mod copies;
mod drafts;
mod rows;
mod settings;

use std::cell::RefCell;

use futures::{
    FutureExt,
    channel::mpsc::{self, UnboundedReceiver, UnboundedSender},
};

use super::{
    platform::{
        database::{Access, StoreError, Transaction},
        host::Host,
    },
    watched::Watched,
};
use crate::training::library::{id::GameId, players::Player};

/// Its name in the session's storage.
const PLAYER: &str = "player";

/// Announces its games when it is dropped, since a commit goes on even if its task is cancelled.
struct Announcement<'a> {
    store: &'a Store,
    ids: RefCell<Vec<GameId>>,
}

impl Announcement<'_> {
    fn add(&self, ids: impl IntoIterator<Item = GameId>) {
        self.ids.borrow_mut().extend(ids);
    }
}

impl Drop for Announcement<'_> {
    fn drop(&mut self) {
        if !self.ids.get_mut().is_empty() {
            self.store.announce(self.ids.get_mut());
        }
    }
}

pub(crate) struct Store {
    host: &'static dyn Host,
    listeners: RefCell<Vec<UnboundedSender<Vec<GameId>>>>,
    /// The one that this tab is about, once the user has said.
    pub(super) player: Watched<Option<Player>>,
}

impl Store {
    pub(super) fn new(host: &'static dyn Host) -> Self {
        let listeners = RefCell::default();
        let player = Watched::new(host.session_get(PLAYER).as_deref().map(Player::from_key));
        Self {
            host,
            listeners,
            player,
        }
    }

    /// The games of each change from now on, whichever tab makes it. The settings may have changed
    /// with any.
    pub(super) fn changes(&self) -> UnboundedReceiver<Vec<GameId>> {
        let (sender, changes) = mpsc::unbounded();
        self.listeners.borrow_mut().push(sender);
        changes
    }

    /// Takes what another tab has announced.
    pub(crate) fn changed_elsewhere(&self, keys: &str) {
        let ids: Vec<_> = keys.split(' ').filter_map(GameId::read).collect();
        self.tell_listeners(&ids);
    }

    fn tell_listeners(&self, ids: &[GameId]) {
        let mut listeners = self.listeners.borrow_mut();
        listeners.retain(|listener| listener.unbounded_send(ids.to_vec()).is_ok());
    }

    fn announcement(&self) -> Announcement<'_> {
        let ids = RefCell::default();
        Announcement { store: self, ids }
    }

    fn announce(&self, ids: &[GameId]) {
        let keys: Vec<_> = ids.iter().map(GameId::to_string).collect();
        self.host.database().announce(&keys.join(" "));
        self.tell_listeners(ids);
    }

    /// Browsers drop a connection at will, so `work` then runs once more on a new one.
    async fn transact<T>(
        &self,
        access: Access,
        mut work: impl AsyncFnMut(&dyn Transaction) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match self.transact_once(access, &mut work).await {
            Err(StoreError::Disconnected) => self.transact_once(access, &mut work).await,
            outcome => outcome,
        }
    }

    async fn transact_once<T>(
        &self,
        access: Access,
        work: &mut impl AsyncFnMut(&dyn Transaction) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut answer = None;
        let slot = &mut answer;
        let transaction = self.host.database().transact(
            access,
            Box::new(move |transaction, []| {
                let run = async move { work(transaction).await.map(|it| *slot = Some(it)) };
                run.boxed_local()
            }),
        );
        transaction.await?;
        answer.ok_or(StoreError::Failed)
    }
}
