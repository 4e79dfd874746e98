//! What the engine has said about positions while they were on the board.

use std::collections::BTreeMap;

use super::query::Query;
use crate::chess::analysis::Pv;

/// Shallower scores jump about, and are overtaken within a frame.
const MIN_DEPTH: u32 = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MultiPv {
    pub(crate) depth: u32,
    /// The best first.
    pub(crate) lines: Vec<Pv>,
}

/// By position and history, not by ply, so that a late answer cannot land on another line.
#[derive(Default)]
pub(crate) struct EvalCache(BTreeMap<String, MultiPv>);

impl EvalCache {
    pub(crate) fn about(&self, query: &Query) -> Option<&MultiPv> {
        self.0.get(&query.subject())
    }

    /// Keeps it if it has more lines than what is known, or as many at a greater depth.
    pub(crate) fn offer(&mut self, query: &Query, multi_pv: MultiPv, is_final: bool) -> bool {
        let worth = |multi_pv: &MultiPv| (multi_pv.lines.len(), multi_pv.depth);
        let is_better = self.about(query).map_or((0, u32::MAX), worth) < worth(&multi_pv);
        let is_kept = is_better && (is_final || multi_pv.depth >= MIN_DEPTH);
        if is_kept {
            self.0.insert(query.subject(), multi_pv);
        }
        is_kept
    }
}
