//! The capture, check and mate signs of a move.

use shakmaty::{Chess, Move, Position};

/// What is written about a move besides its piece and its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::chess) struct Signs {
    pub(in crate::chess) capture: bool,
    pub(in crate::chess) check: bool,
    pub(in crate::chess) mate: bool,
}

impl Signs {
    /// Those that are true of a move.
    pub(in crate::chess) fn of(played: Move, after: &Chess) -> Self {
        let check = after.is_check();
        Self {
            capture: played.is_capture(),
            check,
            mate: check && after.is_checkmate(),
        }
    }

    /// Those that are written and not true. One that is left out is no fault.
    pub(in crate::chess) fn untrue(self, played: Move, after: &Chess) -> Option<Self> {
        let untrue = Self {
            capture: self.capture && !played.is_capture(),
            check: self.check && !after.is_check(),
            mate: self.mate && !after.is_checkmate(),
        };
        (untrue != Self::default()).then_some(untrue)
    }
}

/// It may be all that shows a slip, so it is kept until the user has answered for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chess) struct FalseSign {
    /// Among the plies of the main line.
    pub(in crate::chess) index: usize,
    pub(in crate::chess) played: Move,
    pub(in crate::chess) untrue: Signs,
}

impl FalseSign {
    /// `san` is the move with its true signs.
    pub(in crate::chess) fn added_to(self, san: &str) -> String {
        let mut word = san.to_owned();
        if let Some(at) = san
            .rfind(&self.played.to().to_string())
            .filter(|_| self.untrue.capture)
        {
            word.insert(at, 'x');
            // A pawn's capture starts with its file.
            word.insert_str(0, &san[..usize::from(at == 0)]);
        }
        match self.untrue {
            Signs { mate: true, .. } => word.replace('+', "") + "#",
            Signs { check: true, .. } => word + "+",
            _ => word,
        }
    }
}
