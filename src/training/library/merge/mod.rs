//! Joining two copies of a game by what they mean. The result is the same in either order, joining
//! either copy again changes nothing, and no note, variation, deeper score or attempt is lost.

#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use shakmaty::Color;

use super::{
    entry::{EngineRun, Entry},
    scores::{StoredScore, StoredScores, write_line},
};
use crate::{
    chess::{
        analysis::{Analysis, PositionEval},
        game::Game,
        merge,
        numbering::{PlyNumber, PositionIndex},
    },
    review::engine::effort::Effort,
    training::exercise::Exercise,
};

/// A search of every move outranks a file's scores, which stay in its text. An effort that this
/// release does not know is taken for a deeper one.
fn depth(run: Option<&EngineRun>) -> impl Ord {
    run.map(|run| (!run.kept_scores, run.effort().is_none(), run.effort()))
}

/// Lines that name no player can start alike by chance, so one is a draft only for a day.
const NAMELESS_DRAFT_MS: i64 = 86_400_000;

impl Entry {
    /// `other` has the same start and moves.
    pub(crate) fn merge(&mut self, mut other: Self) {
        let precedence = self.edited.cmp(&other.edited);
        if self.engine_run.is_none() && other.engine_run.is_none() {
            self.analysis = union(&self.game, &self.analysis, &other.analysis, precedence);
        } else if self.compare_reviews(&other, precedence).is_lt() {
            self.analysis = std::mem::take(&mut other.analysis);
            self.engine_run = other.engine_run.take();
        }
        self.game = merge::merge(&self.game, &other.game, precedence);
        self.edited = self.edited.max(other.edited);
        self.take_history(other);
    }

    pub(crate) fn is_deeper_than(&self, other: &Self) -> bool {
        depth(self.engine_run.as_ref()) > depth(other.engine_run.as_ref())
    }

    /// Whether it is `draft` carried on or corrected, with a place for every attempt at that.
    pub(crate) fn can_replace(&self, draft: &Self) -> bool {
        let (game, shared) = (&self.game, self.last_shared_with(draft));
        let mut beyond = draft.exercises.range(shared.next_ply()..);
        let is_named = Color::ALL.iter().any(|&side| game.player(side) != "?");
        let is_recent = self.added.saturating_sub(draft.edited) < NAMELESS_DRAFT_MS;
        ((is_named || is_recent) && merge::continues(game, &draft.game)
            || merge::corrects(game, &draft.game))
            && beyond.all(|(_, exercise)| exercise.attempts.is_empty())
    }

    /// Takes over what `draft` holds on the moves that the two share.
    pub(crate) fn replace(&mut self, mut draft: Self) {
        let shared = self.last_shared_with(&draft);
        let is_deeper = draft.is_deeper_than(self);
        let effort = draft.engine_run.as_ref().and_then(EngineRun::effort);
        let scores = std::mem::take(&mut draft.analysis).positions;
        for (own, drafted) in self
            .analysis
            .positions
            .iter_mut()
            .zip(scores)
            .take(shared.get() + 1)
        {
            let takes = match self.engine_run {
                Some(_) => is_deeper,
                // They then stand as a file's do, so they must be worth the review to come.
                None => own.is_none() && effort >= Some(Effort::default()),
            };
            if takes && drafted.is_some() {
                *own = drafted;
            }
        }
        draft.exercises.retain(|&ply, _| ply.after() <= shared);
        self.game = merge::carry_notes(&self.game, &draft.game);
        self.take_history(draft);
    }

    /// Does nothing with an exercise about another move.
    pub(crate) fn add_exercise(&mut self, ply: PlyNumber, mut exercise: Exercise) {
        if !self.fits(ply, &exercise) {
            return;
        }
        if let Some(mut known) = self.exercises.remove(&ply) {
            let lines = |it: &Exercise| {
                let all = [&it.best, &it.played].into_iter().chain(&it.others);
                all.map(|line| write_line(&self.game, line))
                    .collect::<Vec<_>>()
            };
            if lines(&known) > lines(&exercise) {
                std::mem::swap(&mut known, &mut exercise);
            }
            exercise.add_attempts(known.attempts);
        }
        self.exercises.insert(ply, exercise);
    }

    fn take_history(&mut self, other: Self) {
        self.added = self.added.min(other.added);
        self.unknown.merge(other.unknown);
        for (ply, exercise) in other.exercises {
            self.add_exercise(ply, exercise);
        }
    }

    fn last_shared_with(&self, other: &Self) -> PositionIndex {
        let pairs = self.game.moves().zip(other.game.moves());
        PositionIndex::after_plies(pairs.take_while(|(one, other)| one == other).count())
    }

    /// A review stands or falls whole, since its scores were searched to agree with each other.
    fn compare_reviews(&self, other: &Self, precedence: Ordering) -> Ordering {
        let content = |it: &Self| {
            let run = it.engine_run.clone().map(|run| (run.engine, run.effort));
            (run, StoredScores::of(&it.game, &it.analysis))
        };
        depth(self.engine_run.as_ref())
            .cmp(&depth(other.engine_run.as_ref()))
            .then(precedence)
            .then_with(|| content(self).cmp(&content(other)))
    }
}

/// Scores that came with the copies: for each position, the one that says more.
fn union(game: &Game, one: &Analysis, other: &Analysis, precedence: Ordering) -> Analysis {
    let detail = |it: &PositionEval| (it.best.moves.len(), it.second.is_some());
    let choose = |at| match (one.at(at), other.at(at)) {
        (Some(one), Some(other)) => {
            let order = detail(one)
                .cmp(&detail(other))
                .then(precedence)
                .then_with(|| StoredScore::of(game, one).cmp(&StoredScore::of(game, other)));
            Some(if order.is_lt() { other } else { one })
        }
        (one, other) => one.or(other),
    };
    let positions = game.position_indices().map(|at| choose(at).cloned());
    Analysis {
        positions: positions.collect(),
    }
}
