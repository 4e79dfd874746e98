//! Joining two copies of a game by what they mean. The result is the same in either order, joining
//! either copy again changes nothing, and no deeper score or attempt is lost, nor any note or
//! variation that an edit has not removed.

#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use super::{
    entry::{EngineRun, Entry},
    id::{moves_text, names_a_player},
    scores::{StoredScore, StoredScores, read_line, write_line},
};
use crate::{
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::Game,
        merge,
        numbering::PlyNumber,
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
    /// `other` is a copy of the same game, before or after any edits. The id may change.
    pub(crate) fn merge(&mut self, mut other: Self) {
        let precedence = self.edited.cmp(&other.edited);
        let copies = [&*self, &other].map(|it| (&it.game, &it.edits.changes));
        let game = merge::merge(copies[0], copies[1], precedence);
        let keeps_scores = [&mut *self, &mut other].map(|it| it.take_main_line(&game));
        if keeps_scores == [false; 2] {
            self.analysis = game.analysis();
        }
        self.game = game;
        self.edits.merge(&other.edits);
        if self.engine_run.is_none() && other.engine_run.is_none() {
            self.analysis = union(&self.game, &self.analysis, &other.analysis, precedence);
        } else if self.compare_reviews(&other, precedence).is_lt() {
            self.analysis = std::mem::take(&mut other.analysis);
            self.engine_run = other.engine_run.take();
        }
        self.edited = self.edited.max(other.edited);
        self.take_history(other);
    }

    /// Becomes `game` if that has another main line. False if its scores did not cover that, and
    /// are gone.
    fn take_main_line(&mut self, game: &Game) -> bool {
        if self.game.moves().eq(game.moves()) {
            return true;
        }
        let (old, new) = (moves_text(&self.game), moves_text(game));
        for (ply, exercise) in std::mem::take(&mut self.exercises) {
            let moves = old.split_inclusive(' ').take(ply.index() + 1).collect();
            self.set_aside(moves, exercise);
        }
        self.game = game.clone();
        self.bring_back_exercises();
        let is_covered = old.starts_with(&new);
        if !is_covered {
            (self.analysis, self.engine_run) = (Analysis::default(), None);
        }
        self.analysis.positions.resize(game.end().get() + 1, None);
        is_covered
    }

    pub(super) fn set_aside(&mut self, moves: String, exercise: Exercise) {
        let joined = join_exercises(&self.game, self.set_aside.remove(&moves), exercise);
        self.set_aside.insert(moves, joined);
    }

    /// Those that are set aside, and whose moves begin the main line.
    fn bring_back_exercises(&mut self) {
        for (moves, exercise) in std::mem::take(&mut self.set_aside) {
            match PlyNumber::new(moves.split_whitespace().count()) {
                Some(ply) if moves_text(&self.game).starts_with(&moves) => {
                    self.join_exercise(ply, exercise);
                }
                _ => self.set_aside(moves, exercise),
            }
        }
    }

    pub(crate) fn is_deeper_than(&self, other: &Self) -> bool {
        depth(self.engine_run.as_ref()) > depth(other.engine_run.as_ref())
    }

    /// Whether it is `draft` carried on or corrected, with a place for every attempt at that.
    pub(crate) fn can_replace(&self, draft: &Self) -> bool {
        let game = &self.game;
        let shared = game.last_shared_with(&draft.game).unwrap_or_default();
        let mut beyond = draft.exercises.range(shared.next_ply()..);
        let is_named = names_a_player(game);
        let is_recent = self.added.saturating_sub(draft.edited) < NAMELESS_DRAFT_MS;
        ((is_named || is_recent) && merge::continues(game, &draft.game)
            || merge::corrects(game, &draft.game))
            && beyond.all(|(_, exercise)| exercise.attempts.is_empty())
    }

    /// Takes over what `draft` holds on the moves that the two share.
    pub(crate) fn replace(&mut self, mut draft: Self) {
        let shared = self.game.last_shared_with(&draft.game).unwrap_or_default();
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
        let known = self.edits.clone();
        self.edits.merge(&draft.edits);
        if self.edits != known {
            self.edits.changes.confirm_main_line(&self.game);
        }
        self.game = merge::carry_notes(&self.game, &draft.game, &self.edits.changes);
        self.take_history(draft);
    }

    /// Does nothing with an exercise about another move, or about a position that an edit has
    /// taken from the main line.
    pub(crate) fn add_exercise(&mut self, ply: PlyNumber, exercise: Exercise) {
        let position = self.game.position(ply.before());
        let is_legal = |line: &Pv| read_line(&write_line(&self.game, line), &position).is_some();
        if self.fits(ply, &exercise) && lines(&exercise).all(is_legal) {
            self.join_exercise(ply, exercise);
        }
    }

    /// `exercise` is known to be about this game's move at `ply`.
    pub(super) fn join_exercise(&mut self, ply: PlyNumber, exercise: Exercise) {
        let joined = join_exercises(&self.game, self.exercises.remove(&ply), exercise);
        self.exercises.insert(ply, joined);
    }

    fn take_history(&mut self, other: Self) {
        self.added = self.added.min(other.added);
        self.unknown.merge(other.unknown);
        self.conversions.white.extend(other.conversions.white);
        self.conversions.black.extend(other.conversions.black);
        for (ply, exercise) in other.exercises {
            self.add_exercise(ply, exercise);
        }
        for (moves, exercise) in other.set_aside {
            self.set_aside(moves, exercise);
        }
        self.bring_back_exercises();
    }

    /// A review stands or falls whole, since its scores were searched to agree with each other.
    fn compare_reviews(&self, other: &Self, precedence: Ordering) -> Ordering {
        let content = |it: &Self| {
            let run = it.engine_run.clone().map(|run| (run.engine, run.effort));
            // One may have stopped at a slip that has been settled since.
            let scored = it.analysis.positions.iter().flatten().count();
            (scored, run, StoredScores::of(&it.game, &it.analysis))
        };
        depth(self.engine_run.as_ref())
            .cmp(&depth(other.engine_run.as_ref()))
            .then(precedence)
            .then_with(|| content(self).cmp(&content(other)))
    }
}

fn lines(exercise: &Exercise) -> impl Iterator<Item = &Pv> {
    [&exercise.best, &exercise.played]
        .into_iter()
        .chain(&exercise.others)
}

fn join_exercises(game: &Game, known: Option<Exercise>, mut exercise: Exercise) -> Exercise {
    if let Some(mut known) = known {
        let written = |it| Vec::from_iter(lines(it).map(|line| write_line(game, line)));
        if written(&known) > written(&exercise) {
            std::mem::swap(&mut known, &mut exercise);
        }
        exercise.add_attempts(known.attempts);
    }
    exercise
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
