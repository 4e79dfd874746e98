//! What this tab knows of the library. It follows the database, whichever tab changes that.

use std::collections::{BTreeMap, BTreeSet};

use futures::{FutureExt, StreamExt, channel::mpsc::UnboundedReceiver, future::select_all};

use crate::{
    app::{
        platform::{
            database::StoreError,
            host::Host,
            task::{Task, detach},
        },
        store::{
            Store,
            summaries::{Cached, Listing},
        },
        watched::Watched,
    },
    training::{
        library::{
            filter::{Filter, OwnGame},
            id::GameId,
            names::Names,
            record::Unreadable,
            search::GameSearch,
            settings::Settings,
            summary::Summary,
        },
        words::Locale,
    },
};

pub(crate) const FIRST_PAGE: usize = 40;
/// Summaries to read, and games to summarise, in one slice of work.
const READ_AT_ONCE: usize = 200;
const REFRESHED_AT_ONCE: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Load {
    #[default]
    NotAsked,
    Opening,
    /// The newest games are there, and the rest follow.
    Partial,
    Complete,
    Failed(StoreError),
}

/// Why practice and insights have nothing to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Missing {
    Load(Load),
    Games,
    Names,
    Reviews,
}

pub(crate) struct LibraryState {
    host: &'static dyn Host,
    store: &'static Store,
    pub(crate) games: Watched<BTreeMap<GameId, Summary>>,
    pub(crate) unreadable: Watched<BTreeMap<GameId, Unreadable>>,
    pub(crate) settings: Watched<Settings>,
    pub(crate) load: Watched<Load>,
    pub(crate) search: Watched<GameSearch>,
    /// Why the last change to the user's names failed.
    pub(crate) names_error: Watched<Option<StoreError>>,
    following: Task,
}

impl LibraryState {
    pub(in crate::app) fn new(host: &'static dyn Host, store: &'static Store) -> Self {
        Self {
            host,
            store,
            games: Watched::default(),
            unreadable: Watched::default(),
            settings: Watched::default(),
            load: Watched::default(),
            search: Watched::default(),
            names_error: Watched::default(),
            following: Task::default(),
        }
    }

    /// Starts reading, unless that is under way. A failure is tried again, now and at the next
    /// change to the database.
    pub(in crate::app) fn open(&'static self) {
        if matches!(self.load.get(), Load::NotAsked | Load::Failed(_)) {
            self.load.set(Load::Opening);
            self.following.start(self.host, async {
                let mut changes = self.store.changes();
                while let Err(error) = self.follow(&mut changes).await {
                    self.load.set(Load::Failed(error));
                    changes = self.store.changes();
                    changes.next().await;
                }
            });
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.load.get() == Load::Complete
    }

    pub(crate) fn missing(&self) -> Option<Missing> {
        let (games, settings) = (self.games.read(), self.settings.read());
        let is_own = |game: &&Summary| settings.names.side_in(game).is_some();
        let mut own = games.values().filter(is_own).peekable();
        match self.load.get() {
            Load::Complete if games.is_empty() => Some(Missing::Games),
            Load::Complete if own.peek().is_none() => Some(Missing::Names),
            Load::Complete => own.all(|game| !game.is_scored).then_some(Missing::Reviews),
            load => Some(Missing::Load(load)),
        }
    }

    pub(crate) fn with_own_games<T>(
        &self,
        filter: Filter,
        work: impl FnOnce(&[OwnGame<'_>]) -> T,
    ) -> T {
        let (games, settings) = (self.games.read(), self.settings.read());
        work(&filter.own_games(games.values(), &settings.names, self.host.today()))
    }

    /// The games that the search finds, in its order.
    pub(crate) fn found(&self) -> Vec<GameId> {
        let (games, settings) = (self.games.read(), self.settings.read());
        let search = self.search.read();
        let run = |locale: &Locale| {
            search.run(games.values(), &settings.names, self.host.today(), locale)
        };
        let found = self.host.with_locale(run);
        found.iter().map(|game| game.id).collect()
    }

    pub(crate) fn change_search(&self, edit: impl FnOnce(&mut GameSearch)) {
        self.search.update(edit);
    }

    /// `edit` adds or removes the name.
    pub(crate) fn change_names(&'static self, edit: fn(&mut Names, &str), name: String) {
        detach(self.host, async move {
            let changed = self.change_settings(|it| edit(&mut it.names, &name)).await;
            self.names_error.set(changed.err());
        });
    }

    pub(in crate::app) async fn change_settings(
        &self,
        edit: impl Fn(&mut Settings),
    ) -> Result<(), StoreError> {
        self.settings.set(self.store.change_settings(edit).await?);
        Ok(())
    }

    /// Ends at the next change to the games, the settings or the loading.
    pub(in crate::app) fn changed(&self) -> impl Future + Unpin + use<> {
        select_all([
            self.games.changed().boxed_local(),
            self.settings.changed().boxed_local(),
            self.load.changed().boxed_local(),
        ])
    }

    /// One task does all the reading, so an older answer never lands on a newer one.
    async fn follow(&self, changes: &mut UnboundedReceiver<Vec<GameId>>) -> Result<(), StoreError> {
        let mut stale = self.read_everything().await?;
        // Stale summaries are shown meanwhile, but a missing one would falsify every count.
        let is_listed = |id| self.games.read().contains_key(id);
        if stale.iter().all(is_listed) {
            self.complete();
        }
        while !stale.is_empty() {
            let batch = stale.split_off(stale.len().saturating_sub(REFRESHED_AT_ONCE));
            self.refresh(&batch).await?;
            if !self.is_complete() {
                // After an upgrade no summary can be read, and the list fills as they are made.
                self.games.notify();
            }
            if stale.is_empty() {
                self.complete();
            } else if let Some(Some(ids)) = changes.next().now_or_never() {
                self.read_changes(&ids).await?;
            }
        }
        while let Some(mut ids) = changes.next().await {
            while let Some(Some(more)) = changes.next().now_or_never() {
                ids.extend(more);
            }
            self.read_changes(&ids).await?;
        }
        Ok(())
    }

    /// Gives the games whose summaries are stale or missing.
    async fn read_everything(&self) -> Result<Vec<GameId>, StoreError> {
        self.settings.set(self.store.settings().await?);
        self.put(self.store.newest(FIRST_PAGE as u32).await?);
        self.games.notify();
        self.load.set(Load::Partial);
        let ids = self.store.ids().await?;
        let mut stale: BTreeSet<_> = ids.iter().copied().collect();
        self.games
            .update_quietly(|games| games.retain(|id, _| stale.contains(id)));
        self.unreadable.set(BTreeMap::new());
        for part in ids.chunks(READ_AT_ONCE) {
            let page = self.store.summaries_between(part[0], part[part.len() - 1]);
            for id in self.put(page.await?) {
                stale.remove(&id);
            }
        }
        Ok(stale.into_iter().collect())
    }

    async fn read_changes(&self, ids: &[GameId]) -> Result<(), StoreError> {
        for part in ids.chunks(READ_AT_ONCE) {
            let found = self.store.summaries(part).await?;
            let has_summary = |id: &&GameId| found.iter().any(|it| it.summary.id == **id);
            let others: Vec<_> = part.iter().filter(|id| !has_summary(id)).copied().collect();
            self.put(found);
            if !others.is_empty() {
                self.refresh(&others).await?;
            }
        }
        self.games.notify();
        self.settings.set(self.store.settings().await?);
        Ok(())
    }

    async fn refresh(&self, ids: &[GameId]) -> Result<(), StoreError> {
        let listings = self.store.refresh(ids).await?;
        let mut unreadable = self.unreadable.get();
        self.games.update_quietly(|games| {
            for (&id, listing) in ids.iter().zip(listings) {
                games.remove(&id);
                unreadable.remove(&id);
                match listing {
                    Listing::Game(summary) => _ = games.insert(id, summary),
                    Listing::Unreadable(record) => _ = unreadable.insert(id, record),
                    Listing::Gone => {}
                }
            }
        });
        self.unreadable.set(unreadable);
        Ok(())
    }

    fn complete(&self) {
        self.games.notify();
        self.load.set(Load::Complete);
    }

    /// Quietly: the pages are told once, at the end of a run. Gives those that are not stale.
    fn put(&self, rows: Vec<Cached>) -> Vec<GameId> {
        let fresh = rows.iter().filter(|row| !row.is_stale);
        let fresh = fresh.map(|row| row.summary.id).collect();
        let rows = rows.into_iter().map(|row| (row.summary.id, row.summary));
        self.games.update_quietly(|games| games.extend(rows));
        fresh
    }
}
