//! Tactics that one move puts on the board.

use shakmaty::{Chess, Move, Position, Role, attacks};

use super::{Tactic, TacticalMove};
use crate::{
    chess::material,
    review::reason::piece::{
        Lineup, PlacedPiece, best_capture, defenders, lineups, mate_in_one, passed, pieces,
        threatens,
    },
};

impl TacticalMove<'_> {
    pub(super) fn fork(&self) -> Option<Tactic> {
        let (by, after) = (self.mover()?, self.after());
        let old = self.before().board().attacks_from(self.played().from()?);
        let hit = after.board().attacks_from(by.square) & after.us();
        let targets = || pieces(after, hit).filter(|&piece| threatens(after, by, piece));
        let answer = self.line.moves().get(self.index + 1)?;
        let takes_forker = |piece: PlacedPiece| {
            answer.from() == Some(piece.square)
                && answer.to() == by.square
                && self.win_of(piece, 1).is_some()
        };
        let won = targets().find(|&piece| self.is_won_by(by, piece) || takes_forker(piece))?;
        let other = targets()
            .filter(|&piece| piece != won)
            .max_by_key(|piece| piece.value())?;
        // Nobody gives up a piece to save a pawn, so such a pawn is not why it was lost.
        (other.role != Role::Pawn && !old.contains(other.square)).then_some(Tactic::Fork {
            by,
            targets: if other.value() >= won.value() {
                [other, won]
            } else {
                [won, other]
            },
        })
    }

    pub(super) fn skewer(&self) -> Option<Tactic> {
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
    pub(super) fn pin(&self) -> Option<Tactic> {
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
        let made = lineups(after, self.side())
            .find(holds)
            .filter(|_| !self.mates);
        made.or_else(|| self.pin_that_held()).map(Tactic::Pin)
    }

    /// The move takes a piece that could not flee a move ago, or that had to block a check.
    fn pin_that_held(&self) -> Option<Lineup> {
        let earlier = &self.line.positions()[self.index.checked_sub(1).filter(|&it| it > 0)?];
        let at = if earlier.is_check() {
            self.before()
        } else {
            earlier
        };
        let (played, gain) = (
            self.played(),
            material::exchange(self.before(), self.played()),
        );
        let holds = |it: &Lineup| it.front.square == played.to() && it.is_pin(at);
        let pin = lineups(at, self.side()).find(holds)?;
        // On the way to mate, what blocks a check is only thrown in.
        let matters = if self.mates {
            !earlier.is_check()
        } else {
            pin.front.role != Role::Pawn && gain > 0 && 2 * gain >= self.pawns.min(4)
        };
        matters.then_some(pin)
    }

    /// The piece could be taken on its new square, but for a pin.
    pub(super) fn pinned_defender(&self) -> Option<Tactic> {
        let (mover, after) = (self.mover()?, self.after());
        let answer = self.line.moves().get(self.index + 1);
        let is_protected = (after.board())
            .attacks_to(mover.square, self.side(), after.board().occupied())
            .any();
        let would_take = |guard: &PlacedPiece| {
            !is_protected
                || guard.value() < mover.value()
                || (after.is_check() && guard.role != Role::King)
        };
        let pin_on = |guard: PlacedPiece| {
            lineups(after, self.side()).find(|lineup| {
                let along_the_pin = attacks::aligned(lineup.by.square, guard.square, mover.square);
                lineup.front == guard && !along_the_pin && lineup.is_pin(after)
            })
        };
        let pins = pieces(after, defenders(after, mover.square))
            .filter(would_take)
            .map(pin_on);
        let pin = *pins.collect::<Option<Vec<_>>>()?.first()?;
        answer
            .is_none_or(|m| m.to() != mover.square)
            .then_some(Tactic::Pin(pin))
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

    pub(super) fn discovery(&self) -> Option<Tactic> {
        let (mover, after) = (self.mover()?, self.after());
        let mover_wins = || {
            let hit = after.board().attacks_from(mover.square) & after.us();
            pieces(after, hit).any(|piece| self.is_won_by(mover, piece))
        };
        let next = self.line.moves().get(self.index + 2);
        let holds = |&(by, target): &(PlacedPiece, PlacedPiece)| {
            let is_taken =
                next.is_some_and(|m| (m.from(), m.to()) == (Some(by.square), target.square));
            let wins = || {
                threatens(after, by, target)
                    && (is_taken || self.is_won_by(by, target) || mover_wins())
            };
            let pays = next.is_some_and(|&m| {
                material::exchange(&self.line.positions()[self.index + 2], m) > 0
            });
            (is_taken && (self.mates || (pays && target.role != Role::Pawn)))
                || (target.role != Role::Pawn && wins())
        };
        let found = self.uncovered().find(holds);
        let found = found.map(|(by, target)| Tactic::Discovery { by, target });
        found.or_else(|| self.discovered_check())
    }

    fn discovered_check(&self) -> Option<Tactic> {
        let (by, target) = self.uncovered().find(|it| it.1.role == Role::King)?;
        Some(Tactic::Discovery { by, target })
    }

    pub(super) fn double_check(&self) -> Option<Tactic> {
        let checkers = self.after().checkers();
        checkers.more_than_one().then_some(Tactic::DoubleCheck)
    }

    /// Nothing is threatened, and yet every move gives something away.
    pub(super) fn zugzwang(&self) -> Option<Tactic> {
        const MOST_MOVES: usize = 14;
        let (after, moves) = (self.after(), self.after().legal_moves());
        let can_win = |at: &Chess| match self.mates {
            true => mate_in_one(at).is_some(),
            false => best_capture(at).is_some(),
        };
        let holds = (1..=MOST_MOVES).contains(&moves.len())
            && !can_win(&passed(after)?)
            && moves.iter().all(|&m| can_win(&material::after(after, m)));
        holds.then_some(Tactic::Zugzwang)
    }

    /// The move threatens mate in one, and the material is lost straight after the defence.
    pub(super) fn mate_threat(&self) -> Option<Tactic> {
        let next = self.line.moves().get(self.index + 2)?;
        let mate = mate_in_one(&passed(self.after())?)?;
        let victim = PlacedPiece::on(&self.line.positions()[self.index + 2], next.to())?;
        (next.is_capture() && 2 * victim.value() >= self.pawns).then_some(Tactic::MateThreat(mate))
    }

    pub(super) fn trap(&self) -> Option<Tactic> {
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
