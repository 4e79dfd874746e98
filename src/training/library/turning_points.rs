//! Where a side's game was lost, or its win slipped away.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Outcome, Position};

use super::entry::Entry;
use crate::{
    base::score::win::win_percent,
    chess::{
        game::fen,
        numbering::{PlyNumber, PositionIndex},
    },
    review::scoring::{
        Review,
        special::{NOT_WORSE, WINNING},
    },
    training::{exercise::Severity, schedule::PracticeStatus, worth::PLAYABLE},
};

fn chances(review: &Review, side: Color, at: PositionIndex) -> Option<f64> {
    review.score(at).map(|it| win_percent(it.seen_by(side)))
}

/// The first mistake since the side last stood level in a game that it lost, or last stood winning
/// in one that it drew.
pub(super) fn decisive(review: &Review, side: Color, result: Outcome) -> Option<PlyNumber> {
    let level = match result.winner() {
        Some(winner) if winner != side => NOT_WORSE,
        None if result.is_known() => WINNING,
        _ => return None,
    };
    let held =
        PositionIndex::through(review.end()).filter(|&at| chances(review, side, at) >= Some(level));
    let mut later = review.numbered().skip(held.last()?.get());
    let (ply, _) = later.find(|(_, it)| it.mover == side && Severity::of(it).is_some())?;
    (chances(review, side, ply.before()) >= Some(PLAYABLE)).then_some(ply)
}

/// A won position of a game that was not won. It is an exercise, to be played out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WonPosition {
    pub(crate) fen: String,
    pub(crate) move_number: u32,
    pub(crate) practice: PracticeStatus,
}

impl WonPosition {
    /// The first that was still won two moves later: a win that hung on one move is a mistake's exercise.
    pub(super) fn of(entry: &Entry, review: &Review, side: Color) -> Option<Self> {
        let result = entry.game.result;
        if !result.is_known() || result.winner() == Some(side) {
            return None;
        }
        let is_won = |at| chances(review, side, at) >= Some(WINNING);
        let own = review.numbered().filter(|(_, it)| it.mover == side);
        let at = own
            .map(|(ply, _)| ply.before())
            .find(|at| (0..4).all(|by| is_won(at.stepped(by))))?;
        let position = entry.game.position(at);
        Some(Self {
            fen: fen::write(&position),
            move_number: position.fullmoves().get(),
            practice: PracticeStatus::after(&entry.conversions[side]),
        })
    }
}
