//! Games are deleted at once, and can be brought back for as long as the app is open.

use crate::{
    app::{
        platform::{database::StoreError, host::Host, task::detach},
        store::Store,
        watched::Watched,
    },
    review::view::heading,
    training::library::{id::GameId, record},
};

struct Deleted {
    id: GameId,
    title: Option<String>,
    /// As it was stored.
    record: String,
}

pub(crate) struct UndoStack {
    host: &'static dyn Host,
    store: &'static Store,
    deleted: Watched<Vec<Deleted>>,
    pub(crate) error: Watched<Option<StoreError>>,
}

impl UndoStack {
    pub(in crate::app) fn new(host: &'static dyn Host, store: &'static Store) -> Self {
        Self {
            host,
            store,
            deleted: Watched::default(),
            error: Watched::default(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.deleted.read().len()
    }

    /// Of the game that [`Self::undo`] would bring back, if it has one.
    pub(crate) fn last_title(&self) -> Option<String> {
        self.deleted.read().last()?.title.clone()
    }

    pub(crate) fn delete(&'static self, id: GameId) {
        detach(self.host, async move {
            let deleted = self.store.delete(id).await;
            self.error.set(deleted.as_ref().err().copied());
            if let Ok(Some(record)) = deleted {
                let title = match record::read(&record) {
                    Ok(entry) => Some(heading::title(&entry.game)),
                    Err(unreadable) => unreadable.title,
                };
                self.deleted
                    .update(|all| all.push(Deleted { id, title, record }));
            }
        });
    }

    /// The games stay deleted.
    pub(crate) fn dismiss(&self) {
        self.deleted.update(Vec::clear);
        self.error.set(None);
    }

    pub(crate) fn undo(&'static self) {
        let Some(last) = self.deleted.update(Vec::pop) else {
            return;
        };
        detach(self.host, async move {
            let error = self.store.undelete(last.id, &last.record).await.err();
            self.error.set(error);
            self.deleted.update(|all| all.extend(error.map(|_| last)));
        });
    }
}
