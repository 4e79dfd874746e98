//! Tactics of three plies: a move, its forced answer, and the move that this has made possible.

use shakmaty::{Chess, Move, Position, Role, Square, attacks::between};

use super::{Tactic, TacticalMove};
use crate::{
    chess::material,
    review::reason::piece::{PlacedPiece, attacks, defenders, pieces},
};

/// What follows the move.
struct Sequel<'a> {
    answer: Move,
    answered: &'a Chess,
    point: Move,
    end: &'a Chess,
}

impl Sequel<'_> {
    /// Whether the point mates, promotes, or takes something that a defender would have saved.
    fn needs_no_defender(&self) -> bool {
        let is_cheaper = |role| material::value(role) <= material::value(self.point.role());
        let gains = self.point.is_promotion() || self.point.capture().is_some_and(is_cheaper);
        self.end.is_checkmate() || (gains && material::exchange(self.answered, self.point) > 0)
    }
}

impl TacticalMove<'_> {
    fn sequel(&self) -> Option<Sequel<'_>> {
        let (moves, positions) = (self.line.moves(), self.line.positions());
        Some(Sequel {
            point: *moves.get(self.index + 2)?,
            answer: moves[self.index + 1],
            answered: &positions[self.index + 2],
            end: &positions[self.index + 3],
        })
    }

    /// One whose point lies on another square than the move and its answer, and is what the line wins.
    fn sequel_elsewhere(&self) -> Option<(Sequel<'_>, Square)> {
        let sequel = self.sequel()?;
        let square = sequel.point.to();
        let is_elsewhere = square != self.played().to() && square != sequel.answer.to();
        let is_the_gain = self.mates || 2 * material::taken(sequel.point) >= self.pawns.min(5);
        let pays = sequel.needs_no_defender() || (self.mates && sequel.end.is_check());
        (is_elsewhere && is_the_gain && pays).then_some((sequel, square))
    }

    fn is_taken(&self, sequel: &Sequel<'_>) -> bool {
        sequel.answer.to() == self.played().to()
    }

    pub(super) fn deflection(&self) -> Option<Tactic> {
        let ((sequel, square), after) = (self.sequel_elsewhere()?, self.after());
        let guard = PlacedPiece::on(after, sequel.answer.from()?)?;
        // A pawn is also stopped by a piece that could take it, or stands in its way.
        let held_pawn = sequel.point.is_promotion()
            && (guard.square == square || attacks(after, guard.square, sequel.point.from()?));
        let holds = (self.is_taken(&sequel) || after.is_check())
            && (held_pawn || attacks(after, guard.square, square))
            && !attacks(sequel.answered, sequel.answer.to(), square)
            && (sequel.point.is_capture()
                || sequel.point.is_promotion()
                || guard.role != Role::King);
        holds.then_some(Tactic::Deflection(guard, square))
    }

    pub(super) fn captured_defender(&self) -> Option<Tactic> {
        let (sequel, square) = self.sequel_elsewhere()?;
        let guard = PlacedPiece::on(self.before(), self.played().to())?;
        let holds = self.played().is_capture()
            && attacks(self.before(), guard.square, square)
            && !self.after().is_check()
            && sequel.point.from() != Some(guard.square);
        holds.then_some(Tactic::CapturedDefender(guard, square))
    }

    pub(super) fn interference(&self) -> Option<Tactic> {
        let (sequel, before) = (self.sequel()?, self.before());
        let (square, board) = (sequel.point.to(), before.board());
        let guards = board.attacks_to(square, !self.side(), board.occupied()) & board.sliders();
        let is_cut_off = |guard: &PlacedPiece| {
            let line = between(guard.square, square);
            let is_blocked_by_answer = line.contains(sequel.answer.to())
                && PlacedPiece::on(sequel.answered, guard.square) == Some(*guard);
            (line.contains(self.played().to()) && sequel.point.from() != Some(self.played().to()))
                || is_blocked_by_answer
                || (line.contains(self.played().to()) && !attacks(sequel.end, guard.square, square))
        };
        let guard = pieces(before, guards).find(is_cut_off)?;
        let holds = square != sequel.answer.to()
            && (self.mates || 2 * material::taken(sequel.point) >= self.pawns.min(5))
            && (sequel.point.is_capture() || sequel.point.is_promotion())
            && defenders(sequel.end, square).is_empty();
        holds.then_some(Tactic::Interference(guard, square))
    }

    pub(super) fn attraction(&self) -> Option<Tactic> {
        let sequel = self.sequel().filter(|it| self.is_taken(it))?;
        let lured = PlacedPiece::on(sequel.answered, sequel.answer.to())?;
        let later = self.line.moves().get(self.index + 4);
        let is_used = match lured.role {
            Role::King => true,
            Role::Queen | Role::Rook => later.is_some_and(|m| m.to() == lured.square),
            _ => false,
        };
        (is_used && attacks(sequel.end, sequel.point.to(), lured.square))
            .then_some(Tactic::Attraction(lured))
    }

    pub(super) fn in_between(&self) -> Option<Tactic> {
        let (sequel, square) = (
            self.sequel()?,
            self.previous.filter(|m| m.is_capture())?.to(),
        );
        let holds = sequel.point.to() == square
            && sequel.point.is_capture()
            && self.played().to() != square
            && sequel.answer.to() != square
            && self
                .before()
                .capture_moves()
                .iter()
                .any(|m| m.to() == square);
        holds.then_some(Tactic::InBetween(square))
    }

    pub(super) fn x_ray(&self) -> Option<Tactic> {
        let (sequel, square) = (self.sequel()?, self.played().to());
        let by = PlacedPiece::on(self.before(), sequel.point.from()?)?;
        let holds = self.is_taken(&sequel)
            && sequel.point.to() == square
            && between(by.square, square).contains(sequel.answer.from()?);
        holds.then_some(Tactic::XRay(by, square))
    }

    /// The piece gets out of another's way by offering itself.
    pub(super) fn clearance(&self) -> Option<Tactic> {
        let (sequel, vacated) = (self.sequel()?, self.played().from()?);
        let (by, square) = (
            PlacedPiece::on(self.before(), sequel.point.from()?)?,
            sequel.point.to(),
        );
        let is_offered = material::exchange(self.before(), self.played()) < 0;
        let holds = (square == vacated || between(by.square, square).contains(vacated))
            && is_offered
            && !sequel.point.is_capture()
            && sequel.end.is_check();
        holds.then_some(Tactic::Clearance(by, square))
    }
}
