//! The ways that a game ends on the board.

use shakmaty::{Chess, Position};

use crate::base::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    Threefold,
}

impl Ending {
    pub(crate) fn is_draw(self) -> bool {
        self != Self::Checkmate
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Checkmate => text::chess::checkmate(),
            Self::Stalemate => text::chess::stalemate(),
            Self::InsufficientMaterial => text::chess::insufficient_material(),
            Self::Threefold => text::chess::threefold(),
        }
    }

    /// How a game that went through `positions` stands at the last of them.
    pub(crate) fn of(positions: &[Chess]) -> Option<Self> {
        let last = positions.last()?;
        if last.legal_moves().is_empty() {
            return Some(if last.is_check() {
                Self::Checkmate
            } else {
                Self::Stalemate
            });
        }
        if last.is_insufficient_material() {
            return Some(Self::InsufficientMaterial);
        }
        let reversible = (last.halfmoves() as usize).saturating_add(1);
        let recent = positions.iter().rev().take(reversible);
        (recent.filter(|earlier| *earlier == last).count() >= 3).then_some(Self::Threefold)
    }
}
