//! "Review all" on any number of workers, from the searches of one real run, for `benches/engine/queue.js`.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll},
};

use futures::{
    FutureExt,
    channel::oneshot,
    future::{LocalBoxFuture, ready},
    task::{ArcWake, waker},
};
use serde::Deserialize;

use crate::{
    app::platform::{
        engine::{Answer, Engine, review_side_by_side, work_through},
        engine_error::EngineError,
    },
    chess::{
        analysis::{Analysis, Pv},
        pgn::Reader,
    },
    review::engine::{
        build::Build, by_pipe::best_line, effort::Effort, query::Query, schedule::Schedule,
    },
};

/// What a worker was sent, what it printed, and how long that took.
#[derive(Deserialize)]
pub struct RecordedBatch {
    commands: String,
    output: String,
    ms: f64,
}

/// Each batch goes to the worker that is free first, and ends when its recorded time has passed.
struct RecordedEngine<'a> {
    batches: HashMap<&'a str, &'a RecordedBatch>,
    now: Cell<f64>,
    free_at: RefCell<Vec<f64>>,
    ends: RefCell<Vec<(f64, oneshot::Sender<()>)>>,
}

impl RecordedEngine<'_> {
    fn replay(&self, build: Build, queries: &[Query]) -> Option<Answer<'_>> {
        let batch = self.batches.get(&*Query::script(queries))?;
        let mut output = batch.output.lines().map(|it| Ok(it.to_owned()));
        let lines = queries
            .iter()
            .map(|it| best_line(it, build, &mut output).ok());
        let lines: Vec<Pv> = lines.collect::<Option<_>>()?;
        let mut free_at = self.free_at.borrow_mut();
        let first = free_at.iter_mut().min_by(|a, b| a.total_cmp(b))?;
        *first = first.max(self.now.get()) + batch.ms;
        let (end, ended) = oneshot::channel();
        self.ends.borrow_mut().push((*first, end));
        Some(ended.map(|_| Ok(lines)).boxed_local())
    }

    fn end_next_batch(&self) -> Option<()> {
        let mut ends = self.ends.borrow_mut();
        let next = (0..ends.len()).min_by(|&a, &b| ends[a].0.total_cmp(&ends[b].0))?;
        self.now.set(ends.swap_remove(next).0);
        Some(())
    }
}

fn unrecorded<'a>() -> Answer<'a> {
    ready(Err(EngineError::Unsupported)).boxed_local()
}

impl Engine for RecordedEngine<'_> {
    fn workers(&self) -> usize {
        self.free_at.borrow().len()
    }

    fn search_batch(&self, build: Build, queries: Vec<Query>) -> Answer<'_> {
        self.replay(build, &queries).unwrap_or_else(unrecorded)
    }

    fn search<'a>(&'a self, _: &'a Query) -> Answer<'a> {
        unrecorded()
    }

    fn deepen<'a>(&'a self, _: &'a Query, _: &'a mut dyn FnMut(u32, Vec<Pv>)) -> Answer<'a> {
        unrecorded()
    }

    fn warm_up(&self, _: Build) -> LocalBoxFuture<'_, ()> {
        ready(()).boxed_local()
    }

    fn rest(&self) {}

    fn rest_when_idle(&self) {}
}

#[derive(Default)]
struct Woken(AtomicBool);

impl ArcWake for Woken {
    fn wake_by_ref(woken: &Arc<Self>) {
        woken.0.store(true, Ordering::Relaxed);
    }
}

/// The milliseconds that the games take at Standard, not counting the page's own work.
/// `None` if a batch is asked for that was not recorded.
pub fn simulate_review_all(pgn: String, batches: &[RecordedBatch], workers: usize) -> Option<f64> {
    let engine = RecordedEngine {
        batches: batches.iter().map(|it| (&*it.commands, it)).collect(),
        now: Cell::default(),
        free_at: RefCell::new(vec![0.0; workers]),
        ends: RefCell::default(),
    };
    let games = RefCell::new(Reader::new(pgn));
    let review_next = async || {
        let Some(game) = games.borrow_mut().next() else {
            return Ok(false);
        };
        let mut schedule = Schedule::new(&game, Effort::Standard, Analysis::default());
        let searched = work_through(&engine, &mut schedule, |_| {}).await;
        searched.map(|()| true)
    };
    let mut all = pin!(review_side_by_side(&engine, review_next));
    let woken = Arc::new(Woken::default());
    let waker = waker(woken.clone());
    loop {
        if let Poll::Ready(outcome) = all.as_mut().poll(&mut Context::from_waker(&waker)) {
            return outcome.ok().map(|()| engine.now.get());
        }
        // Time passes only when nothing else can happen.
        if !woken.0.swap(false, Ordering::Relaxed) {
            engine.end_next_batch()?;
        }
    }
}
