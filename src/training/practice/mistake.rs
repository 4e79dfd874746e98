//! A move that may become an exercise, and the searches that decide it.

use shakmaty::{Chess, Color, Move, Position};

use crate::{
    chess::{game::Game, numbering::PlyNumber},
    review::{engine::query::Query, reason::Reason, scoring::MoveReview},
    training::{exercise::is_candidate, library::entry::Entry},
};

/// For each line: over twice the most that a Standard review gives a position.
const NODES: u32 = 150_000;
const TOP_LINES: u32 = 3;

/// A move of a game that the review calls a Mistake, a Blunder or a Miss.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub(crate) game: Game,
    pub(crate) ply: PlyNumber,
    pub(crate) judged: MoveReview,
    pub(crate) position: Chess,
    pub(crate) played: Move,
    pub(super) reason: Option<Reason>,
}

impl Mistake {
    pub(crate) fn find(entry: &Entry, ply: PlyNumber) -> Option<Self> {
        let (game, review) = (&entry.game, entry.review());
        Some(Self {
            judged: *review.ply(ply).filter(|judged| is_candidate(judged))?,
            position: game.position(ply.before()),
            played: game.ply(ply)?.played,
            reason: review.reason(ply).cloned(),
            game: game.clone(),
            ply,
        })
    }

    pub(crate) fn mover(&self) -> Color {
        self.position.turn()
    }

    pub(crate) fn top_query(&self) -> Query {
        let query = Query::at(&self.game, self.ply.before());
        query.lines(TOP_LINES as usize).nodes(TOP_LINES * NODES)
    }

    /// From the same root as [`Self::top_query`], so that the two scores compare.
    pub(crate) fn move_query(&self, tried: Move) -> Query {
        Query::at(&self.game, self.ply.before())
            .only([tried])
            .nodes(NODES)
    }
}
