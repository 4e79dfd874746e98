//! What the engine has said about the positions of the analysis board.

use std::collections::HashMap;

use crate::{
    chess::{
        analysis::{Analysis, Appraisal, Line},
        game::Game,
    },
    review::engine::query::Query,
};

/// Shallower scores jump about, and are overtaken within a frame.
const LEAST_DEPTH: u32 = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Thought {
    pub(crate) depth: u32,
    /// The best first.
    pub(crate) lines: Vec<Line>,
}

/// By position and history, not by ply, so that a late answer cannot land on another line.
#[derive(Default)]
pub(crate) struct Thoughts(HashMap<String, Thought>);

impl Thoughts {
    pub(crate) fn about(&self, query: &Query) -> Option<&Thought> {
        self.0.get(&query.subject())
    }

    /// Keeps it if it has more lines than what is known, or as many at a greater depth.
    pub(crate) fn offer(&mut self, query: &Query, thought: Thought, is_final: bool) -> bool {
        let worth = |thought: &Thought| (thought.lines.len(), thought.depth);
        let is_better = self.about(query).map_or((0, u32::MAX), worth) < worth(&thought);
        let is_kept = is_better && (is_final || thought.depth >= LEAST_DEPTH);
        if is_kept {
            self.0.insert(query.subject(), thought);
        }
        is_kept
    }

    pub(crate) fn analysis(&self, game: &Game) -> Analysis {
        let appraise = |query: Query| {
            let lines = &self.about(&query)?.lines;
            Some(Appraisal {
                best: lines.first()?.clone(),
                second: lines.get(1).cloned(),
                is_line_added: false,
            })
        };
        Analysis {
            positions: Query::along(game).map(appraise).collect(),
        }
    }
}
