//! Every sentence that a reason can be put in.

use std::fmt;

use shakmaty::Role;

use super::{
    Means, MistakeKind, Motif, Reason, clock::ClockNote, piece::PlacedPiece, playout::numbered,
    tactic::Tactic,
};
use crate::{
    base::score::{rounded::Rounded, side_name, win::win_percent},
    chess::{board::speech::role_name, game::time::Time, material::MaterialDiff},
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
        let answer = self.proof.text_from(1);
        match self.motif {
            Motif::Mate { fault, back_rank } => self.mate(fault, back_rank),
            Motif::Material {
                fault: MistakeKind::Allows,
                means,
                diff,
            } => self.loss(means, diff),
            Motif::Material { means, diff, .. } => self.missed_gain(means, diff),
            Motif::Stalemate if plies == 1 => format!(
                "This is stalemate: {} has no legal move, so a won game is drawn.",
                side_name(!self.mover)
            ),
            Motif::Stalemate => format!("This lets a won game end in stalemate: {answer}."),
            Motif::Repetition if plies == 1 => {
                "This repeats the position for the third time, and gives away the win.".to_owned()
            }
            Motif::Repetition => format!(
                "This lets {} escape with a draw by repetition: {answer}.",
                side_name(!self.mover)
            ),
            Motif::PawnEnding(MistakeKind::Allows) => format!(
                "This allows a trade into a pawn ending that {} should lose: {}.",
                side_name(self.mover),
                self.proof.text_from(1.min(plies - 1))
            ),
            Motif::PawnEnding(MistakeKind::Misses) => format!(
                "This misses a trade into a pawn ending that {} should win: {}.",
                side_name(self.mover),
                self.proof.text_from(0)
            ),
            Motif::Unexplained => self.chances(),
        }
    }

    fn mate(&self, fault: MistakeKind, back_rank: bool) -> String {
        const LONGEST_SPELLED: usize = 4;
        let first = fault.first();
        let moves = (self.proof.moves().len() - first).div_ceil(2);
        let verb = if fault == MistakeKind::Allows {
            "allows"
        } else {
            "misses"
        };
        let mate = if back_rank {
            "a back-rank mate"
        } else {
            "mate"
        };
        if moves <= LONGEST_SPELLED {
            format!(
                "This {verb} {mate} in {moves}: {}.",
                self.proof.text_from(first)
            )
        } else {
            let start = self.proof.until(first + 1).text_from(first);
            format!("This {verb} {mate} in {moves}, starting with {start}.")
        }
    }

    fn loss(&self, means: Means, diff: MaterialDiff) -> String {
        let (side, line) = (side_name(self.mover), self.proof.text_from(1));
        let cause = match means {
            Means::Undefended(piece) | Means::Recapture(piece) => {
                format!("This leaves {piece} undefended")
            }
            Means::CheaperAttacker(piece) => {
                let attacker = self.proof.moves().get(1).map_or(Role::Pawn, |m| m.role());
                format!(
                    "This leaves {piece} to be taken by a {}",
                    role_name(attacker)
                )
            }
            Means::Outnumbered(piece) => format!("This leaves {piece} with too few defenders"),
            Means::Untenable(piece) => format!("This lets {piece} be taken"),
            Means::BadTrade(square) => format!("The exchange on {square} loses material"),
            Means::Tactic(Tactic::Trap(piece), _) => format!("This lets {piece} be trapped"),
            Means::Tactic(tactic, _) => format!("This allows {tactic}"),
            Means::Promotion => return format!("This lets a pawn promote: {line}."),
            Means::Line => "This loses material".to_owned(),
        };
        let result = if diff.from_level && diff.given().is_empty() {
            format!("is {diff} down")
        } else {
            format!("has lost {diff}")
        };
        format!("{cause}: after {line}, {side} {result}.")
    }

    fn missed_gain(&self, means: Means, diff: MaterialDiff) -> String {
        let line = self.proof.text_from(0);
        let cause = match means {
            Means::Undefended(piece) => format!("This misses that {piece} is undefended"),
            Means::CheaperAttacker(piece) | Means::Untenable(piece) => {
                format!("This misses that {piece} can be taken")
            }
            Means::Outnumbered(piece) => format!("This misses that {piece} has too few defenders"),
            Means::Recapture(piece) => {
                return format!("This fails to take back {piece} with {line}.");
            }
            Means::Tactic(Tactic::Trap(piece), _) => format!("This misses a way to trap {piece}"),
            Means::Tactic(tactic, _) => format!("This misses {tactic}"),
            Means::Promotion => return format!("This misses a way to promote a pawn: {line}."),
            Means::BadTrade(_) | Means::Line => "This misses a way to win material".to_owned(),
        };
        format!("{cause}: {line} wins {diff}.")
    }

    fn chances(&self) -> String {
        let [before, after] =
            [self.swing.before, self.swing.after].map(|eval| Rounded::whole(win_percent(eval)));
        let fall = format!(
            "{}’s winning chances fall from {before}% to {after}%",
            side_name(self.mover)
        );
        match self.better.zip(self.proof.positions().first()) {
            Some((m, position)) => format!("{} was better: {fall}.", numbered(position, m)),
            None => format!("{fall}, though the engine found no better move."),
        }
    }
}

impl ClockNote {
    pub(crate) fn sentence(self) -> String {
        match self {
            Self::Rushed { spent, left } if spent.millis() < 1000 => {
                format!("It was played at once, with {} left.", span(left))
            }
            Self::Rushed { spent, left } => {
                format!(
                    "It was played in {}, with {} left.",
                    span(spent),
                    span(left)
                )
            }
            Self::TimeTrouble { left } => {
                format!("It was played in time trouble, with {} left.", span(left))
            }
        }
    }
}

fn span(time: Time) -> String {
    match time.millis() / 1000 {
        0 => "under a second".to_owned(),
        1 => "1 second".to_owned(),
        seconds @ ..120 => format!("{seconds} seconds"),
        seconds @ ..7200 => format!("{} minutes", seconds / 60),
        seconds => format!("{} hours", seconds / 3600),
    }
}

impl fmt::Display for PlacedPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.role {
            Role::King => f.write_str("the king"),
            role => write!(f, "the {} on {}", role_name(role), self.square),
        }
    }
}

impl fmt::Display for Tactic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fork {
                by,
                targets: [a, b],
            } => {
                write!(f, "a {} fork of {a} and {b}", role_name(by.role))
            }
            Self::Pin(pin) => write!(f, "a pin of {} against {}", pin.front, pin.back),
            Self::Skewer(skewer) => write!(f, "a skewer of {} and {}", skewer.front, skewer.back),
            Self::Discovery { by, target } if target.role == Role::King => {
                write!(f, "a discovered check from {by}")
            }
            Self::Discovery { target, .. } => write!(f, "a discovered attack on {target}"),
            Self::MateThreat(mate) => write!(f, "a threat of mate on {}", mate.to()),
            Self::Trap(piece) => write!(f, "a trap for {piece}"),
        }
    }
}

/// `a knight`, `the exchange`, `a queen for a rook and two pawns`.
impl fmt::Display for MaterialDiff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.won()[..], &self.given()[..]) {
            (won, []) => f.write_str(&self.listed(won)),
            ([(Role::Rook, 1)], [(Role::Knight | Role::Bishop, 1)]) => f.write_str("the exchange"),
            (won, given) => write!(f, "{} for {}", self.listed(won), self.listed(given)),
        }
    }
}

impl MaterialDiff {
    fn listed(self, pieces: &[(Role, i32)]) -> String {
        let counted = |&(role, count): &(Role, i32)| {
            let name = match role {
                Role::Knight | Role::Bishop if self.minors_traded => "piece",
                _ => role_name(role),
            };
            match count {
                1 => format!("a {name}"),
                2 => format!("two {name}s"),
                3 => format!("three {name}s"),
                _ => format!("{count} {name}s"),
            }
        };
        let words: Vec<String> = pieces.iter().map(counted).collect();
        match words.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => words.concat(),
        }
    }
}
