//! A saved game, with all that was worked out and practised on it.

use std::collections::{BTreeMap, BTreeSet};

use shakmaty::ByColor;

use super::{edits::Edits, fields::Fields, id::GameId};
use crate::{
    base::score::scale::Scale,
    chess::{analysis::Analysis, game::Game, numbering::PlyNumber},
    review::{engine::effort::Effort, scoring::Review},
    training::exercise::{Attempt, Exercise},
};

/// A review that the engine has run to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EngineRun {
    pub(crate) engine: String,
    /// As it is stored, since a later release may have efforts that this one lacks.
    pub(super) effort: String,
    /// The scores came with the game, and only its marked moves were searched.
    pub(crate) kept_scores: bool,
}

impl EngineRun {
    pub(crate) fn new(effort: Effort, kept_scores: bool) -> Self {
        Self {
            engine: effort.build().name().to_owned(),
            effort: effort.key().to_owned(),
            kept_scores,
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
    pub(crate) engine_run: Option<EngineRun>,
    /// When it was first saved.
    pub(crate) added: i64,
    /// When the user last gave its text. Where two copies disagree, the later one is right.
    pub(crate) edited: i64,
    /// By the ply of the mistake.
    pub(crate) exercises: BTreeMap<PlyNumber, Exercise>,
    /// Those whose moves have left the main line, by the UCI moves up to and with the mistake.
    pub(crate) set_aside: BTreeMap<String, Exercise>,
    /// At winning the position that a side had won and let slip.
    pub(crate) conversions: ByColor<BTreeSet<Attempt>>,
    pub(crate) edits: Edits,
    pub(crate) unknown: Fields,
}

impl Entry {
    /// With the scores of its own file. `None` for a game with no moves.
    pub(crate) fn new(game: Game, now: i64) -> Option<Self> {
        let game = game.with_source().filter(|it| !it.plies().is_empty())?;
        Some(Self {
            analysis: game.analysis(),
            game,
            engine_run: None,
            added: now,
            edited: now,
            exercises: BTreeMap::new(),
            set_aside: BTreeMap::new(),
            conversions: ByColor::default(),
            edits: Edits::default(),
            unknown: Fields::default(),
        })
    }

    /// Unless another game was stored under it first.
    pub(crate) fn id(&self) -> GameId {
        GameId::of(&self.game)
    }

    /// The library, practice and insights all judge on the Lichess scale.
    pub(crate) fn review(&self) -> Review {
        Review::new(&self.game, &self.analysis, Scale::Lichess)
    }

    /// Whether `exercise` starts with this game's move at `ply`.
    pub(super) fn fits(&self, ply: PlyNumber, exercise: &Exercise) -> bool {
        let played = self.game.ply(ply).map(|ply| &ply.played);
        played.is_some() && exercise.played.moves.first() == played
    }
}
