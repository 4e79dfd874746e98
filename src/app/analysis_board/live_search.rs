//! Keeping the engine on the position that is on the board.

use std::{cell::RefCell, rc::Rc};

use super::eval_cache::{EvalCache, MultiPv};
use crate::{
    app::{
        analysis_line::AnalysisLine,
        platform::{engine::Engine, engine_error::EngineError, host::Host, task::Task},
        watched::Watched,
    },
    chess::numbering::PositionIndex,
    review::engine::query::Query,
};

const LINES: usize = 3;
/// For the label of a move that was played before the engine had searched it.
const LABEL_NODES: u32 = 40_000;
/// The position on the board gets this many before the other moves get their labels.
const FIRST_NODES: u32 = 300_000;
/// About twenty seconds on a desktop. Then the engine stops, to spare the battery.
const MAX_NODES: u32 = 10_000_000;
/// Once it has seen a mate, the engine races through hundreds of depths with nothing to add.
const MAX_DEPTH: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Activity {
    Searching,
    Finished,
    Failed(EngineError),
}

pub(crate) struct LiveSearch {
    host: &'static dyn Host,
    pub(crate) evals: Watched<EvalCache>,
    pub(crate) activity: Watched<Activity>,
    /// Only while the page is shown.
    engine: RefCell<Option<Rc<dyn Engine>>>,
    task: Task,
}

impl LiveSearch {
    pub(super) fn new(host: &'static dyn Host) -> Self {
        Self {
            host,
            evals: Watched::default(),
            activity: Watched::new(Activity::Searching),
            engine: RefCell::default(),
            task: Task::default(),
        }
    }

    pub(super) fn start(&'static self, line: &AnalysisLine) {
        let (queries, index): (Vec<_>, _) = (Query::along(line.game()).collect(), line.index());
        let mut engine = self.engine.borrow_mut();
        let engine = engine
            .get_or_insert_with(|| self.host.new_engine(Some(1)))
            .clone();
        self.activity.set(Activity::Searching);
        self.task.start(self.host, async move {
            let outcome = self.search(&*engine, &queries, index).await;
            self.activity
                .set(outcome.map_or_else(Activity::Failed, |()| Activity::Finished));
        });
    }

    /// Its worker ends.
    pub(in crate::app) fn stop(&self) {
        self.task.cancel();
        self.engine.take();
    }

    /// `queries` has each position of the line, and `index` is the one on the board.
    async fn search(
        &self,
        engine: &dyn Engine,
        queries: &[Query],
        index: PositionIndex,
    ) -> Result<(), EngineError> {
        let for_label = async |query: &Query| {
            if self.evals.read().about(query).is_some() {
                return Ok(());
            }
            self.deepen(engine, &query.clone().nodes(LABEL_NODES)).await
        };
        let Some((shown, earlier)) = queries.get(..=index.get()).and_then(<[_]>::split_last) else {
            return Ok(());
        };
        let shown = |nodes| shown.clone().lines(LINES).nodes(nodes);
        if let Some(before) = earlier.last() {
            for_label(before).await?;
        }
        self.deepen(engine, &shown(FIRST_NODES)).await?;
        for query in queries.iter().rev() {
            for_label(query).await?;
        }
        self.deepen(engine, &shown(MAX_NODES)).await
    }

    async fn deepen(&self, engine: &dyn Engine, query: &Query) -> Result<(), EngineError> {
        let offer = |depth: u32, lines, is_final| {
            let depth = depth.min(MAX_DEPTH);
            let multi_pv = MultiPv { depth, lines };
            if self
                .evals
                .update_quietly(|evals| evals.offer(query, multi_pv, is_final))
            {
                self.evals.notify();
            }
        };
        let mut reached = 0;
        let mut deepened = |depth, lines| {
            reached = depth;
            offer(depth, lines, false);
        };
        let lines = engine.deepen(query, &mut deepened).await?;
        offer(reached, lines, true);
        Ok(())
    }
}
