//! The reasons for a game's marked moves.

use super::Review;
use crate::{
    analysis::Analysis,
    game::Game,
    reason::{Reason, Turn, clock::ClockNote, playout::Playout},
};

impl Review {
    /// `None` for a move that is not marked, and where the engine's line is not known.
    pub(crate) fn reason(&self, ply: usize) -> Option<&Reason> {
        let found = self.reasons.iter().find(|(at, _)| *at == ply);
        found.map(|(_, reason)| reason)
    }

    /// With their plies, in the game's order.
    pub(crate) fn reasons(&self) -> impl Iterator<Item = (usize, &Reason)> {
        self.reasons.iter().map(|(ply, reason)| (*ply, reason))
    }

    pub(super) fn find_reasons(&mut self, game: &Game, line: &Playout, analysis: &Analysis) {
        let start = std::cell::LazyCell::new(|| game.time_control().map(|control| control.base()));
        let explain = |ply: usize| {
            let judged = self.ply(ply).filter(|judged| judged.is_mark())?;

            analysis.at(ply - 1)?.first_move()?;
            let left = game.ply(ply)?.clock;
            let clock = left.and_then(|left| ClockNote::of(left, judged.spent, *start));
            let reason = Reason::find(Turn::new(line, ply)?, analysis, judged.swing?, clock)?;
            Some((ply, reason))
        };
        self.reasons = (1..=self.moves.len()).filter_map(explain).collect();
    }
}
