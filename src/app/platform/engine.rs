//! The chess engine, and running a review's schedule on it.

use futures::{StreamExt, future::LocalBoxFuture, stream::FuturesUnordered};

use super::engine_error::EngineError;
use crate::{
    chess::analysis::Pv,
    review::engine::{build::Build, query::Query, schedule::Schedule},
};

/// Lines are from White's view and on Lichess's scale. Dropping it cancels the search.
pub(crate) type Answer<'a> = LocalBoxFuture<'a, Result<Vec<Pv>, EngineError>>;

pub(crate) trait Engine {
    /// How many batches it can search at once.
    fn workers(&self) -> usize;
    /// The best line of each query, searched in order by one worker that has forgotten all else.
    /// It waits for a worker to be free.
    fn search_batch(&self, build: Build, queries: Vec<Query>) -> Answer<'_>;
    /// The best lines first; none if the game is over. The same query always gets the same answer.
    fn search<'a>(&'a self, query: &'a Query) -> Answer<'a>;
    /// As [`Self::search`], but `deepened` is given each depth and its lines on the way. It builds
    /// on earlier searches, so it is faster and its answers vary.
    fn deepen<'a>(
        &'a self,
        query: &'a Query,
        deepened: &'a mut dyn FnMut(u32, Vec<Pv>),
    ) -> Answer<'a>;

    /// Starts every worker ahead of its first search. An error is left for that search to meet.
    fn warm_up(&self, build: Build) -> LocalBoxFuture<'_, ()>;
    /// Ends the workers that are not searching. The next search starts them again.
    fn rest(&self);
    /// As [`Self::rest`], after a while in which nothing is searched.
    fn rest_when_idle(&self);
}

/// After an error or a cancellation, the same schedule goes on from where it stood.
pub(crate) async fn work_through(
    engine: &dyn Engine,
    schedule: &mut Schedule,
    mut progressed: impl FnMut(&Schedule),
) -> Result<(), EngineError> {
    let build = schedule.effort().build();
    let mut running = FuturesUnordered::new();
    schedule.reclaim();
    loop {
        while running.len() < engine.workers()
            && let Some(batch) = schedule.take()
        {
            running.push(async move {
                let lines = engine.search_batch(build, batch.queries).await;
                (batch.ticket, lines)
            });
        }
        let Some((ticket, lines)) = running.next().await else {
            return Ok(());
        };
        schedule.answer(ticket, lines?);
        progressed(schedule);
    }
}

/// Calls `review_next` until it finds no game, with more games under way than there are workers.
/// One that waits for its round to end, or is being loaded or saved, then leaves no worker idle.
pub(crate) async fn review_side_by_side<E>(
    engine: &dyn Engine,
    review_next: impl AsyncFn() -> Result<bool, E>,
) -> Result<(), E> {
    let (mut games, mut may_be_more) = (FuturesUnordered::new(), true);
    loop {
        while may_be_more && games.len() <= engine.workers() {
            games.push(review_next());
        }
        let Some(was_found) = games.next().await else {
            return Ok(());
        };
        // Games may have been added while that one was reviewed.
        may_be_more = was_found?;
    }
}
