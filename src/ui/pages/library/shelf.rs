//! What this tab knows of the library. It follows the database, whichever tab changes that.

use std::collections::BTreeMap;

use futures::{FutureExt, StreamExt, channel::mpsc};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::store::{
        self, StoreError, changes, settings,
        summaries::{self, Cached},
    },
    chess::game::Game,
    training::library::{
        entry::Entry,
        filter::{Filter, OwnGame},
        id::GameId,
        names::Names,
        settings::Settings,
        summary::Summary,
    },
};

pub(super) const FIRST_PAGE: usize = 40;
/// Summaries to read, and games to summarise, in one slice of work.
const READ_AT_ONCE: usize = 200;
const RENEWED_AT_ONCE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    NotAsked,
    Opening,
    /// The newest games are there, and the rest follow.
    Partial,
    Complete,
    Failed(StoreError),
}

#[derive(Clone, Copy)]
pub(crate) struct Shelf {
    pub(super) games: RwSignal<BTreeMap<GameId, Summary>>,
    pub(super) settings: RwSignal<Settings>,
    pub(crate) names: Memo<Names>,
    pub(crate) load: RwSignal<Load>,
    /// The game that the review page handed to practice. It need not be saved.
    pub(crate) held: StoredValue<Option<Entry>>,
    /// The last game that the review page added.
    pub(super) draft: StoredValue<Option<Game>>,
}

impl Shelf {
    pub(crate) fn new() -> Self {
        let settings = RwSignal::new(Settings::default());
        Self {
            games: RwSignal::default(),
            settings,
            names: Memo::new(move |_| settings.read().names.clone()),
            load: RwSignal::new(Load::NotAsked),
            held: StoredValue::new(None),
            draft: StoredValue::new(None),
        }
    }

    /// Starts reading, unless that is under way. A failure is tried again.
    pub(super) fn open(self) {
        if matches!(self.load.get_untracked(), Load::NotAsked | Load::Failed(_)) {
            self.load.set(Load::Opening);
            spawn_local(async move {
                if let Err(error) = self.follow().await {
                    self.load.set(Load::Failed(error));
                }
            });
        }
    }

    pub(crate) fn is_complete(self) -> bool {
        self.load.get() == Load::Complete
    }

    pub(crate) fn has(self, id: GameId) -> bool {
        self.games.read().contains_key(&id)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.games.read().is_empty()
    }

    pub(crate) fn with_own_games<T>(
        self,
        filter: Filter,
        work: impl FnOnce(&[OwnGame<'_>]) -> T,
    ) -> T {
        let games = self.games.read();
        work(&filter.own_games(games.values(), &self.names.read(), store::today()))
    }

    pub(crate) fn newest_import(self, account: &str) -> Option<i64> {
        self.settings.read().imports.get(account).copied()
    }

    pub(crate) async fn change_settings(
        self,
        edit: impl FnOnce(&mut Settings),
    ) -> Result<(), StoreError> {
        self.settings.set(settings::change(edit).await?);
        Ok(())
    }

    /// One task does all the reading, so an older answer never lands on a newer one.
    async fn follow(self) -> Result<(), StoreError> {
        let (sender, mut changes) = mpsc::unbounded();
        changes::watch(move |ids| _ = sender.unbounded_send(ids));
        let mut stale = self.read_everything().await?;
        // Stale summaries are shown meanwhile, but a missing one would falsify every count.
        let is_whole = self
            .games
            .with_untracked(|games| stale.iter().all(|id| games.contains_key(id)));
        if is_whole {
            self.complete();
        }
        while !stale.is_empty() {
            let batch = stale.split_off(stale.len().saturating_sub(RENEWED_AT_ONCE));
            self.put(summaries::renew(&batch).await?);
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

    /// Gives the games whose summaries are stale.
    async fn read_everything(self) -> Result<Vec<GameId>, StoreError> {
        self.settings.set(settings::load().await?);
        self.put(summaries::newest(FIRST_PAGE as u32).await?);
        self.games.notify();
        self.load.set(Load::Partial);
        let (mut last, mut stale) = (None, Vec::new());
        loop {
            let page = summaries::after(last, READ_AT_ONCE as u32).await?;
            stale.extend(page.iter().filter(|row| row.is_stale).map(|row| row.id));
            last = page.last().map(|row| row.id);
            self.put(page);
            if last.is_none() {
                return Ok(stale);
            }
        }
    }

    async fn read_changes(self, ids: &[GameId]) -> Result<(), StoreError> {
        for part in ids.chunks(READ_AT_ONCE) {
            self.put(summaries::of(part).await?);
        }
        self.games.notify();
        self.settings.set(settings::load().await?);
        Ok(())
    }

    fn complete(self) {
        self.games.notify();
        self.load.set(Load::Complete);
    }

    /// Quietly: the pages are told once, at the end of a run.
    fn put(self, rows: Vec<Cached>) {
        let mut games = self.games.write_untracked();
        for row in rows {
            match row.summary {
                Some(summary) => games.insert(row.id, summary),
                None => games.remove(&row.id),
            };
        }
    }
}
