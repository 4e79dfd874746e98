//! The workers of a page. They start on demand, are replaced when they fail, and end when idle.

use std::{cell::Cell, rc::Rc, slice, time::Duration};

use futures::{
    future::{join_all, select_all},
    lock::Mutex,
};
use js_sys::Reflect;
use leptos::prelude::{set_timeout, window};
use shakmaty::Chess;

use super::{download, error::EngineError, support, ticker::Ticker, worker::Engine};
use crate::{
    chess::analysis::Pv,
    review::engine::{build::Build, device::Device, query::Query, uci::Transcript},
};

const ATTEMPTS: u32 = 3;
const RETRY_PAUSE: Duration = Duration::from_millis(400);
const IDLE_LIMIT: Duration = Duration::from_secs(30);
/// Enough for the browser to recompile the engine's hot loops.
const WARM_UP_NODES: u32 = 80_000;

/// Clones share the workers, which end with the last of them. Dropping a future cancels its work.
#[derive(Clone)]
pub(crate) struct Pool(Rc<PoolState>);

struct PoolState {
    slots: Vec<Mutex<Option<Engine>>>,
    downloaded: Mutex<Option<Build>>,
    /// Counts up, so that a timer can tell whether the pool has been idle since it was set.
    uses: Cell<u64>,
}

impl Pool {
    /// Without a number of `workers`, it follows the device. None is started yet.
    pub(crate) fn new(workers: Option<usize>) -> Self {
        let navigator = window().navigator();
        let memory = Reflect::get(&navigator, &"deviceMemory".into());
        let device = Device {
            cores: navigator.hardware_concurrency() as usize,
            gigabytes: memory.ok().and_then(|memory| memory.as_f64()),
        };
        let slots = (0..device.workers(workers)).map(|_| Mutex::new(None));
        Self(Rc::new(PoolState {
            slots: slots.collect(),
            downloaded: Mutex::new(None),
            uses: Cell::new(0),
        }))
    }

    pub(super) fn size(&self) -> usize {
        self.0.slots.len()
    }

    fn count_use(&self) -> u64 {
        self.0.uses.update(|uses| uses + 1);
        self.0.uses.get()
    }

    /// Starts every worker ahead of its first search. A fault is left for that search to meet.
    pub(crate) async fn warm_up(&self, build: Build) {
        self.count_use();
        let query = &[Query::of(&Chess::new()).nodes(WARM_UP_NODES)];
        let warm = async |slot: &Mutex<Option<Engine>>| {
            let mut slot = slot.lock().await;
            if slot.as_ref().map(Engine::build) != Some(build) {
                let mut work = async |engine: &mut Engine| engine.search(query, |_, _| {}).await;
                _ = self.attempt(&mut slot, build, &mut work).await;
            }
        };
        join_all(self.0.slots.iter().map(warm)).await;
    }

    /// Ends the workers that are not searching. The next search starts them again.
    pub(crate) fn rest(&self) {
        for mut slot in self.0.slots.iter().filter_map(Mutex::try_lock) {
            *slot = None;
        }
    }

    /// The best lines first, from White's view and on Lichess's scale; none if the game is over.
    /// The same query always gets the same answer.
    pub(crate) async fn search(&self, query: &Query) -> Result<Vec<Pv>, EngineError> {
        let work = async |engine: &mut Engine| {
            engine.forget().await?;
            engine.search(slice::from_ref(query), |_, _| {}).await
        };
        self.answer(query, work).await
    }

    /// As [`Self::search`], but `deepened` is given each depth and its lines on the way. It builds
    /// on earlier searches, so it is faster and its answers vary.
    pub(crate) async fn deepen(
        &self,
        query: &Query,
        mut deepened: impl FnMut(u32, Vec<Pv>),
    ) -> Result<Vec<Pv>, EngineError> {
        let work = async |engine: &mut Engine| {
            let report = |depth, heard: &Transcript| deepened(depth, heard.lines());
            engine.search(slice::from_ref(query), report).await
        };
        self.answer(query, work).await
    }

    async fn answer(
        &self,
        query: &Query,
        work: impl AsyncFnMut(&mut Engine) -> Result<Vec<Vec<Pv>>, EngineError>,
    ) -> Result<Vec<Pv>, EngineError> {
        if query.line_count() == 0 {
            return Ok(Vec::new());
        }
        Ok(self.with_engine(Build::Default, work).await?.concat())
    }

    /// Runs `work` on the first engine that is free, and again on a new one if that fails.
    pub(super) async fn with_engine<T>(
        &self,
        build: Build,
        mut work: impl AsyncFnMut(&mut Engine) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let _in_use = InUse(self);
        let mut slot = select_all(self.0.slots.iter().map(Mutex::lock)).await.0;
        for _ in 1..ATTEMPTS {
            match self.attempt(&mut slot, build, &mut work).await {
                outcome @ (Ok(_) | Err(EngineError::Unsupported)) => return outcome,
                Err(_) => Ticker::every(RETRY_PAUSE).tick().await,
            }
        }
        self.attempt(&mut slot, build, &mut work).await
    }

    async fn attempt<T>(
        &self,
        slot: &mut Option<Engine>,
        build: Build,
        work: &mut impl AsyncFnMut(&mut Engine) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let engine = match slot.take().filter(|engine| engine.build() == build) {
            Some(engine) => engine,
            None => self.start(build).await?,
        };
        let result = work(slot.insert(engine)).await;
        if result.is_err() {
            *slot = None;
        }
        result
    }

    async fn start(&self, build: Build) -> Result<Engine, EngineError> {
        if !support::has_simd() {
            return Err(EngineError::Unsupported);
        }
        let mut downloaded = self.0.downloaded.lock().await;
        if *downloaded != Some(build) {
            download::fetch(build).await?;
            *downloaded = Some(build);
        }
        drop(downloaded);
        let started = Engine::start(build).await;
        if started.is_err() {
            // The files may have left the cache.
            *self.0.downloaded.lock().await = None;
        }
        started
    }
}

/// When it is dropped, the wait for the idle workers' end starts anew.
pub(super) struct InUse<'a>(pub(super) &'a Pool);

impl Drop for InUse<'_> {
    fn drop(&mut self) {
        let uses = self.0.count_use();
        let Pool(shared) = self.0;
        let shared = Rc::downgrade(shared);
        let rest_if_idle = move || {
            if let Some(shared) = shared.upgrade().filter(|it| it.uses.get() == uses) {
                Pool(shared).rest();
            }
        };
        set_timeout(rest_if_idle, IDLE_LIMIT);
    }
}
