//! The moves that cost the most.

use super::Review;
use crate::{
    base::order::Order,
    base::score::{
        impact::{Impact, Minutes, Rating, Stage},
        label::Label,
        win::Swing,
    },
    chess::{
        game::{Game, time::Time},
        numbering::PlyNumber,
    },
};

/// An Inaccuracy, a Mistake or a Blunder, with what the game says of its impact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub(crate) ply: PlyNumber,
    pub(crate) label: Label,
    pub(crate) points_lost: f64,
    /// Limited to ±10 pawns, as the impact takes it.
    pub(crate) swing: Swing,
    pub(crate) stage: Stage,
    pub(crate) minutes: Option<Minutes>,
    pub(crate) rating: Option<Rating>,
}

impl Moment {
    /// `None` until both the clock and the rating are known.
    pub(crate) fn impact(self) -> Option<Impact> {
        Some(Impact {
            swing: self.swing,
            stage: self.stage,
            minutes: self.minutes?,
            rating: self.rating?,
        })
    }
}

impl Review {
    /// `None` for a move that is not marked.
    pub(crate) fn moment(&self, game: &Game, ply: PlyNumber) -> Option<Moment> {
        let judged = self.ply(ply).filter(|judged| judged.is_mark())?;
        Some(Moment {
            ply,
            label: judged.label?,
            points_lost: judged.points_lost()?,
            swing: judged.swing?.limited(),
            stage: judged.stage,
            minutes: game.ply(ply)?.clock.and_then(Time::minutes),
            rating: game.rating(judged.mover),
        })
    }

    /// Every marked move of both sides, the costliest first.
    pub(crate) fn moments(&self, game: &Game) -> Vec<Moment> {
        let plies = self.numbered().map(|(ply, _)| ply);
        let mut moments: Vec<_> = plies.filter_map(|ply| self.moment(game, ply)).collect();
        moments.order_by(|a, b| b.points_lost.total_cmp(&a.points_lost));
        moments
    }
}
