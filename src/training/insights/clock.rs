//! What the clock has cost the player.

use super::tally::Tally;
use crate::{base::text, training::library::summary::SideSummary};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ClockHabits {
    /// The mistakes whose clock is known.
    timed: usize,
    pub(crate) rushed: Tally,
    pub(crate) lost_on_time: usize,
    /// Those of them in which the player stood no worse.
    lost_though_level: usize,
}

impl ClockHabits {
    pub(super) fn add(&mut self, side: &SideSummary) {
        self.timed += side.mistakes.iter().filter(|it| it.clock.is_some()).count();
        side.mistakes
            .iter()
            .filter(|it| it.is_rushed)
            .for_each(|it| self.rushed.add_mistake(it));
        self.lost_on_time += usize::from(side.lost_on_time.is_some());
        self.lost_though_level += usize::from(side.lost_on_time == Some(true));
    }

    /// `None` where no mistake has a clock.
    pub(crate) fn rushing(&self) -> Option<String> {
        (self.timed > 0)
            .then(|| text::insights::rushed(self.timed, self.rushed.mistakes, self.rushed.decided))
    }

    /// `None` where none is known: a file need not say how a game ended.
    pub(crate) fn losses(&self) -> Option<String> {
        (self.lost_on_time > 0)
            .then(|| text::insights::lost_on_time(self.lost_on_time, self.lost_though_level))
    }
}
