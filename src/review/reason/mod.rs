//! Why a move was bad. Each claim is checked by playing the engine's lines out on the board.

mod arrow;
pub(crate) mod clock;
pub(crate) mod effect;
mod ending;
mod features;
mod gain;
pub(crate) mod kind;
mod mate_pattern;
mod material_line;
mod oversight;
mod piece;
pub(crate) mod playout;
mod positional;
pub(crate) mod sacrifice;
mod tactic;
mod turn;
mod weakness;
mod wording;

#[cfg(test)]
pub(crate) mod tests;

use shakmaty::{Color, Move, Square};

pub(crate) use self::turn::Turn;
use self::{
    clock::ClockNote,
    mate_pattern::MatePattern,
    oversight::Oversight,
    piece::PlacedPiece,
    playout::Playout,
    tactic::{Tactic, WinningLine},
    weakness::Weakness,
};
use crate::{
    base::score::{eval::Eval, win::Swing},
    chess::{
        analysis::{Analysis, Pv},
        material::MaterialDiff,
    },
};

/// The part of an engine's line that a reason may rest on, and so all that a link must carry.
pub(crate) fn evidence(line: &Pv) -> &[Move] {
    const PLIES: usize = 12;
    const MATE_PLIES: usize = 24;
    let most = if line.eval.is_mate() {
        MATE_PLIES
    } else {
        PLIES
    };
    &line.moves[..line.moves.len().min(most)]
}

/// Of a line that proves nothing.
const SHOWN_PLIES: usize = 8;

/// The two futures that a reason compares. Both start from the position before the move.
struct Continuations<'a> {
    turn: Turn<'a>,
    swing: Swing,
    /// The move, then the engine's answer to it.
    played: Playout,
    better: Playout,
}

impl Continuations<'_> {
    /// The line that has the chance in it, the other line, and the side whose chance it is.
    fn sides(&self, mistake: MistakeKind) -> (&Playout, &Playout, Color) {
        match mistake {
            MistakeKind::Allows => (&self.played, &self.better, !self.turn.mover()),
            MistakeKind::Misses => (&self.better, &self.played, self.turn.mover()),
        }
    }

    fn tactics(
        &self,
        mistake: MistakeKind,
        line: &Playout,
        pawns: Option<i32>,
    ) -> Vec<(Tactic, usize)> {
        let previous = match mistake {
            MistakeKind::Allows => Some(self.turn.played()),
            MistakeKind::Misses => self.turn.previous(),
        };
        WinningLine {
            line,
            first: mistake.first(),
            previous,
            pawns,
        }
        .tactics()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reason {
    motif: Motif,
    /// The moves that prove it, from the position before the move.
    proof: Playout,
    /// Each with the index of its move in the proof.
    tactics: Vec<(Tactic, usize)>,
    oversight: Option<Oversight>,
    /// The start of the move's own line.
    played: Playout,
    previous: Option<Move>,
    mover: Color,
    /// `None` where the engine would have played the same move.
    better: Option<Move>,
    /// Whether the better move is not itself answered by a capture.
    is_better_safe: bool,
    swing: Swing,
    clock: Option<ClockNote>,
}

/// Whether the opponent got a chance, or the mover passed one up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MistakeKind {
    Allows,
    Misses,
}

impl MistakeKind {
    /// Where in the proof the side with the chance first moves.
    fn first(self) -> usize {
        match self {
            Self::Allows => 1,
            Self::Misses => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motif {
    Mate {
        mistake: MistakeKind,
        pattern: Option<MatePattern>,
    },
    Material {
        mistake: MistakeKind,
        means: Means,
        diff: MaterialDiff,
    },
    Stalemate,
    Repetition,
    /// The last pieces come off, and the pawn ending is decided.
    PawnEnding(MistakeKind),
    Weakness {
        mistake: MistakeKind,
        weakness: Weakness,
    },
    /// No motif holds: only the reply and the better move are known.
    Unexplained,
}

/// How material is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Means {
    Undefended(PlacedPiece),
    /// It is defended, but worth more than the piece that takes it.
    CheaperAttacker(PlacedPiece),
    Outnumbered(PlacedPiece),
    /// It looks defended, but the engine does not take back.
    Untenable(PlacedPiece),
    /// The move was itself a capture, and the captures on that square end badly.
    BadTrade(Square),
    /// The opponent had just taken something with this piece.
    Recapture(PlacedPiece),
    /// With the index in the proof of the move that makes it.
    Tactic(Tactic, usize),
    Promotion,
    /// The line wins it, by no motif that has a name here.
    Line,
}

impl Reason {
    /// Explains a marked move. `None` where the engine's line before it is not known.
    pub(crate) fn find(
        turn: Turn<'_>,
        analysis: &Analysis,
        swing: Swing,
        clock: Option<ClockNote>,
    ) -> Option<Self> {
        let best = evidence(&analysis.at(turn.ply.before())?.best);
        let better = Some(*best.first()?).filter(|&top| top != turn.played());
        let reply = analysis.at(turn.ply.after());
        let reply = reply.map_or(&[][..], |position_eval| evidence(&position_eval.best));
        let played = [turn.played()].into_iter().chain(reply.iter().copied());
        let futures = Continuations {
            turn,
            swing,
            played: Playout::new(turn.before(), played),
            better: Playout::new(turn.before(), best.iter().copied()),
        };
        let found = better.and_then(|_| {
            futures
                .ending()
                .or_else(|| futures.material())
                .or_else(|| futures.pawn_ending())
                .or_else(|| futures.early_material())
                .or_else(|| futures.weakness())
        });
        let played = futures.played.until(SHOWN_PLIES);
        let (motif, proof) = found.unwrap_or_else(|| (Motif::Unexplained, played.clone()));
        let (tactics, is_allowed) = match motif {
            Motif::Mate { mistake, .. } => (
                futures.tactics(mistake, &proof, None),
                mistake == MistakeKind::Allows,
            ),
            Motif::Material { mistake, diff, .. } => (
                futures.tactics(mistake, &proof, Some(diff.pawns())),
                mistake == MistakeKind::Allows,
            ),
            _ => (Vec::new(), false),
        };
        Some(Self {
            motif,
            oversight: is_allowed.then(|| Oversight::of(turn, &proof)).flatten(),
            proof,
            tactics,
            played,
            previous: turn.previous(),
            mover: turn.mover(),
            better,
            is_better_safe: best.get(1).is_none_or(|m| !m.is_capture()),
            swing,
            clock,
        })
    }

    /// What proves it, from the position before the move: the move and its refutation, or
    /// the line that was missed.
    pub(crate) fn line(&self) -> &Playout {
        &self.proof
    }

    /// Whether [`Self::line`] starts with the move that was played.
    pub(crate) fn is_refutation(&self) -> bool {
        match self.motif {
            Motif::Mate { mistake, .. }
            | Motif::Material { mistake, .. }
            | Motif::Weakness { mistake, .. }
            | Motif::PawnEnding(mistake) => mistake == MistakeKind::Allows,
            Motif::Stalemate | Motif::Repetition | Motif::Unexplained => true,
        }
    }

    /// The move, and the opponent's answer to it.
    pub(crate) fn refutation(&self) -> &Playout {
        let is_proof = self.is_refutation() && !matches!(self.motif, Motif::Weakness { .. });
        if is_proof { &self.proof } else { &self.played }
    }

    /// The line that its first sentence is about.
    pub(crate) fn shown_line(&self) -> &Playout {
        if self.is_refutation() {
            self.refutation()
        } else {
            &self.proof
        }
    }

    /// Whether it rests on mate, material or a drawing rule. If not, longer lines may show more.
    pub(crate) fn is_tactical(&self) -> bool {
        !matches!(self.motif, Motif::Weakness { .. } | Motif::Unexplained)
    }

    /// Its name in JSON.
    pub(crate) fn oversight(&self) -> Option<&'static str> {
        self.oversight.map(Oversight::key)
    }

    pub(crate) fn better_move(&self) -> Option<Move> {
        self.better
    }

    pub(crate) fn clock(&self) -> Option<ClockNote> {
        self.clock
    }
}

/// Whether the side whose view `eval` takes gives mate.
fn mates(eval: Eval) -> bool {
    matches!(eval, Eval::Mate(moves) if moves.is_positive())
}
