//! A mistake as a puzzle: find a better move than the one that was played.

use shakmaty::{Chess, Color, Move, Position};

use super::content::Solutions;
use crate::{
    base::score::{eval::Eval, label::Label, scale::Scale, win::Swing},
    chess::{
        analysis::{Analysis, Pv},
        game::Game,
        numbering::PlyNumber,
    },
    review::{reason::Reason, scoring::Review},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub(crate) ply: PlyNumber,
    pub(crate) position: Chess,
    pub(crate) played: Move,
    pub(crate) best: Move,
    pub(crate) reason: Reason,
    accepted: Vec<Move>,
    /// Whether every move was searched. If not, a good move may be missing from `accepted`.
    is_complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleVerdict {
    Best,
    AsGood,
    /// The mistake itself.
    Played,
    Worse,
    /// Not the engine's move, and not searched.
    Unknown,
}

impl PuzzleVerdict {
    pub(crate) fn solves(self) -> bool {
        matches!(self, Self::Best | Self::AsGood)
    }
}

impl Puzzle {
    /// `None` unless the move is marked and the engine knows a better one.
    pub(crate) fn new(
        game: &Game,
        analysis: &Analysis,
        review: &Review,
        ply: PlyNumber,
        solutions: &[Solutions],
    ) -> Option<Self> {
        let reason = review.reason(ply)?.clone();
        let (position, known) = (game.position(ply.before()), analysis.at(ply.before())?);
        let searched = solutions.iter().find(|it| it.ply == ply);
        let lines: Vec<_> = [&known.best]
            .into_iter()
            .chain(&known.second)
            .cloned()
            .collect();
        Some(Self {
            ply,
            played: game.ply(ply)?.played,
            best: reason.better_move()?,
            reason,
            accepted: searched.map_or_else(
                || about_as_good(&lines, position.turn()),
                |it| it.moves.clone(),
            ),
            is_complete: searched.is_some(),
            position,
        })
    }

    pub(crate) fn judge(&self, tried: Move) -> PuzzleVerdict {
        let mates = || {
            self.position
                .clone()
                .play(tried)
                .is_ok_and(|it| it.is_checkmate())
        };
        if tried == self.played {
            PuzzleVerdict::Played
        } else if tried == self.best {
            PuzzleVerdict::Best
        } else if self.accepted.contains(&tried) || mates() {
            PuzzleVerdict::AsGood
        } else if self.is_complete {
            PuzzleVerdict::Worse
        } else {
            PuzzleVerdict::Unknown
        }
    }

    /// The accepted moves other than the best.
    pub(crate) fn alternatives(&self) -> impl Iterator<Item = Move> {
        let others = self.accepted.iter().copied();
        others.filter(|&m| m != self.best && m != self.played)
    }
}

/// The first moves of the lines that are about as good as the first line, which must be the best.
/// Letting a mate slip does not count as that, however little it costs.
pub(crate) fn about_as_good(lines: &[Pv], mover: Color) -> Vec<Move> {
    first_moves(lines, |best, eval| {
        Scale::Lichess.review_label(Swing::of(mover, best, eval), false) == Label::Excellent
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
