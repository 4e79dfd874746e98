//! "Review all". The wish is kept in the database, and whichever tab holds the lock works on it.

use std::{cell::RefCell, collections::BTreeSet, fmt, pin::pin, time::Duration};

use futures::future::{Either, select};

use super::state::LibraryState;
use crate::{
    app::{
        platform::{
            database::StoreError,
            engine::{Engine, review_side_by_side, work_through},
            engine_error::EngineError,
            host::{Host, WakeLock},
            task::detach,
        },
        store::{Store, games::LoadError},
        watched::Watched,
    },
    chess::repair::Slip,
    review::engine::{effort::Effort, schedule::Schedule},
    training::library::{entry::EngineRun, id::GameId, settings::QueueTerms},
};

const LOCK: &str = "blunderscope review all";
/// Of the progress bar, for each game.
const STEPS: f64 = 4.0;
/// A free lock, and the list's next state, come well within it.
const MOMENT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QueueError {
    Engine(EngineError),
    Store(StoreError),
}

impl fmt::Display for QueueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(error) => error.fmt(f),
            Self::Store(error) => error.fmt(f),
        }
    }
}

/// Whether the screen stays on while the games are reviewed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Screen {
    #[default]
    StaysOn,
    /// Safari allows it only in answer to a tap.
    NeedsTap,
    /// Even after one.
    Refused,
}

/// How things stood when this tab joined in.
#[derive(Clone, Copy, PartialEq)]
struct Start {
    time: i64,
    /// In the whole library.
    reviewed: usize,
    /// Of the queue's own games, before a reload or by another tab.
    done: usize,
}

pub(crate) struct ReviewQueue {
    host: &'static dyn Host,
    store: &'static Store,
    library: &'static LibraryState,
    /// How much this tab has done of the games under way, in games. `None` while another tab has the lock.
    pub(crate) share: Watched<Option<f64>>,
    pub(crate) error: Watched<Option<QueueError>>,
    pub(crate) screen: Watched<Screen>,
    awake: RefCell<Option<Box<dyn WakeLock>>>,
    start: Watched<Option<Start>>,
}

impl ReviewQueue {
    pub(in crate::app) fn new(
        host: &'static dyn Host,
        store: &'static Store,
        library: &'static LibraryState,
    ) -> Self {
        Self {
            host,
            store,
            library,
            share: Watched::default(),
            error: Watched::default(),
            screen: Watched::default(),
            awake: RefCell::default(),
            start: Watched::default(),
        }
    }

    /// `None` unless it is running.
    pub(crate) fn terms(&self) -> Option<QueueTerms> {
        let terms = self.library.settings.read().queue.clone();
        terms.filter(|_| self.library.is_complete())
    }

    pub(crate) fn waiting(&self) -> usize {
        let games = self.library.games.read();
        games.values().filter(|game| !game.is_reviewed).count()
    }

    fn reviewed(&self) -> usize {
        self.library.games.read().len() - self.waiting()
    }

    /// The games that it has reviewed so far. Adding others, or deleting one that waits, leaves it be.
    pub(crate) fn done(&self) -> usize {
        let since = |it: Start| (it.done + self.reviewed()).saturating_sub(it.reviewed);
        self.start.get().map_or(0, since)
    }

    /// Whether this tab has seen it run, and no game is left.
    pub(crate) fn has_ended(&self) -> bool {
        self.waiting() == 0 && self.done() > 0
    }

    /// At the pace seen so far, once a whole game has shown it.
    pub(crate) fn seconds_left(&self) -> Option<f64> {
        let start = self.start.get()?;
        let seen = self.reviewed() as f64 - start.reviewed as f64 + self.share.get()?;
        let seconds = (self.host.now() - start.time) as f64 / 1000.0;
        (seen >= 1.0).then(|| seconds / seen * self.games_left())
    }

    pub(crate) fn games_left(&self) -> f64 {
        (self.waiting() as f64 - self.share.get().unwrap_or(0.0)).max(0.0)
    }

    pub(crate) fn start(&'static self, effort: Effort) {
        let (effort, games) = (effort.key().to_owned(), self.waiting());
        detach(self.host, async move {
            let terms = Some(QueueTerms { effort, games });
            let started = self
                .library
                .change_settings(|it| it.queue.clone_from(&terms));
            self.error.set(started.await.err().map(QueueError::Store));
        });
    }

    pub(crate) fn stop(&'static self) {
        detach(self.host, self.clear_terms());
    }

    /// In answer to a tap.
    pub(crate) fn keep_screen_on(&'static self) {
        detach(self.host, self.keep_awake(Screen::Refused));
    }

    async fn keep_awake(&self, otherwise: Screen) {
        if self.awake.borrow().as_ref().is_some_and(|it| it.is_held()) {
            return;
        }
        match self.host.keep_awake().await {
            Some(lock) if self.terms().is_some() => {
                self.awake.replace(Some(lock));
                self.screen.set(Screen::StaysOn);
            }
            None if self.screen.get() != Screen::Refused => self.screen.set(otherwise),
            _ => {}
        }
    }

    async fn clear_terms(&self) {
        let stopped = self.library.change_settings(|it| it.queue = None).await;
        if stopped.is_err() {
            self.library.settings.update(|it| it.queue = None);
        }
    }

    /// For as long as the page lasts: works while the terms stand, whichever tab has set them.
    pub(in crate::app) async fn follow_terms(&self) {
        loop {
            self.awake.take();
            self.screen.set(Screen::StaysOn);
            self.share.set(Some(0.0));
            let terms = self.terms();
            let changed = pin!(async {
                while self.terms() == terms {
                    self.library.changed().await;
                }
            });
            let Some(QueueTerms { effort, games }) = &terms else {
                changed.await;
                continue;
            };
            self.start.set(Some(Start {
                time: self.host.now(),
                reviewed: self.reviewed(),
                done: games.saturating_sub(self.waiting()),
            }));
            let work = pin!(self.work(Effort::from_key(effort).unwrap_or_default()));
            if let Either::Right((outcome, _)) = select(changed, work).await {
                self.error.set(outcome.err());
                self.clear_terms().await;
            }
        }
    }

    async fn work(&self, effort: Effort) -> Result<(), QueueError> {
        let _lock = match select(self.host.lock(LOCK), self.host.sleep(MOMENT)).await {
            Either::Left((lock, _)) => lock,
            Either::Right(((), lock)) => {
                self.share.set(None);
                lock.await
            }
        };
        let (engine, taken) = (self.host.new_engine(None), RefCell::default());
        self.share.set(Some(0.0));
        let review_next = async || {
            let Some(id) = self.next(&taken.borrow()) else {
                return Ok(false);
            };
            taken.borrow_mut().insert(id);
            self.review(id, &*engine, effort).await.map(|()| true)
        };
        review_side_by_side(&*engine, review_next).await?;
        // Or the list, which lags, would offer the last games again.
        let caught_up = pin!(async {
            while self.waiting() > 0 {
                self.library.changed().await;
            }
        });
        select(caught_up, self.host.sleep(MOMENT)).await;
        Ok(())
    }

    async fn review(
        &self,
        id: GameId,
        engine: &dyn Engine,
        effort: Effort,
    ) -> Result<(), QueueError> {
        self.keep_awake(Screen::NeedsTap).await;
        // The list may lag behind what another tab has just done.
        let saved = unless_gone(self.store.load(id).await)?;
        let Some((id, mut entry)) = saved.filter(|(_, it)| it.engine_run.is_none()) else {
            return Ok(());
        };
        entry.engine_run = Some(EngineRun::new(effort, entry.analysis.scores_a_move()));
        let game = entry.game.trusted_part(Slip::find(&entry.game).as_ref());
        let mut schedule = Schedule::new(&game, effort, entry.analysis);
        let mut counted = 0.0;
        let mut count = |done: f64| {
            let gain = done - std::mem::replace(&mut counted, done);
            self.share.set(self.share.get().map(|all| all + gain));
        };
        // In steps, since drawing takes a core from the engine.
        let progressed = |it: &Schedule| count((it.fraction() * STEPS).floor() / STEPS);
        let searched = work_through(engine, &mut schedule, progressed).await;
        searched.map_err(QueueError::Engine)?;
        entry.analysis = schedule.analysis().clone();
        let merged = self.store.change(id, |saved| {
            // It may have been replaced by a longer game meanwhile.
            if saved.id() == entry.id() {
                saved.merge(entry.clone());
            }
        });
        unless_gone(merged.await)?;
        count(0.0);
        Ok(())
    }

    /// The newest first.
    fn next(&self, taken: &BTreeSet<GameId>) -> Option<GameId> {
        let games = self.library.games.read();
        let waiting = games.values();
        let waiting = waiting.filter(|it| !it.is_reviewed && !taken.contains(&it.id));
        waiting.max_by_key(|it| it.time).map(|it| it.id)
    }
}

/// A game that has been deleted, or cannot be read, holds up no other.
fn unless_gone<T>(loaded: Result<T, LoadError>) -> Result<Option<T>, QueueError> {
    match loaded {
        Err(LoadError::Store(error)) => Err(QueueError::Store(error)),
        other => Ok(other.ok()),
    }
}
