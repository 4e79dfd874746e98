//! One score for a position from all the searches that bear on it. Whole numbers throughout, so
//! that every device agrees. `docs/engine.md` says how the weights were fitted.

use shakmaty::Color;

/// An earlier search of the position counts for this much.
const EARLIER_PERCENT: i64 = 20;

/// Neighbouring positions are misjudged alike. So this much of what a deeper search corrects holds
/// for the next position, and for the previous one, where they are not searched as deep.
const CARRIED_ON_PERCENT: i64 = 40;
const CARRIED_BACK_PERCENT: i64 = 15;

/// The top move keeps the score, so this much of a step across it is taken for error.
const CLOSED_PERCENT: i64 = 75;
/// At equal nodes, the position before the move is the better judged: it is searched second, with
/// the other's results in the hash table.
const TRUST_BEFORE: i64 = 12;
const TRUST_AFTER: i64 = 5;

/// Past these, a difference is no noise: one search has seen what the other missed.
const MAX_EARLIER_CP: i64 = 60;
const MAX_STEP_CP: i64 = 80;

/// A search finds a little less for the side to move than Lichess's does: this over √nodes.
const TEMPO: u32 = 190;

/// What the searches of one position gave, from White's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ScoreSample {
    pub(super) cp: i32,
    pub(super) nodes: u32,
}

/// How far a search has moved the score of its position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Correction {
    cp: i64,
    nodes: u32,
}

impl ScoreSample {
    pub(super) fn following(self, earlier: Self) -> (Self, Correction) {
        let gap = self.gap_to(earlier, MAX_EARLIER_CP);
        let (cp, nodes) = (self.moved(gap * EARLIER_PERCENT / 100), self.nodes);
        (Self { cp, nodes }, Correction { cp: -gap, nodes })
    }

    /// `before` and `after` are the corrections of its two neighbours.
    pub(super) fn beside(self, before: Option<Correction>, after: Option<Correction>) -> Self {
        let carried = |correction: Option<Correction>, percent| {
            let deeper = correction.filter(|it| it.nodes > self.nodes);
            deeper.map_or(0, |it| it.cp * percent / 100)
        };
        let by = carried(before, CARRIED_ON_PERCENT) + carried(after, CARRIED_BACK_PERCENT);
        Self {
            cp: self.moved(by),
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
        self.gap_to(other, MAX_STEP_CP) * CLOSED_PERCENT * theirs / (100 * (own + theirs))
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

    fn reading(cp: i32, nodes: u32) -> ScoreSample {
        ScoreSample { cp, nodes }
    }

    #[test]
    fn an_earlier_search_counts_but_not_in_full_where_it_is_far_off() {
        let after = |cp| reading(100, 64_000).following(reading(cp, 16_000)).0.cp;
        assert_eq!([140, -900].map(after), [108, 88]);
    }

    #[test]
    fn a_correction_carries_over_to_shallower_neighbours_only() {
        let (_, rise) = reading(150, 64_000).following(reading(100, 16_000));
        let (shallow, deep) = (reading(20, 16_000), reading(20, 64_000));
        assert_eq!(shallow.beside(Some(rise), None).cp, 40);
        assert_eq!(shallow.beside(None, Some(rise)).cp, 27);
        assert_eq!(deep.beside(Some(rise), Some(rise)), deep);
    }

    #[test]
    fn the_ends_of_a_top_move_draw_together_and_the_deeper_gives_way_least() {
        let ends = |before: ScoreSample, after: ScoreSample| {
            let earlier = before.among(None, Some(after), Color::White);
            (earlier, after.among(Some(before), None, Color::Black))
        };
        assert_eq!(ends(reading(100, 400_000), reading(60, 400_000)), (92, 81));
        assert_eq!(ends(reading(100, 24_000), reading(60, 400_000)), (72, 60));
        assert_eq!(
            ends(reading(900, 400_000), reading(60, 400_000)),
            (883, 102)
        );
    }

    #[test]
    fn a_shallow_score_leans_to_the_side_to_move() {
        assert_eq!(reading(50, 4_000).among(None, None, Color::White), 53);
        assert_eq!(reading(50, 4_000).among(None, None, Color::Black), 47);
    }

    #[test]
    fn a_seen_draw_stays_a_draw() {
        let other = reading(70, 16_000);
        let (draw, _) = reading(0, 64_000).following(other);
        let (_, rise) = reading(120, 256_000).following(other);
        let draw = draw.beside(Some(rise), Some(rise));
        assert_eq!(draw.among(Some(other), Some(other), Color::White), 0);
    }
}
