//! From the engine's lines to the moves that a puzzle accepts.

use shakmaty::{Color, Move};

use super::content::Solutions;
use crate::{
    base::score::{eval::Eval, label::Label, scale::Scale, win::Swing},
    chess::{analysis::Pv, game::path::Path},
    review::reason::evidence,
};

/// Whose move a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Played,
    Engine,
}

/// A close look at every move that could be an answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PuzzleSearch {
    pub(crate) path: Path,
    pub(crate) mover: Color,
    pub(crate) played: Option<Move>,
    /// The review's better move where it names one, and else the top move.
    pub(crate) engines: Move,
    /// The best first. Both of those moves have one.
    pub(crate) lines: Vec<Pv>,
}

impl PuzzleSearch {
    fn line_of(&self, first: Move) -> Option<&Pv> {
        self.lines
            .iter()
            .find(|it| it.moves.first() == Some(&first))
    }

    /// Whether the move that was played is an Inaccuracy or worse, beside the best.
    pub(crate) fn is_played_much_worse(&self) -> bool {
        let played = self.played.and_then(|it| self.line_of(it));
        played.is_some_and(|it| label(self.mover, self.lines[0].eval, it.eval).is_mark())
    }

    pub(crate) fn solutions(&self, answer: Answer) -> Solutions {
        let played = self.played.filter(|_| answer == Answer::Played);
        let first = played.unwrap_or(self.engines);
        let mut others = about_as_good(&self.lines, self.mover);
        if played.is_some() && !self.is_played_much_worse() {
            // No move is refused that is better than the answer.
            let in_order = self.lines.iter().filter_map(|it| it.moves.first().copied());
            let better: Vec<_> = in_order.take_while(|&it| it != first).collect();
            if better.len() > others.len() {
                others = better;
            }
        }
        others.retain(|&it| it != first);
        let line = self.line_of(first).filter(|_| played.is_none());
        Solutions {
            path: self.path.clone(),
            moves: [first].into_iter().chain(others).collect(),
            line: line.map(evidence).unwrap_or_default().to_vec(),
        }
    }
}

fn label(mover: Color, best: Eval, eval: Eval) -> Label {
    Scale::Lichess.review_label(Swing::of(mover, best, eval), false)
}

/// The first moves of the lines that are about as good as the first line, which must be the best.
/// Letting a mate slip does not count as that, however little it costs.
pub(crate) fn about_as_good(lines: &[Pv], mover: Color) -> Vec<Move> {
    first_moves(lines, |best, eval| {
        label(mover, best, eval) == Label::Excellent
    })
}

/// The first moves of the lines that a deeper search might find about as good as the first line.
pub(crate) fn contenders(lines: &[Pv], mover: Color) -> Vec<Move> {
    const DOUBT: f64 = 10.0;
    first_moves(lines, |best, eval| {
        Swing::of(mover, best, eval).points_lost() < DOUBT
    })
}

fn first_moves(lines: &[Pv], is_kept: impl Fn(Eval, Eval) -> bool) -> Vec<Move> {
    let kept = lines
        .iter()
        .filter(|line| is_kept(lines[0].eval, line.eval));
    kept.filter_map(|line| line.moves.first().copied())
        .collect()
}
