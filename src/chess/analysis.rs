//! The raw scores of a game. With the game itself, they are all that is stored or shared.

use shakmaty::Move;

use crate::{base::score::eval::Eval, chess::numbering::PositionIndex};

/// A score, and the moves that the engine expects from that position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pv {
    pub(crate) eval: Eval,
    /// Legal in turn, the top move first. Empty where only the score is known.
    pub(crate) moves: Vec<Move>,
}

/// What is known of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PositionEval {
    pub(crate) best: Pv,
    /// The next best move's line, where it was searched.
    pub(crate) second: Option<Pv>,
    /// The score is a file's own, and the moves were searched later to explain it. They name no
    /// top move, so the file's labels stand.
    pub(crate) is_line_added: bool,
}

impl PositionEval {
    pub(crate) fn score_only(eval: Eval) -> Self {
        Self {
            best: Pv {
                eval,
                moves: Vec::new(),
            },
            second: None,
            is_line_added: false,
        }
    }

    /// The engine's choice, whether or not the labels count it.
    pub(crate) fn first_move(&self) -> Option<Move> {
        self.best.moves.first().copied()
    }

    /// The move that labels count as the engine's choice. Arrows and reasons use `best.moves`.
    pub(crate) fn top_move(&self) -> Option<Move> {
        self.first_move().filter(|_| !self.is_line_added)
    }
}

/// An entry for each position of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub(crate) positions: Vec<Option<PositionEval>>,
}

impl Analysis {
    pub(crate) fn at(&self, position: PositionIndex) -> Option<&PositionEval> {
        self.positions.get(position.get())?.as_ref()
    }

    /// The score of each position after a move, where it has one.
    fn move_scores(&self) -> impl Iterator<Item = (PositionIndex, Eval)> {
        let known = PositionIndex::all().zip(&self.positions).skip(1);
        known.filter_map(|(at, known)| Some((at, known.as_ref()?.best.eval)))
    }

    pub(crate) fn scores_a_move(&self) -> bool {
        self.move_scores().next().is_some()
    }

    /// Whether `other` gives each move that this scores the same score.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        let mut scores = self.move_scores();
        scores.all(|(at, eval)| other.at(at).map(|it| it.best.eval) == Some(eval))
    }
}
