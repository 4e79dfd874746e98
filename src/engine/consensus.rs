//! One score for a position from all the searches that bear on it. Whole numbers throughout, so
//! that every device agrees. `docs/engine.md` says how the weights were fitted.

use shakmaty::Color;

/// An earlier search of the position counts for this much, unless it was a mere glance.
const EARLIER_PERCENT: i64 = 30;
const LEAST_TRUSTED_NODES: u32 = 10_000;

/// The top move keeps the score, so this much of a step across it is taken for error.
const CLOSED_PERCENT: i64 = 85;
/// At equal nodes, the position before the move is the better judged: it is searched second, with
/// the other's results in the hash table.
const TRUST_BEFORE: i64 = 12;
const TRUST_AFTER: i64 = 5;

/// Past these, a difference is no noise: one search has seen what the other missed.
const MOST_EARLIER_CP: i64 = 60;
const MOST_STEP_CP: i64 = 80;

/// A search finds a little less for the side to move than Lichess's does: this over √nodes.
const TEMPO: u32 = 190;

/// What the searches of one position gave, from White's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) cp: i32,
    pub(super) nodes: u32,
}

impl Reading {
    pub(super) fn following(self, earlier: Option<Self>) -> Self {
        let trusted = earlier.filter(|it| it.nodes >= LEAST_TRUSTED_NODES);
        let pull = trusted.map_or(0, |it| {
            self.gap_to(it, MOST_EARLIER_CP) * EARLIER_PERCENT / 100
        });
        Self {
            cp: self.moved(pull),
            ..self
        }
    }

    /// `before` and `after` are the neighbours that a top move joins it to.
    pub(super) fn among(self, before: Option<Self>, after: Option<Self>, to_move: Color) -> i32 {
        let back = before.map_or(0, |it| self.pull(TRUST_AFTER, it, TRUST_BEFORE));
        let forth = after.map_or(0, |it| self.pull(TRUST_BEFORE, it, TRUST_AFTER));
        let root = self.nodes.isqrt().max(1);
        let tempo = i64::from((TEMPO + root / 2) / root);
        self.moved(back + forth + to_move.fold_wb(tempo, -tempo))
    }

    /// How far it gives way to `other`. The deeper search all but decides.
    fn pull(self, trust: i64, other: Self, other_trust: i64) -> i64 {
        let weight = |it: Self, trust| trust * i64::from(it.nodes.div_ceil(1000).max(1)).pow(2);
        let (own, theirs) = (weight(self, trust), weight(other, other_trust));
        self.gap_to(other, MOST_STEP_CP) * CLOSED_PERCENT * theirs / (100 * (own + theirs))
    }

    fn gap_to(self, other: Self, most: i64) -> i64 {
        (i64::from(other.cp) - i64::from(self.cp)).clamp(-most, most)
    }

    /// Exactly 0.00 is a draw that the engine has seen, and stands.
    fn moved(self, by: i64) -> i32 {
        match self.cp {
            0 => 0,
            cp => cp.saturating_add(by as i32),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reading(cp: i32, nodes: u32) -> Reading {
        Reading { cp, nodes }
    }

    #[test]
    fn an_earlier_search_counts_unless_it_was_a_glance_or_is_far_off() {
        let after = |cp, nodes| reading(100, 64_000).following(Some(reading(cp, nodes))).cp;
        assert_eq!(after(140, 16_000), 112);
        assert_eq!(after(140, 4_000), 100);
        assert_eq!(after(-900, 16_000), 82);
    }

    #[test]
    fn the_ends_of_a_top_move_draw_together_and_the_deeper_gives_way_least() {
        let ends = |before: Reading, after: Reading| {
            let earlier = before.among(None, Some(after), Color::White);
            (earlier, after.among(Some(before), None, Color::Black))
        };
        assert_eq!(ends(reading(100, 400_000), reading(60, 400_000)), (90, 84));
        assert_eq!(ends(reading(100, 24_000), reading(60, 400_000)), (68, 60));
        assert_eq!(
            ends(reading(900, 400_000), reading(60, 400_000)),
            (880, 108)
        );
    }

    #[test]
    fn a_shallow_score_leans_to_the_side_to_move() {
        assert_eq!(reading(50, 4_000).among(None, None, Color::White), 53);
        assert_eq!(reading(50, 4_000).among(None, None, Color::Black), 47);
    }

    #[test]
    fn a_seen_draw_stays_a_draw() {
        let (draw, other) = (reading(0, 16_000), Some(reading(70, 16_000)));
        assert_eq!(draw.following(other).among(other, other, Color::White), 0);
    }
}
