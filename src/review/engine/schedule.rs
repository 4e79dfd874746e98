//! Hands out a review's searches in batches, and takes their answers in any order.
//!
//! A batch starts from a cleared engine, and a round is planned only when the one before it is
//! complete. So the result does not depend on how many workers there are, or on which is faster.

use super::{
    build::Build,
    effort::{Effort, Round, Target},
    findings::{Findings, Purpose, ScoreSource},
    opening_scores,
    plan::{self, SearchTask},
    query::Query,
};
use crate::chess::{
    analysis::{Analysis, Pv},
    game::Game,
    numbering::PositionIndex,
};

/// Names a batch. Its answer counts once, and only in its own round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    round: usize,
    index: usize,
}

/// Searches for one engine to run in order, after `ucinewgame`.
#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub(crate) ticket: Ticket,
    pub(crate) queries: Vec<Query>,
}

pub(crate) struct Schedule {
    game: Game,
    effort: Effort,
    findings: Findings,
    round: usize,
    /// This round's batches. One that has been answered is empty.
    batches: Vec<Vec<SearchTask>>,
    /// The batches before this one have been handed out.
    next: usize,
    spent: f64,
    fraction: f64,
}

impl Schedule {
    /// The scores in `kept` stand. Where they mark a move, it is searched for its lines.
    pub(crate) fn new(game: &Game, effort: Effort, kept: Analysis) -> Self {
        let mut schedule = Self {
            game: game.clone(),
            effort,
            findings: Findings::new(game, kept),
            round: 0,
            batches: Vec::new(),
            next: 0,
            spent: 0.0,
            fraction: 0.0,
        };
        if effort.build() == Build::Default {
            schedule.take_opening_scores();
        }
        schedule.plan();
        schedule
    }

    fn take_opening_scores(&mut self) {
        for (position, line) in PositionIndex::all().zip(opening_scores::along(&self.game)) {
            if self.findings.is_from_engine(position) {
                let mover = self.game.mover(position.next_ply());
                let purpose = Purpose::Best(opening_scores::NODES);
                self.findings.record(position, mover, purpose, line);
            }
        }
    }

    pub(crate) fn effort(&self) -> Effort {
        self.effort
    }

    pub(crate) fn analysis(&self) -> &Analysis {
        &self.findings.analysis
    }

    /// Whether every position has its score, if only a provisional one.
    pub(crate) fn is_scored(&self) -> bool {
        !self.findings.sources.contains(&ScoreSource::Engine(0))
    }

    pub(crate) fn is_done(&self) -> bool {
        self.rounds_left().is_empty()
    }

    /// An estimate of the work done, from 0 to 1. It never falls.
    pub(crate) fn fraction(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.fraction }
    }

    /// `None` until the batches that are out have been answered, and when all is done.
    pub(crate) fn take(&mut self) -> Option<Batch> {
        let mut waiting = self.batches.iter().enumerate().skip(self.next);
        let (index, tasks) = waiting.find(|(_, tasks)| !tasks.is_empty())?;
        self.next = index + 1;
        Some(Batch {
            ticket: Ticket {
                round: self.round,
                index,
            },
            queries: tasks.iter().map(|task| task.query.clone()).collect(),
        })
    }

    /// Offers again the batches that were handed out and never answered.
    pub(crate) fn reclaim(&mut self) {
        self.next = 0;
    }

    /// `lines` has the best line of each of the batch's queries.
    pub(crate) fn answer(&mut self, ticket: Ticket, lines: Vec<Pv>) {
        let batch = self.batches.get_mut(ticket.index);
        let batch = batch.filter(|_| ticket.round == self.round);
        let (Some(batch), Some(round)) = (batch, self.effort.rounds().get(self.round)) else {
            return;
        };
        for (task, line) in std::mem::take(batch).into_iter().zip(lines) {
            let mover = self.game.mover(task.position.next_ply());
            self.findings
                .record(task.position, mover, task.purpose, line);
            self.spent += f64::from(round.limit.cost());
        }
        if self.batches.iter().all(Vec::is_empty) {
            self.finish(round);
        }
        let fraction = self.spent / (self.spent + self.cost_left()).max(1.0);
        self.fraction = self.fraction.max(fraction);
    }

    fn finish(&mut self, round: &Round) {
        // A hidden mate is not spread, or the move before it would be marked in its place.
        let is_rescored = matches!(
            round.target,
            Target::All | Target::Doubtful(_) | Target::Marked
        );
        if is_rescored && self.effort != Effort::Reference {
            self.findings.reconcile(&self.game);
        }
        self.round += 1;
        self.plan();
    }

    /// Moves on to the first round that has something to search.
    fn plan(&mut self) {
        self.next = 0;
        while let Some(round) = self.rounds_left().first() {
            self.batches = plan::batches(&self.game, &self.findings, round);
            if !self.batches.is_empty() {
                return;
            }
            self.round += 1;
        }
    }

    fn rounds_left(&self) -> &'static [Round] {
        self.effort.rounds().get(self.round..).unwrap_or_default()
    }

    fn cost_left(&self) -> f64 {
        let Some((round, later)) = self.rounds_left().split_first() else {
            return 0.0;
        };
        let cost = |round: &Round| f64::from(round.limit.cost());
        let waiting: usize = self.batches.iter().map(Vec::len).sum();
        let positions = self.game.position_indices();
        let ours = positions.filter(|position| self.findings.is_from_engine(*position));
        let for_each: f64 = later.iter().map(|it| it.usual_share * cost(it)).sum();
        waiting as f64 * cost(round) + ours.count() as f64 * for_each
    }
}
