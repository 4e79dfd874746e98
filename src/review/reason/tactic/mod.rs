//! The tactics in a line. The shape on the board is never enough: the line must go on to use it.

mod combination;
mod one_move;

use shakmaty::{Chess, Color, Move, Position, Role, Square};

use super::{
    piece::{Lineup, PlacedPiece, best_capture, mate_in_one, passed},
    playout::Playout,
};
use crate::chess::material;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tactic {
    Fork {
        by: PlacedPiece,
        targets: [PlacedPiece; 2],
    },
    Pin(Lineup),
    Skewer(Lineup),
    Discovery {
        by: PlacedPiece,
        target: PlacedPiece,
    },
    DoubleCheck,
    Trap(PlacedPiece),
    /// With the move that would mate.
    MateThreat(Move),
    Zugzwang,
    /// With the piece that is lured, on the square that it is lured to.
    Attraction(PlacedPiece),
    /// With the square of the recapture that can wait.
    InBetween(Square),
    /// These three have the defender, and the square that it no longer defends.
    Deflection(PlacedPiece, Square),
    CapturedDefender(PlacedPiece, Square),
    Interference(PlacedPiece, Square),
    /// These two have the piece whose line opens, and the square that it goes to.
    Clearance(PlacedPiece, Square),
    XRay(PlacedPiece, Square),
}

impl Tactic {
    /// Its name among Lichess's puzzle themes.
    pub(super) fn theme(self) -> Option<&'static str> {
        Some(match self {
            Self::Fork { .. } => "fork",
            Self::Pin(_) => "pin",
            Self::Skewer(_) => "skewer",
            Self::Discovery { .. } => "discoveredAttack",
            Self::DoubleCheck => "doubleCheck",
            Self::Trap(_) => "trappedPiece",
            Self::MateThreat(_) => return None,
            Self::Zugzwang => "zugzwang",
            Self::Attraction(_) => "attraction",
            Self::InBetween(_) => "intermezzo",
            Self::Deflection(..) => "deflection",
            Self::CapturedDefender(..) => "capturingDefender",
            Self::Interference(..) => "interference",
            Self::Clearance(..) => "clearance",
            Self::XRay(..) => "xRayAttack",
        })
    }

    /// Whether it takes a move, the answer and the next move to show it.
    pub(super) fn is_combination(self) -> bool {
        matches!(
            self,
            Self::Attraction(_)
                | Self::InBetween(_)
                | Self::Deflection(..)
                | Self::CapturedDefender(..)
                | Self::Interference(..)
                | Self::Clearance(..)
                | Self::XRay(..)
        )
    }
}

/// A line that mates or wins material.
#[derive(Clone, Copy)]
pub(super) struct WinningLine<'a> {
    pub(super) line: &'a Playout,
    /// The index of the winner's first move.
    pub(super) first: usize,
    /// The move before that one.
    pub(super) previous: Option<Move>,
    /// `None` for a mate.
    pub(super) pawns: Option<i32>,
}

impl WinningLine<'_> {
    /// Each with the index of its move, in order. Only one quiet move may prepare them.
    pub(super) fn tactics(self) -> Vec<(Tactic, usize)> {
        const MOVES: usize = 4;
        let (mut found, mut quiet_moves) = (Vec::new(), 0);
        for index in (self.first..self.line.moves().len()).step_by(2).take(MOVES) {
            let tactical = TacticalMove {
                line: self.line,
                index,
                previous: match index == self.first {
                    true => self.previous,
                    false => Some(self.line.moves()[index - 1]),
                },
                pawns: self.pawns.unwrap_or(0),
                mates: self.pawns.is_none(),
            };
            // Once a tactic has won something, a pin that is only relative adds nothing.
            let is_first = found.is_empty();
            let counts = |it: &Tactic| {
                is_first || !matches!(it, Tactic::Pin(pin) if pin.back.role != Role::King)
            };
            found.extend(tactical.tactics().filter(counts).map(|it| (it, index)));
            quiet_moves += usize::from(!tactical.mates && !tactical.is_forcing());
            if quiet_moves > 1 {
                break;
            }
        }
        // A threat of mate is the vaguest of them.
        let (named, threats): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|it| it.0.theme().is_some());
        [named, threats].concat()
    }
}

/// One move of such a line, as a candidate for a tactic.
struct TacticalMove<'a> {
    line: &'a Playout,
    index: usize,
    previous: Option<Move>,
    /// What the line wins.
    pawns: i32,
    mates: bool,
}

impl TacticalMove<'_> {
    /// The main one first. Of those that are two names for one thing, only the more exact.
    fn tactics(&self) -> impl Iterator<Item = Tactic> {
        let removal = (self.x_ray().or_else(|| self.captured_defender()))
            .or_else(|| self.deflection())
            .or_else(|| self.interference())
            .or_else(|| self.in_between());
        let unless_mate = |find: fn(&Self) -> Option<Tactic>| (!self.mates).then(|| find(self))?;
        let named = [
            self.double_check(),
            self.discovery(),
            self.attraction(),
            removal,
            unless_mate(Self::fork).filter(|_| removal.is_none()),
            unless_mate(Self::skewer),
            unless_mate(Self::trap),
        ];
        let is_alone = named.iter().all(Option::is_none);
        let pin = self
            .pin()
            .filter(|_| is_alone)
            .or_else(|| self.pinned_defender());
        let last = || {
            (self.clearance().or_else(|| self.zugzwang()))
                .or_else(|| unless_mate(Self::mate_threat))
        };
        let last = (is_alone && pin.is_none()).then(last).flatten();
        named.into_iter().chain([pin, last]).flatten()
    }

    fn played(&self) -> Move {
        self.line.moves()[self.index]
    }

    fn before(&self) -> &Chess {
        &self.line.positions()[self.index]
    }

    fn after(&self) -> &Chess {
        &self.line.positions()[self.index + 1]
    }

    fn side(&self) -> Color {
        self.before().turn()
    }

    /// The piece that moved, on its new square.
    fn mover(&self) -> Option<PlacedPiece> {
        PlacedPiece::on(self.after(), self.played().to()).filter(|_| !self.played().is_castle())
    }

    /// A check, a capture or a threat.
    fn is_forcing(&self) -> bool {
        let threatens = |at: Chess| best_capture(&at).is_some() || mate_in_one(&at).is_some();
        self.played().is_capture() || passed(self.after()).is_none_or(threatens)
    }

    /// The capture that wins `victim` within `moves` moves, if it brings most of the gain.
    fn win_of(&self, victim: PlacedPiece, moves: usize) -> Option<Move> {
        let index = self.line.capture_of(victim.square, self.index + 1)?;
        let capture = self.line.moves()[index];
        // A piece that gives itself up for something cheaper is won all the same.
        let sold_for = Some(self.line.moves()[index - 1]).filter(|m| m.to() == capture.to());
        let is_retaken = self
            .line
            .moves()
            .get(index + 1)
            .is_some_and(|m| m.to() == capture.to());
        let kept = if is_retaken {
            material::exchange(&self.line.positions()[index], capture)
        } else {
            material::taken(capture)
        };
        let gain = kept - sold_for.map_or(0, material::taken);
        let is_soon = index <= self.index + 2 * moves;
        (is_soon && gain > 0 && 2 * gain >= self.pawns.min(4)).then_some(capture)
    }

    fn is_won_by(&self, attacker: PlacedPiece, victim: PlacedPiece) -> bool {
        let later = &self.line.moves()[self.index + 1..];
        let on_its_square =
            |m: &&Move| m.from() == Some(attacker.square) || m.to() == attacker.square;
        let next = later.iter().find(on_its_square).copied();
        next.is_some_and(|m| m.to() == victim.square) && next == self.win_of(victim, 2)
    }
}
