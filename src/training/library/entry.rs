//! A saved game, with all that was worked out and practised on it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::id::GameId;
use crate::{
    base::score::scale::Scale,
    chess::{analysis::Analysis, game::Game},
    review::{engine::effort::Effort, scoring::Review},
    training::exercise::Exercise,
};

/// What searched whatever the game's own file did not say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EngineRun {
    pub(crate) engine: String,
    pub(crate) effort: String,
}

impl EngineRun {
    pub(crate) fn at(effort: Effort) -> Self {
        Self {
            engine: effort.build().name().to_owned(),
            effort: effort.key().to_owned(),
        }
    }

    pub(crate) fn effort(&self) -> Option<Effort> {
        Effort::from_key(&self.effort)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) game: Game,
    pub(crate) analysis: Analysis,
    /// `None` until a review has run to its end.
    pub(crate) reviewer: Option<EngineRun>,
    /// When it was first saved.
    pub(crate) added: i64,
    /// By the ply of the mistake.
    pub(crate) exercises: BTreeMap<usize, Exercise>,
}

impl Entry {
    /// With the scores of its own file. `None` for a game with no moves, or one not read from PGN.
    pub(crate) fn new(game: Game, now: i64) -> Option<Self> {
        let can_be_kept = !game.plies().is_empty() && !game.source().is_empty();
        can_be_kept.then(|| Self {
            analysis: game.analysis(),
            game,
            reviewer: None,
            added: now,
            exercises: BTreeMap::new(),
        })
    }

    pub(crate) fn id(&self) -> GameId {
        GameId::of(&self.game)
    }

    /// The library, practice and insights all judge on the Lichess scale.
    pub(crate) fn review(&self) -> Review {
        Review::new(&self.game, &self.analysis, Scale::Lichess)
    }

    /// Joins two copies of one game, keeping the fuller PGN, the deeper review and every attempt.
    /// Between equals, `self` stands.
    pub(crate) fn merge(&mut self, other: Self) {
        if other.thoroughness() > self.thoroughness() {
            (self.analysis, self.reviewer) = (other.analysis, other.reviewer);
        }
        if other.game.source().len() > self.game.source().len() {
            self.game = other.game;
        }
        self.added = self.added.min(other.added);
        for (ply, exercise) in other.exercises {
            self.add_exercise(ply, exercise);
        }
    }

    pub(crate) fn add_exercise(&mut self, ply: usize, exercise: Exercise) {
        match self.exercises.get_mut(&ply) {
            Some(known) => known.add_attempts(exercise.attempts),
            None => _ = self.exercises.insert(ply, exercise),
        }
    }

    fn thoroughness(&self) -> (Option<Option<Effort>>, usize) {
        match &self.reviewer {
            Some(reviewer) => (Some(reviewer.effort()), 0),
            None => {
                let known = self.analysis.positions.iter().flatten();
                (None, known.map(|it| 1 + it.best.moves.len().min(1)).sum())
            }
        }
    }
}
