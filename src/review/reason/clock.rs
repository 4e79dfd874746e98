//! What the clock says about a mistake.

use crate::chess::game::time::Time;

/// A move made this fast was not thought about.
const RUSHED: Time = Time::from_seconds(3);

/// With this much left there was no need to hurry.
const PLENTY: Time = Time::from_seconds(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClockNote {
    Rushed {
        spent: Time,
        left: Time,
    },
    /// Under a tenth of the starting clock was left.
    TimeTrouble {
        left: Time,
    },
}

impl ClockNote {
    /// Its name in JSON.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Rushed { .. } => "rushed",
            Self::TimeTrouble { .. } => "time-trouble",
        }
    }

    /// `left` is the clock written on the move, and `start` the clock before the first move.
    pub(crate) fn of(left: Time, spent: Option<Time>, start: Option<Time>) -> Option<Self> {
        if start.is_some_and(|start| left.millis() < start.millis() / 10) {
            return Some(Self::TimeTrouble { left });
        }
        let spent = spent.filter(|&spent| spent <= RUSHED && left >= PLENTY)?;
        Some(Self::Rushed { spent, left })
    }
}
