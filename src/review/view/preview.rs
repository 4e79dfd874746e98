//! The engine's lines that can be played on the board to explain a move.

use shakmaty::Move;

use super::verdict::Verdict;
use crate::{
    base::{score::eval::Eval, text},
    chess::board::arrow::Arrow,
};

/// Enough to show the idea.
const BETTER_PLIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PreviewKind {
    /// The move, and what punishes it.
    Refutation,
    BetterLine,
}

impl PreviewKind {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Refutation => text::game::refutation(),
            Self::BetterLine => text::game::better_line(),
        }
    }

    /// Which of its moves it is about, from 0.
    pub(crate) fn key_move(self) -> usize {
        (self == Self::Refutation).into()
    }

    /// From the position before the move. `None` where the verdict has no such line.
    pub(crate) fn moves(self, verdict: &Verdict) -> Option<&[Move]> {
        let reason = verdict.reason.as_ref();
        let moves = match self {
            Self::Refutation => reason?.refutation().moves(),
            Self::BetterLine => match reason.filter(|it| !it.is_refutation() && it.is_tactical()) {
                Some(reason) => reason.line().moves(),
                None => verdict
                    .better
                    .as_ref()
                    .map(|it| &it.moves[..it.moves.len().min(BETTER_PLIES)])?,
            },
        };
        let is_new = self == Self::Refutation || verdict.better.is_some();
        (is_new && moves.len() > self.key_move()).then_some(moves)
    }

    /// Whether it is the line that the reason rests on.
    fn is_proof(self, verdict: &Verdict) -> bool {
        let reason = verdict.reason.as_ref();
        reason.is_some_and(|it| it.is_refutation() == (self == Self::Refutation))
    }

    pub(crate) fn score(self, verdict: &Verdict) -> Option<Eval> {
        match self {
            Self::Refutation => verdict.after,
            Self::BetterLine => verdict.before,
        }
    }

    /// For the position after `plies` of its moves.
    pub(crate) fn arrows(self, verdict: &Verdict, plies: usize) -> Vec<Arrow> {
        let proof = verdict.reason.as_ref().filter(|_| self.is_proof(verdict));
        proof.map_or_else(Vec::new, |it| it.arrows_in_line(plies))
    }
}
