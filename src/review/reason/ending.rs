//! Moves that end the game, or fail to: mates, stalemates and repetitions.

use shakmaty::{Chess, Position};

use super::{
    Continuations, MistakeKind, Motif, features, mate_pattern::MatePattern, mates, playout::Playout,
};
use crate::{base::score::win::win_percent, chess::material};

/// From this Win%, about three pawns up, a side should win.
const CLEARLY_BETTER: f64 = 75.0;

/// An engine scores a forced draw within this many centipawns of zero.
const DRAWN_CP: i32 = 10;

impl Continuations<'_> {
    pub(super) fn ending(&self) -> Option<(Motif, Playout)> {
        self.mate(MistakeKind::Allows)
            .or_else(|| self.draw())
            .or_else(|| self.mate(MistakeKind::Misses))
    }

    fn mate(&self, mistake: MistakeKind) -> Option<(Motif, Playout)> {
        let (before, after) = (self.swing.before, self.swing.after);
        let mover = self.turn.mover();
        let (line, loser, is_new) = match mistake {
            MistakeKind::Allows => (&self.played, mover, mates(-after) && !mates(-before)),
            MistakeKind::Misses => (&self.better, !mover, mates(before) && !mates(after)),
        };
        let end = line.end();
        (is_new && end.turn() == loser && end.is_checkmate()).then(|| {
            let pattern = MatePattern::of(end);
            (Motif::Mate { mistake, pattern }, line.clone())
        })
    }

    fn draw(&self) -> Option<(Motif, Playout)> {
        if win_percent(self.swing.before) < CLEARLY_BETTER
            || self.swing.after.limited_cp().abs() > DRAWN_CP
        {
            return None;
        }
        if self.played.end().is_stalemate() {
            return Some((Motif::Stalemate, self.played.clone()));
        }
        let earlier = &self.turn.game.positions()[..self.turn.ply.before().get()];
        let line = self.played.positions();
        // Either the third time, or a perpetual check.
        let repeats = |position: &Chess, plies: usize| {
            let in_game = earlier
                .iter()
                .chain(&line[..1])
                .filter(|&it| it == position);
            let is_perpetual = |start| {
                let mut in_loop = line[start..plies]
                    .iter()
                    .filter(|it| it.turn() == self.turn.mover());
                in_loop.all(Chess::is_check)
            };
            in_game.count() >= 2
                || line[..plies]
                    .iter()
                    .position(|it| it == position)
                    .is_some_and(is_perpetual)
        };
        if let Some(plies) = (1..line.len()).find(|&plies| repeats(&line[plies], plies)) {
            return Some((Motif::Repetition, self.played.until(plies)));
        }
        // An engine ends its line as soon as it sees that the next move can repeat.
        let end = self.played.end();
        let closing = end
            .legal_moves()
            .into_iter()
            .filter(|&m| repeats(&material::after(end, m), line.len()));
        let closing = closing.min_by_key(|m| (m.from(), m.to()))?;
        let moves = self.played.moves().iter().copied().chain([closing]);
        Some((Motif::Repetition, Playout::new(self.turn.before(), moves)))
    }

    /// A run of captures takes the last pieces off in one line, and not in the other.
    pub(super) fn pawn_ending(&self) -> Option<(Motif, Playout)> {
        let trade = |line: &Playout| {
            let plies = line
                .positions()
                .iter()
                .take(5)
                .position(features::has_only_pawns)?;
            let forced = line.moves().get(1..plies)?.iter().all(|m| m.is_capture());
            (forced && line.end().board().pawns().any()).then(|| line.until(plies))
        };
        let [before, after] = [self.swing.before, self.swing.after].map(win_percent);
        match (trade(&self.played), trade(&self.better)) {
            (Some(proof), None) if after <= 100.0 - CLEARLY_BETTER => {
                Some((Motif::PawnEnding(MistakeKind::Allows), proof))
            }
            (None, Some(proof)) if before >= CLEARLY_BETTER => {
                Some((Motif::PawnEnding(MistakeKind::Misses), proof))
            }
            _ => None,
        }
    }
}
