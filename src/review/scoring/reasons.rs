//! The reasons for a game's marked moves.

use shakmaty::ByColor;

use super::{LazyLine, MoveReview, Review};
use crate::{
    chess::{analysis::Analysis, numbering::PlyNumber},
    review::reason::{Reason, clock::ClockNote},
};

impl Review {
    /// `None` for a move that is not marked, and where the engine's line is not known.
    pub(crate) fn reason(&self, ply: PlyNumber) -> Option<&Reason> {
        let found = self.reasons.iter().find(|(at, _)| *at == ply);
        found.map(|(_, reason)| reason)
    }

    pub(super) fn find_reasons(&mut self, line: &LazyLine, analysis: &Analysis) {
        let game = line.game;
        let start = std::cell::LazyCell::new(|| ByColor::new_with(|side| game.start_clock(side)));
        let explain = |(ply, judged): (PlyNumber, &MoveReview)| {
            analysis.at(ply.before())?.first_move()?;
            let left = game.ply(ply)?.clock;
            let clock =
                left.and_then(|left| ClockNote::of(left, judged.spent, start[judged.mover]));
            let reason = Reason::find(line.turn(ply)?, analysis, judged.swing?, clock)?;
            Some((ply, reason))
        };
        let marked = self.numbered().filter(|(_, judged)| judged.is_mark());
        self.reasons = marked.filter_map(explain).collect();
    }
}
