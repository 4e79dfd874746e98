//! An engine's score for a position.

use std::{fmt, num::NonZeroI32, ops::Neg};

use shakmaty::Color;

use super::rounded::Rounded;

/// Where a formula limits scores, it limits them to this many centipawns either way.
pub(crate) const CP_LIMIT: i32 = 1000;

/// A score. It is from White's view unless a name or a comment says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Eval {
    Cp(i32),
    /// Moves to mate: positive for the side that gives it.
    Mate(NonZeroI32),
}

impl Eval {
    pub(crate) const DRAW: Self = Self::Cp(0);

    /// `None` for a mate in 0, which does not say who won.
    pub(crate) fn mate(moves: i32) -> Option<Self> {
        NonZeroI32::new(moves).map(Self::Mate)
    }

    /// Turns White's view into `side`'s, and back.
    pub(crate) fn seen_by(self, side: Color) -> Self {
        side.fold_wb(self, -self)
    }

    pub(crate) fn is_mate(self) -> bool {
        matches!(self, Self::Mate(_))
    }

    /// Centipawns within [`CP_LIMIT`], a mate counting as the limit.
    pub(crate) fn limited_cp(self) -> i32 {
        match self {
            Self::Cp(cp) => cp.clamp(-CP_LIMIT, CP_LIMIT),
            Self::Mate(moves) => moves.get().signum() * CP_LIMIT,
        }
    }

    pub(crate) fn limited(self) -> Self {
        Self::Cp(self.limited_cp())
    }

    /// As a field or an address holds it: `1.17`, `-0.5`, `#-3`.
    pub(crate) fn to_field(self) -> String {
        match self {
            Self::Cp(cp) => Rounded::exact(cp.into(), 2).trimmed().plain(),
            Self::Mate(moves) => format!("#{moves}"),
        }
    }
}

impl Neg for Eval {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Cp(cp) => Self::Cp(cp.saturating_neg()),
            Self::Mate(moves) => Self::Mate(moves.saturating_neg()),
        }
    }
}

/// As a reader sees it: `+1.17`, `−0.50`, `0.00`, `#3`, `#−3`.
impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cp(cp) => {
                let sign = match cp.signum() {
                    1 => "+",
                    -1 => "−",
                    _ => "",
                };
                write!(f, "{sign}{}", Rounded::exact(cp.unsigned_abs().into(), 2))
            }
            Self::Mate(moves) => {
                let sign = if moves.is_negative() { "−" } else { "" };
                write!(f, "#{sign}{}", moves.unsigned_abs())
            }
        }
    }
}
