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
        day::Day,
        library::{
            filter::{Filter, OwnGame},
            id::GameId,
            names::Names,
            players::{Player, Players},
            record::Unreadable,
            search::GameSearch,
            settings::Settings,
            summary::Summary,
        },
        words::Locale,
    },
};

const FIRST_PAGE: usize = 40;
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
    /// How many of the games that it finds are listed. Back finds the list as long as it was.
    pub(crate) listed: Watched<usize>,
    /// Why the last change to the players or the homework failed.
    pub(crate) settings_error: Watched<Option<StoreError>>,
    /// As it was last seen.
    day: Watched<Day>,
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
            listed: Watched::new(FIRST_PAGE),
            settings_error: Watched::default(),
            day: Watched::new(host.today()),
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

    /// The one that the pages are about.
    pub(crate) fn player(&self) -> Player {
        self.settings
            .read()
            .players
            .shown(self.store.player.read().as_ref())
    }

    /// That player's.
    pub(crate) fn names(&self) -> Names {
        self.settings.read().players.names(&self.player())
    }

    pub(crate) fn has_pupils(&self) -> bool {
        !self.settings.read().players.pupils.is_empty()
    }

    /// What reads it hears of the next [`Self::check_day`] past midnight.
    pub(crate) fn today(&self) -> Day {
        drop(self.day.read());
        self.host.today()
    }

    pub(crate) fn check_day(&self) {
        self.day.set(self.host.today());
    }

    pub(crate) fn missing(&self) -> Option<Missing> {
        let (games, names) = (self.games.read(), self.names());
        let is_own = |game: &&Summary| names.side_in(game).is_some();
        let mut own = games.values().filter(is_own).peekable();
        match self.load.get() {
            Load::Complete if games.is_empty() => Some(Missing::Games),
            Load::Complete if own.peek().is_none() => Some(Missing::Names),
            Load::Complete => own.all(|game| !game.is_scored).then_some(Missing::Reviews),
            load => Some(Missing::Load(load)),
        }
    }

    /// The player's games that have a label for every move, the oldest first.
    pub(crate) fn with_own_games<T>(
        &self,
        filter: Filter,
        work: impl FnOnce(&[OwnGame<'_>]) -> T,
    ) -> T {
        self.with_games_of(&self.player(), filter, work)
    }

    pub(crate) fn with_games_of<T>(
        &self,
        player: &Player,
        filter: Filter,
        work: impl FnOnce(&[OwnGame<'_>]) -> T,
    ) -> T {
        let (games, names) = (
            self.games.read(),
            self.settings.read().players.names(player),
        );
        work(&filter.own_games(
            games.values().filter(|it| it.is_scored),
            &names,
            self.today(),
        ))
    }

    /// The games that the search finds, in its order.
    pub(crate) fn found(&self) -> Vec<GameId> {
        let (games, names, search) = (self.games.read(), self.names(), self.search.read());
        let run = |locale: &Locale| search.run(games.values(), &names, self.today(), locale);
        let found = self.host.with_locale(run);
        found.iter().map(|game| game.id).collect()
    }

    pub(crate) fn change_search(&self, edit: impl FnOnce(&mut GameSearch)) {
        self.search.update(edit);
        self.listed.set(FIRST_PAGE);
    }

    pub(crate) fn list_more(&self) {
        self.listed.update(|listed| *listed += 2 * FIRST_PAGE);
    }

    /// The names that are no player's, with their numbers of games, the commonest first.
    pub(crate) fn unknown_names(&self) -> Vec<(String, usize)> {
        match self.is_complete() {
            true => self
                .settings
                .read()
                .players
                .unknown(self.games.read().values()),
            false => Vec::new(),
        }
    }

    pub(crate) fn claim(&'static self, player: Player, name: String) {
        self.change_players(move |it| it.claim(&player, &name));
    }

    /// None of the first `count` unknown names is a player's.
    pub(crate) fn dismiss_names(&'static self, count: usize) {
        let names = Vec::from_iter(self.unknown_names().into_iter().take(count).map(|it| it.0));
        self.change_players(move |it| it.dismiss(&names));
    }

    pub(crate) fn rename_pupil(&'static self, from: String, to: String) {
        if self.player().key() == from {
            self.store.choose_player(Player::from_key(&to));
        }
        self.change_players(move |it| it.rename(&from, &to));
    }

    pub(crate) fn change_players(&'static self, edit: impl Fn(&mut Players) + 'static) {
        self.edit_settings(Box::new(move |it| edit(&mut it.players)));
    }

    pub(in crate::app) fn edit_settings(&'static self, edit: Box<dyn Fn(&mut Settings)>) {
        detach(self.host, async move {
            self.settings_error
                .set(self.change_settings(edit).await.err());
        });
    }

    pub(in crate::app) async fn change_settings(
        &self,
        edit: impl Fn(&mut Settings),
    ) -> Result<(), StoreError> {
        self.settings.set(self.store.change_settings(edit).await?);
        Ok(())
    }

    /// Ends at the next change to the games, the settings, the player or the loading.
    pub(in crate::app) fn changed(&self) -> impl Future + Unpin + use<> {
        select_all([
            self.games.changed().boxed_local(),
            self.settings.changed().boxed_local(),
            self.store.player.changed().boxed_local(),
            self.load.changed().boxed_local(),
        ])
    }

    pub(in crate::app) async fn completed(&self) -> Result<(), StoreError> {
        loop {
            match self.load.get() {
                Load::Complete => return Ok(()),
                Load::Failed(error) => return Err(error),
                _ => self.load.changed().await,
            }
        }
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
