//! A move, with the game around it.

use shakmaty::{Chess, Color, Move, Position};

use super::playout::Playout;
use crate::chess::{material, numbering::PlyNumber};

#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub(super) game: &'a Playout,
    pub(super) ply: PlyNumber,
}

impl<'a> Turn<'a> {
    pub(crate) fn new(game: &'a Playout, ply: PlyNumber) -> Option<Self> {
        (ply.index() < game.moves().len()).then_some(Self { game, ply })
    }

    pub(crate) fn before(self) -> &'a Chess {
        &self.game.positions()[self.ply.before().get()]
    }

    pub(crate) fn after(self) -> &'a Chess {
        &self.game.positions()[self.ply.after().get()]
    }

    pub(crate) fn played(self) -> Move {
        self.game.moves()[self.ply.index()]
    }

    pub(crate) fn mover(self) -> Color {
        self.before().turn()
    }

    pub(crate) fn previous(self) -> Option<Move> {
        self.game.moves()[..self.ply.index()].last().copied()
    }

    /// The position that the previous move was played in.
    pub(super) fn earlier(self) -> Option<&'a Chess> {
        self.game.positions()[..self.ply.before().get()].last()
    }

    /// Whether `m` takes the piece that has just made a capture.
    pub(crate) fn is_recapture(self, m: Move) -> bool {
        m.is_capture()
            && self
                .previous()
                .is_some_and(|last| last.is_capture() && last.to() == m.to())
    }

    /// The position that gains and losses are counted from: taking back what one is owed is no gain.
    pub(super) fn baseline(self) -> &'a Chess {
        let square = self.played().to();
        let earlier = self.game.moves()[..self.ply.index()].iter().rev();
        let captures = earlier.take_while(|m| m.is_capture() && m.to() == square);
        let start = &self.game.positions()[self.ply.before().get() - captures.count()];
        let lead = |position| material::lead(position, self.mover());
        if self.played().is_capture() && lead(self.before()) < lead(start) {
            start
        } else {
            self.before()
        }
    }
}
