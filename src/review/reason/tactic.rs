//! Forks, pins, skewers, discovered attacks and trapped pieces. The shape on the board is never
//! enough: the line must go on to win the piece that the tactic attacks.

use shakmaty::{Bitboard, Chess, Color, Move, Position, Role, Square, attacks};

use super::{piece::PlacedPiece, playout::Playout};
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
    Trap(PlacedPiece),
    /// With the move that would mate.
    MateThreat(Move),
}

/// A bishop, rook or queen that attacks one piece and, through it, another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lineup {
    pub(super) by: PlacedPiece,
    pub(super) front: PlacedPiece,
    pub(super) back: PlacedPiece,
}

/// One move of a line that wins `pawns`, as a candidate for the tactic that wins them.
struct TacticalMove<'a> {
    line: &'a Playout,
    index: usize,
    pawns: i32,
}

/// The tactic, and the index of its move. Only checks and captures may prepare it.
pub(super) fn find(line: &Playout, first: usize, pawns: i32) -> Option<(Tactic, usize)> {
    for index in (first..line.moves().len()).step_by(2).take(3) {
        let tactical = TacticalMove { line, index, pawns };
        let finders = [
            TacticalMove::discovery,
            TacticalMove::fork,
            TacticalMove::skewer,
            TacticalMove::pin,
            TacticalMove::trap,
            TacticalMove::mate_threat,
        ];
        if let Some(tactic) = finders.iter().find_map(|finder| finder(&tactical)) {
            return Some((tactic, index));
        }
        if !tactical.played().is_capture() && !tactical.after().is_check() {
            break;
        }
    }
    None
}

/// Why a defended piece can be taken all the same: its defenders are pinned, or the capture
/// uncovers a worse threat.
pub(super) fn shielding_capture(line: &Playout, index: usize) -> Option<Tactic> {
    let tactical = TacticalMove {
        line,
        index,
        pawns: 0,
    };
    let (square, after) = (tactical.played().to(), tactical.after());
    if line
        .moves()
        .get(index + 1)
        .is_some_and(|m| m.to() == square)
    {
        return None;
    }
    let guards = defenders(after, square);
    let pin_on = |guard: Square| {
        lineups(after, tactical.side()).find(|lineup| {
            let along_the_pin = attacks::aligned(lineup.by.square, guard, square);
            lineup.front.square == guard && !along_the_pin && lineup.is_pin(after)
        })
    };
    let pin = pin_on(guards.first()?).filter(|_| guards.into_iter().all(|g| pin_on(g).is_some()));
    let check = tactical
        .uncovered()
        .find(|(_, piece)| piece.role == Role::King);
    pin.map(Tactic::Pin)
        .or(check.map(|(by, target)| Tactic::Discovery { by, target }))
}

/// The pieces of the side to move that bear on `square`.
pub(super) fn defenders(position: &Chess, square: Square) -> Bitboard {
    let board = position.board();
    board.attacks_to(square, position.turn(), board.occupied())
}

/// Whether `target`, of the side to move, cannot be left where `attacker` hits it.
fn threatens(position: &Chess, attacker: PlacedPiece, target: PlacedPiece) -> bool {
    target.value() > attacker.value() || defenders(position, target.square).is_empty()
}

fn pieces(position: &Chess, squares: Bitboard) -> impl Iterator<Item = PlacedPiece> {
    squares
        .into_iter()
        .filter_map(|square| PlacedPiece::on(position, square))
}

fn lineups(position: &Chess, side: Color) -> impl Iterator<Item = Lineup> {
    let board = position.board();
    let enemies = board.by_color(!side);
    pieces(position, board.sliders() & board.by_color(side)).flat_map(move |by| {
        let seen = board.attacks_from(by.square);
        pieces(position, seen & enemies).filter_map(move |front| {
            let without_front = board.occupied().without(front.square);
            let through = attacks::attacks(by.square, by.role.of(side), without_front);
            let back = pieces(position, through & !seen & enemies).next()?;
            Some(Lineup { by, front, back })
        })
    })
}

impl Lineup {
    fn is_pin(self, position: &Chess) -> bool {
        let other_guards = defenders(position, self.back.square).without(self.front.square);
        self.back.value() > self.front.value()
            && (self.back.value() > self.by.value() || other_guards.is_empty())
    }
}

impl TacticalMove<'_> {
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
        (is_soon && gain > 0 && 2 * gain >= self.pawns).then_some(capture)
    }

    fn is_won_by(&self, attacker: PlacedPiece, victim: PlacedPiece) -> bool {
        let later = &self.line.moves()[self.index + 1..];
        let on_its_square =
            |m: &&Move| m.from() == Some(attacker.square) || m.to() == attacker.square;
        let next = later.iter().find(on_its_square).copied();
        next.is_some_and(|m| m.to() == victim.square) && next == self.win_of(victim, 2)
    }

    fn fork(&self) -> Option<Tactic> {
        let (by, after) = (self.mover()?, self.after());
        let old = self.before().board().attacks_from(self.played().from()?);
        let hit = after.board().attacks_from(by.square) & after.us() & !old;
        let targets = || pieces(after, hit).filter(|&piece| threatens(after, by, piece));
        let won = targets().find(|&piece| self.is_won_by(by, piece))?;
        let other = targets()
            .filter(|&piece| piece != won)
            .max_by_key(|piece| piece.value())?;
        // Nobody gives up a piece to save a pawn, so such a pawn is not why it was lost.
        (other.role != Role::Pawn).then_some(Tactic::Fork {
            by,
            targets: if other.value() >= won.value() {
                [other, won]
            } else {
                [won, other]
            },
        })
    }

    fn skewer(&self) -> Option<Tactic> {
        let (by, after) = (self.mover()?, self.after());
        let answer = self.line.moves().get(self.index + 1)?;
        let holds = |lineup: &Lineup| {
            lineup.by == by
                && lineup.front.value() >= lineup.back.value()
                && lineup.back.role != Role::Pawn
                && threatens(after, by, lineup.front)
                && answer.from() == Some(lineup.front.square)
                && self.is_won_by(by, lineup.back)
        };
        lineups(after, self.side()).find(holds).map(Tactic::Skewer)
    }

    /// The move makes the pin, or attacks a piece that is pinned already.
    fn pin(&self) -> Option<Tactic> {
        let (mover, after) = (self.mover()?, self.after());
        let hit = after.board().attacks_from(mover.square);
        let holds = |lineup: &Lineup| {
            let Lineup { by, front, back } = *lineup;
            let stays_on_line = |m: Move| attacks::aligned(by.square, back.square, m.to());
            let front_falls = self.win_of(front, 3).is_some_and(stays_on_line);
            hit.contains(front.square)
                && lineup.is_pin(after)
                && (front_falls && front.role != Role::Pawn || self.is_won_by(by, back))
        };
        lineups(after, self.side()).find(holds).map(Tactic::Pin)
    }

    /// The attacks of other pieces that the move opens, each as attacker and target.
    fn uncovered(&self) -> impl Iterator<Item = (PlacedPiece, PlacedPiece)> {
        let (before, after) = (self.before(), self.after());
        let unmoved = before.us() & after.them() & before.board().sliders();
        let sliders = pieces(after, unmoved).filter(|_| !self.played().is_castle());
        sliders.flat_map(move |by| {
            let opened =
                after.board().attacks_from(by.square) & !before.board().attacks_from(by.square);
            pieces(after, opened & after.us()).map(move |target| (by, target))
        })
    }

    fn discovery(&self) -> Option<Tactic> {
        let (mover, after) = (self.mover()?, self.after());
        let mover_wins = || {
            let hit = after.board().attacks_from(mover.square) & after.us();
            pieces(after, hit).any(|piece| self.is_won_by(mover, piece))
        };
        let holds = |&(by, target): &(PlacedPiece, PlacedPiece)| {
            target.role != Role::Pawn
                && threatens(after, by, target)
                && (self.is_won_by(by, target) || mover_wins())
        };
        let (by, target) = self.uncovered().find(holds)?;
        Some(Tactic::Discovery { by, target })
    }

    /// The move threatens mate in one, and the material is lost straight after the defence.
    fn mate_threat(&self) -> Option<Tactic> {
        let mate_in = |position: &Chess| {
            let mates = position
                .legal_moves()
                .into_iter()
                .filter(|&m| material::after(position, m).is_checkmate());
            mates.min_by_key(|m| (m.from(), m.to()))
        };
        let next = self.line.moves().get(self.index + 2)?;
        let mate = mate_in(&self.after().clone().swap_turn().ok()?)?;
        let victim = PlacedPiece::on(&self.line.positions()[self.index + 2], next.to())?;
        (next.is_capture() && 2 * victim.value() >= self.pawns).then_some(Tactic::MateThreat(mate))
    }

    fn trap(&self) -> Option<Tactic> {
        let after = self.after();
        let board = after.board();
        let is_pinned = |piece: PlacedPiece| {
            lineups(after, self.side())
                .any(|lineup| lineup.front == piece && lineup.back.role == Role::King)
        };
        let is_trapped = |&piece: &PlacedPiece| {
            let attackers = board.attacks_to(piece.square, self.side(), board.occupied());
            let mut escapes = after
                .legal_moves()
                .into_iter()
                .filter(|m| m.from() == Some(piece.square));
            // Far from home it is enough to shut a piece in, and to collect it later.
            let is_far = after.turn().relative_rank(piece.square.rank()) >= shakmaty::Rank::Seventh;
            (is_far || pieces(after, attackers).any(|attacker| threatens(after, attacker, piece)))
                && escapes.all(|m| material::exchange(after, m) < 0)
                && !is_pinned(piece)
                && self.win_of(piece, 3).is_some()
        };
        let squares = after.us() & !board.pawns() & !board.kings();
        let trapped = pieces(after, squares)
            .filter(|_| !after.is_check())
            .find(is_trapped)?;
        Some(Tactic::Trap(trapped))
    }
}
