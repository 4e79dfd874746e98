//! The line that is on the board, where it is not the game's own.

use shakmaty::{Color, Move};

use crate::{
    base::score::eval::Eval,
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{Game, cursor::Cursor},
        numbering::PositionIndex,
    },
    review::engine::{eval_cache::EvalCache, query::Query},
};

/// From the start of the game to the end of a variation, as a game of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) game: Game,
    /// Up to here its moves are the game's, even where a variation repeats them. They have the
    /// game's verdicts, and no others.
    pub(crate) shared: PositionIndex,
}

impl Line {
    /// `None` where every move of it is the game's.
    pub(crate) fn of(cursor: &Cursor) -> Option<Self> {
        let tree = cursor.tree();
        let game = tree.line_to(&tree.line_end(cursor.path()));
        let shared = game.last_shared_with(tree)?;
        (shared < game.end()).then_some(Self { game, shared })
    }

    /// A line that no review has seen.
    pub(crate) fn unreviewed(game: Game) -> Self {
        let shared = PositionIndex::START;
        Self { game, shared }
    }

    /// The review's scores for the game's positions, and the live ones for the rest. A move that
    /// starts a known line has that line's score until it is searched itself.
    pub(crate) fn analysis(&self, reviewed: &Analysis, live: &EvalCache) -> Analysis {
        let known = PositionIndex::all().take(self.shared.get());
        let mut positions: Vec<_> = known.map(|at| reviewed.at(at).cloned()).collect();
        let mut lines = Vec::new();
        let queries = PositionIndex::all().zip(Query::along(&self.game));
        for (at, query) in queries.skip(self.shared.get()) {
            let searched = live.about(&query).map(|it| it.lines.clone());
            lines = match at.last_ply().filter(|_| at > self.shared) {
                None => self.at_fork(reviewed, searched),
                Some(ply) => searched.unwrap_or_else(|| {
                    let played = self.game.ply(ply).map(|it| it.played);
                    Vec::from_iter(rest_after(&lines, played, self.game.mover(ply)))
                }),
            };
            positions.push(lines.first().map(|best| PositionEval {
                best: best.clone(),
                second: lines.get(1).cloned(),
                is_line_added: false,
            }));
        }
        Analysis { positions }
    }

    /// The review's lines, so that the move which it calls best is Best. So is the live choice.
    fn at_fork(&self, reviewed: &Analysis, searched: Option<Vec<Pv>>) -> Vec<Pv> {
        let tried = self.game.ply(self.shared.next_ply()).map(|it| &it.played);
        let searched = searched.unwrap_or_default();
        let is_live_choice = searched.first().is_some_and(|it| it.moves.first() == tried);
        let stands = |known: &&PositionEval| {
            searched.is_empty() || !(is_live_choice || known.best.moves.is_empty())
        };
        match reviewed.at(self.shared).filter(stands) {
            Some(known) => [&known.best]
                .into_iter()
                .chain(&known.second)
                .cloned()
                .collect(),
            None => searched,
        }
    }
}

/// What is left of the line that starts with `played`.
fn rest_after(lines: &[Pv], played: Option<Move>, mover: Color) -> Option<Pv> {
    let line = lines
        .iter()
        .find(|it| it.moves.first() == played.as_ref())?;
    let eval = match line.eval.seen_by(mover) {
        Eval::Mate(moves) if moves.is_positive() => Eval::mate(moves.get() - 1)?.seen_by(mover),
        _ => line.eval,
    };
    let moves = line.moves.get(1..)?.to_vec();
    Some(Pv { eval, moves })
}
