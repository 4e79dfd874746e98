//! The workers of a page. They start on demand, are replaced when they fail, and end when idle.

use std::{cell::Cell, rc::Rc, slice, time::Duration};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, join_all, select_all},
    lock::Mutex,
};
use js_sys::Reflect;
use leptos::prelude::{set_timeout, window};
use shakmaty::Chess;
use wasm_bindgen_futures::spawn_local;

use super::{download, support, ticker::Ticker, worker::EngineWorker};
use crate::{
    app::platform::{
        engine::{Answer, Engine},
        engine_error::EngineError,
    },
    chess::analysis::Pv,
    review::engine::{build::Build, hardware::Hardware, query::Query, uci::Transcript},
};

const ATTEMPTS: u32 = 3;
const RETRY_PAUSE: Duration = Duration::from_millis(400);
const IDLE_LIMIT: Duration = Duration::from_secs(30);
/// Enough for the browser to recompile the engine's hot loops.
const WARM_UP_NODES: u32 = 80_000;

/// The workers end with it. Dropping a future cancels its work.
pub(crate) struct Pool(Rc<PoolState>);

struct PoolState {
    slots: Vec<Mutex<Option<EngineWorker>>>,
    downloaded: Mutex<Option<Build>>,
    /// Counts up, so that a timer can tell whether the pool has been idle since it was set.
    uses: Cell<u64>,
}

impl Pool {
    /// Without a number of `workers`, it follows the device. None is started yet.
    pub(crate) fn new(workers: Option<usize>) -> Self {
        let navigator = window().navigator();
        let memory = Reflect::get(&navigator, &"deviceMemory".into());
        let hardware = Hardware {
            cores: navigator.hardware_concurrency() as usize,
            gigabytes: memory.ok().and_then(|memory| memory.as_f64()),
        };
        let slots = (0..hardware.workers(workers)).map(|_| Mutex::new(None));
        Self(Rc::new(PoolState {
            slots: slots.collect(),
            downloaded: Mutex::new(None),
            uses: Cell::new(0),
        }))
    }

    fn count_use(&self) -> u64 {
        self.0.uses.update(|uses| uses + 1);
        self.0.uses.get()
    }

    async fn answer(
        &self,
        query: &Query,
        work: impl AsyncFnMut(&mut EngineWorker) -> Result<Vec<Vec<Pv>>, EngineError>,
    ) -> Result<Vec<Pv>, EngineError> {
        if query.line_count() == 0 {
            return Ok(Vec::new());
        }
        Ok(self.with_engine(Build::Default, work).await?.concat())
    }

    /// Runs `work` on the first engine that is free, and again on a new one if that fails.
    async fn with_engine<T>(
        &self,
        build: Build,
        mut work: impl AsyncFnMut(&mut EngineWorker) -> Result<T, EngineError>,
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
        slot: &mut Option<EngineWorker>,
        build: Build,
        work: &mut impl AsyncFnMut(&mut EngineWorker) -> Result<T, EngineError>,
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

    async fn start(&self, build: Build) -> Result<EngineWorker, EngineError> {
        if !support::has_simd() {
            return Err(EngineError::Unsupported);
        }
        let mut downloaded = self.0.downloaded.lock().await;
        if *downloaded != Some(build) {
            download::fetch(build).await?;
            *downloaded = Some(build);
        }
        drop(downloaded);
        let started = EngineWorker::start(build).await;
        if started.is_err() {
            // The files may have left the cache.
            *self.0.downloaded.lock().await = None;
        }
        started
    }
}

impl Engine for Pool {
    fn workers(&self) -> usize {
        self.0.slots.len()
    }

    fn search_batch(&self, build: Build, queries: Vec<Query>) -> Answer<'_> {
        Box::pin(async move {
            let work = async |engine: &mut EngineWorker| {
                engine.forget().await?;
                engine.search(&queries, |_, _| {}).await
            };
            // Each query asks for one line.
            Ok(self.with_engine(build, work).await?.concat())
        })
    }

    fn search<'a>(&'a self, query: &'a Query) -> Answer<'a> {
        let work = async |engine: &mut EngineWorker| {
            engine.forget().await?;
            engine.search(slice::from_ref(query), |_, _| {}).await
        };
        self.answer(query, work).boxed_local()
    }

    fn deepen<'a>(
        &'a self,
        query: &'a Query,
        deepened: &'a mut dyn FnMut(u32, Vec<Pv>),
    ) -> Answer<'a> {
        let work = async |engine: &mut EngineWorker| {
            let report = |depth, heard: &Transcript| deepened(depth, heard.lines());
            engine.search(slice::from_ref(query), report).await
        };
        self.answer(query, work).boxed_local()
    }

    fn warm_up(&self, build: Build) -> LocalBoxFuture<'_, ()> {
        self.count_use();
        let warm = move |slot| async move {
            let query = &[Query::of(&Chess::new()).nodes(WARM_UP_NODES)];
            let mut slot = Mutex::<Option<EngineWorker>>::lock(slot).await;
            if slot.as_ref().map(EngineWorker::build) != Some(build) {
                let mut work =
                    async |engine: &mut EngineWorker| engine.search(query, |_, _| {}).await;
                _ = self.attempt(&mut slot, build, &mut work).await;
            }
        };
        join_all(self.0.slots.iter().map(warm))
            .map(drop)
            .boxed_local()
    }

    fn rest(&self) {
        let state = Rc::clone(&self.0);
        // Work that has just been cancelled holds its worker until the tasks next run.
        spawn_local(async move {
            for mut slot in state.slots.iter().filter_map(Mutex::try_lock) {
                *slot = None;
            }
        });
    }

    fn rest_when_idle(&self) {
        let (uses, state) = (self.count_use(), Rc::downgrade(&self.0));
        let rest_if_idle = move || {
            if let Some(state) = state.upgrade().filter(|it| it.uses.get() == uses) {
                Pool(state).rest();
            }
        };
        set_timeout(rest_if_idle, IDLE_LIMIT);
    }
}

/// When it is dropped, the wait for the idle workers' end starts anew.
struct InUse<'a>(&'a Pool);

impl Drop for InUse<'_> {
    fn drop(&mut self) {
        self.0.rest_when_idle();
    }
}
