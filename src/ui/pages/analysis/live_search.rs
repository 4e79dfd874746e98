//! Keeping the engine on the position that is on the board.

use leptos::prelude::*;

use super::analysis_board::AnalysisBoard;
use crate::{
    app::analysis::eval_cache::MultiPv,
    browser::engine::{EngineError, Job, Pool},
    review::engine::query::Query,
};

const LINES: usize = 3;
/// For the label of a move that was played before the engine had a look.
const GLANCE_NODES: u32 = 40_000;
/// The position on the board gets this many before the other moves get their labels.
const FIRST_NODES: u32 = 300_000;
/// About twenty seconds on a desktop. Then the engine rests, and so does the battery.
const MAX_NODES: u32 = 10_000_000;
/// Once it has seen a mate, the engine races through hundreds of depths with nothing to add.
const MAX_DEPTH: u32 = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Activity {
    Searching,
    Finished,
    Failed(EngineError),
}

/// Its worker ends with the component that started it.
#[derive(Clone, Copy)]
pub(super) struct LiveSearch {
    pub(super) activity: RwSignal<Activity>,
    again: Trigger,
}

impl LiveSearch {
    pub(super) fn start(board: AnalysisBoard) -> Self {
        let activity = RwSignal::new(Activity::Searching);
        let again = Trigger::new();
        let pool = StoredValue::new_local(Pool::new(Some(1)));
        let job = StoredValue::new(None::<Job>);
        let tried = Memo::new(move |_| board.tried.get());
        Effect::new(move || {
            again.track();
            let (queries, ply) = tried.with(|it| (Query::along(it.game()).collect(), it.ply()));
            let pool = pool.get_value();
            activity.set(Activity::Searching);
            job.set_value(Some(Job::start(async move {
                let outcome = think(&pool, board, queries, ply).await;
                activity.try_set(outcome.map_or_else(Activity::Failed, |()| Activity::Finished));
            })));
        });
        Self { activity, again }
    }

    pub(super) fn retry(self) {
        self.again.notify();
    }
}

/// `queries` has each position of the line, and `ply` is the one on the board.
async fn think(
    pool: &Pool,
    board: AnalysisBoard,
    queries: Vec<Query>,
    ply: usize,
) -> Result<(), EngineError> {
    let glance = async |query: &Query| {
        if board.evals.read_untracked().about(query).is_some() {
            return Ok(());
        }
        deepen(pool, board, &query.clone().nodes(GLANCE_NODES)).await
    };
    let Some((shown, earlier)) = queries.get(..=ply).and_then(<[_]>::split_last) else {
        return Ok(());
    };
    let shown = |nodes| shown.clone().lines(LINES).nodes(nodes);
    if let Some(before) = earlier.last() {
        glance(before).await?;
    }
    deepen(pool, board, &shown(FIRST_NODES)).await?;
    for query in queries.iter().rev() {
        glance(query).await?;
    }
    deepen(pool, board, &shown(MAX_NODES)).await
}

async fn deepen(pool: &Pool, board: AnalysisBoard, query: &Query) -> Result<(), EngineError> {
    let offer = |depth: u32, lines, is_final| {
        let depth = depth.min(MAX_DEPTH);
        let multi_pv = MultiPv { depth, lines };
        let evals = board.evals;
        evals.maybe_update(|evals| evals.offer(query, multi_pv, is_final));
    };
    let mut reached = 0;
    let deepened = |depth, lines| {
        reached = depth;
        offer(depth, lines, false);
    };
    let lines = pool.deepen(query, deepened).await?;
    offer(reached, lines, true);
    Ok(())
}
