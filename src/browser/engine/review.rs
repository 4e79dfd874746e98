//! Running a review's schedule on the pool.

use futures::{StreamExt, stream::FuturesUnordered};

use super::{
    error::EngineError,
    pool::{InUse, Pool},
    worker::Engine,
};
use crate::{
    chess::{
        analysis::{Analysis, Pv},
        game::Game,
    },
    review::engine::{
        build::Build,
        effort::Effort,
        schedule::{Batch, Schedule, Ticket},
    },
};

impl Pool {
    /// Reviews a whole game. The scores in `kept` stand: give it `game.analysis()`, or the default
    /// to search everything. `progressed` can read the schedule's `fraction` and `analysis`.
    pub(crate) async fn review(
        &self,
        game: &Game,
        effort: Effort,
        kept: Analysis,
        progressed: impl FnMut(&Schedule),
    ) -> Result<Analysis, EngineError> {
        let mut schedule = Schedule::new(game, effort, kept);
        self.work_through(&mut schedule, progressed).await?;
        Ok(schedule.analysis().clone())
    }

    /// After a fault or a cancellation, the same schedule goes on from where it stood.
    pub(crate) async fn work_through(
        &self,
        schedule: &mut Schedule,
        mut progressed: impl FnMut(&Schedule),
    ) -> Result<(), EngineError> {
        // A game may need no search at all, and leave warm workers waiting.
        let _in_use = InUse(self);
        let build = schedule.effort().build();
        let mut running = FuturesUnordered::new();
        schedule.reclaim();
        loop {
            while running.len() < self.size()
                && let Some(batch) = schedule.take()
            {
                running.push(self.run(build, batch));
            }
            let Some(outcome) = running.next().await else {
                return Ok(());
            };
            let (ticket, lines) = outcome?;
            schedule.answer(ticket, lines);
            progressed(schedule);
        }
    }

    async fn run(&self, build: Build, batch: Batch) -> Result<(Ticket, Vec<Pv>), EngineError> {
        let work = async |engine: &mut Engine| {
            engine.forget().await?;
            engine.search(&batch.queries, |_, _| {}).await
        };
        // Each query asks for one line.
        Ok((batch.ticket, self.with_engine(build, work).await?.concat()))
    }
}
