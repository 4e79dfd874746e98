//! Chooses the sentence that a reason is put in.

use shakmaty::Role;

use super::{
    Means, MistakeKind, Motif, Reason, clock::ClockNote, piece::PlacedPiece, playout::numbered,
    tactic::Tactic,
};
use crate::{
    base::{
        score::{rounded::Rounded, win::win_percent},
        text::{Key, reason as say},
    },
    chess::{game::time::Time, material::MaterialDiff},
};

impl Reason {
    /// The reason, then what the clock shows.
    pub(crate) fn text(&self) -> String {
        match self.clock {
            Some(clock) => format!("{} {}", self.sentence(), clock.sentence()),
            None => self.sentence(),
        }
    }

    pub(crate) fn sentence(&self) -> String {
        let plies = self.proof.moves().len();
        let line = |first| self.proof.text_from(first);
        match self.motif {
            Motif::Mate { mistake, back_rank } => self.mate(mistake, back_rank),
            Motif::Material {
                mistake: MistakeKind::Allows,
                means,
                diff,
            } => self.loss(means, diff),
            Motif::Material { means, diff, .. } => self.missed_gain(means, diff),
            Motif::Stalemate if plies == 1 => say::stalemate(!self.mover),
            Motif::Stalemate => say::allows_stalemate(line(1)),
            Motif::Repetition if plies == 1 => say::repetition().to_owned(),
            Motif::Repetition => say::allows_repetition(line(1), !self.mover),
            Motif::PawnEnding(MistakeKind::Allows) => {
                say::allows_pawn_ending(line(1.min(plies - 1)), self.mover)
            }
            Motif::PawnEnding(MistakeKind::Misses) => say::misses_pawn_ending(line(0), self.mover),
            Motif::Unexplained => self.chances(),
        }
    }

    fn mate(&self, mistake: MistakeKind, back_rank: bool) -> String {
        const LONGEST_SPELLED: usize = 4;
        let first = mistake.first();
        let moves = (self.proof.moves().len() - first).div_ceil(2);
        let mistake = match mistake {
            MistakeKind::Allows => "allows",
            MistakeKind::Misses => "misses",
        };
        if moves <= LONGEST_SPELLED {
            say::short_mate(back_rank, mistake, self.proof.text_from(first), moves)
        } else {
            let start = self.proof.until(first + 1).text_from(first);
            say::long_mate(back_rank, mistake, start, moves)
        }
    }

    fn loss(&self, means: Means, diff: MaterialDiff) -> String {
        let (amount, line, side) = (&amount(diff), &self.proof.text_from(1), self.mover);
        let down = diff.from_level && diff.given().is_empty();
        let loses = |means, PlacedPiece { role, square }| {
            say::loses_piece(amount, down, line, means, role, side, square)
        };
        match means {
            Means::Undefended(piece) | Means::Recapture(piece) => loses("undefended", piece),
            Means::CheaperAttacker(PlacedPiece { role, square }) => {
                let attacker = self.proof.moves().get(1).map_or(Role::Pawn, |m| m.role());
                say::loses_to_cheaper(amount, attacker, down, line, role, side, square)
            }
            Means::Outnumbered(piece) => loses("outnumbered", piece),
            Means::Untenable(piece) => loses("taken", piece),
            Means::BadTrade(square) => say::loses_exchange(amount, down, line, side, square),
            Means::Tactic(Tactic::Trap(piece), _) => loses("trapped", piece),
            Means::Tactic(tactic, _) => {
                say::allows_tactic(amount, down, line, side, tactic.phrase())
            }
            Means::Promotion => say::allows_promotion(line),
            Means::Line => say::loses_material(amount, down, line, side),
        }
    }

    fn missed_gain(&self, means: Means, diff: MaterialDiff) -> String {
        let (amount, line) = (&amount(diff), &self.proof.text_from(0));
        let misses = |means, PlacedPiece { role, square }| {
            say::misses_piece(amount, line, means, role, square)
        };
        match means {
            Means::Undefended(piece) => misses("undefended", piece),
            Means::CheaperAttacker(piece) | Means::Untenable(piece) => misses("taken", piece),
            Means::Outnumbered(piece) => misses("outnumbered", piece),
            Means::Recapture(piece) => say::misses_recapture(line, piece.role, piece.square),
            Means::Tactic(Tactic::Trap(piece), _) => misses("trapped", piece),
            Means::Tactic(tactic, _) => say::misses_tactic(amount, line, tactic.phrase()),
            Means::Promotion => say::misses_promotion(line),
            Means::BadTrade(_) | Means::Line => say::misses_material(amount, line),
        }
    }

    fn chances(&self) -> String {
        let [from, to] =
            [self.swing.before, self.swing.after].map(|eval| Rounded::whole(win_percent(eval)));
        match self.better.zip(self.proof.positions().first()) {
            Some((m, position)) => say::better_move(from, numbered(position, m), self.mover, to),
            None => say::no_better_move(from, self.mover, to),
        }
    }
}

impl ClockNote {
    pub(crate) fn sentence(self) -> String {
        match self {
            Self::Rushed { spent, left } if spent.millis() < 1000 => {
                say::played_at_once(span(left))
            }
            Self::Rushed { spent, left } => say::played_quickly(span(left), span(spent)),
            Self::TimeTrouble { left } => say::time_trouble(span(left)),
        }
    }
}

fn span(time: Time) -> String {
    match time.millis() / 1000 {
        seconds @ ..120 => say::seconds(seconds),
        seconds @ ..7200 => say::minutes(seconds / 60),
        seconds => say::hours(seconds / 3600),
    }
}

impl Tactic {
    /// `a pin of the knight on f6 against the queen on d8`.
    fn phrase(self) -> String {
        match self {
            Self::Fork {
                by,
                targets: [a, b],
            } => say::fork(a.role, a.square, by.role, b.role, b.square),
            Self::Pin(pin) => say::pin(
                pin.front.role,
                pin.front.square,
                pin.back.role,
                pin.back.square,
            ),
            Self::Skewer(skewer) => {
                let (front, back) = (skewer.front, skewer.back);
                say::skewer(front.role, front.square, back.role, back.square)
            }
            Self::Discovery { by, target } if target.role == Role::King => {
                say::discovered_check(by.role, by.square)
            }
            Self::Discovery { target, .. } => say::discovered_attack(target.role, target.square),
            Self::MateThreat(mate) => say::mate_threat(mate.to()),
            Self::Trap(piece) => say::trap(piece.role, piece.square),
        }
    }
}

/// `a knight`, `the exchange`, `a queen for a rook and two pawns`.
fn amount(diff: MaterialDiff) -> String {
    let counted = |(role, count): &(Role, i32)| match role {
        Role::Knight | Role::Bishop if diff.minors_traded => say::pieces(count, "minor"),
        _ => say::pieces(count, role.key()),
    };
    let listed = |pieces: &[(Role, i32)]| {
        let phrases: Vec<String> = pieces.iter().map(counted).collect();
        match phrases.split_last() {
            Some((last, rest)) if !rest.is_empty() => say::list(rest.join(", "), last),
            _ => phrases.concat(),
        }
    };
    match (&diff.won()[..], &diff.given()[..]) {
        (won, []) => listed(won),
        ([(Role::Rook, 1)], [(Role::Knight | Role::Bishop, 1)]) => say::the_exchange().to_owned(),
        (won, given) => say::trade(listed(given), listed(won)),
    }
}
