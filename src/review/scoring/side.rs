//! One player's figures for a game.

use super::phases::Phase;
use crate::base::score::{rounded::Rounded, weighted::Counts};

/// One player's figures. Each is `None` where the scores do not give it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SideReview {
    pub(crate) accuracy: Option<u32>,
    pub(crate) acpl: Option<u32>,
    /// In the order of [`Phase::ALL`].
    pub(crate) phase_accuracy: [Option<u32>; 3],
    pub(crate) counts: Counts,
}

impl SideReview {
    pub(crate) fn accuracy_in(&self, phase: Phase) -> Option<u32> {
        self.phase_accuracy[phase as usize]
    }

    /// `None` without a scored move: a lone checkmate does not make 100%.
    pub(crate) fn weighted_accuracy(&self) -> Option<Rounded> {
        self.acpl.and(self.counts.accuracy())
    }
}
