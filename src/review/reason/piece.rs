//! A piece that a reason speaks of.

use shakmaty::{Chess, Position, Role, Square};

use crate::chess::material;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlacedPiece {
    pub(super) role: Role,
    pub(super) square: Square,
}

impl PlacedPiece {
    pub(super) fn on(position: &Chess, square: Square) -> Option<Self> {
        let role = position.board().role_at(square)?;
        Some(Self { role, square })
    }

    pub(super) fn value(self) -> i32 {
        material::value(self.role)
    }
}
