//! Winning chances, and what a move does to them.

use std::sync::LazyLock;

use super::eval::{CP_LIMIT, Eval};

/// Lichess's fit of game results to centipawns.
const SLOPE: f64 = 0.003_682_08;

/// The Win% of the side whose view `eval` takes.
pub(crate) fn win_percent(eval: Eval) -> f64 {
    // A review asks several times a move, and a file can hold a million moves.
    static USUAL: LazyLock<Vec<f64>> = LazyLock::new(|| {
        (-CP_LIMIT..=CP_LIMIT)
            .map(|cp| win_percent_at(cp.into()))
            .collect()
    });
    match eval {
        Eval::Cp(cp) if (-CP_LIMIT..=CP_LIMIT).contains(&cp) => USUAL[(cp + CP_LIMIT) as usize],
        Eval::Cp(cp) => win_percent_at(cp.into()),
        Eval::Mate(moves) if moves.is_positive() => 100.0,
        Eval::Mate(_) => 0.0,
    }
}

pub(crate) fn win_percent_at(cp: f64) -> f64 {
    50.0 + 50.0 * (2.0 / (1.0 + (-SLOPE * cp).exp()) - 1.0)
}

/// The centipawns that give `win` percent. Only a mate gives 0 or 100.
pub(crate) fn cp_for_win_percent(win: f64) -> Option<f64> {
    (win > 0.0 && win < 100.0).then(|| (win / (100.0 - win)).ln() / SLOPE)
}

/// The scores on either side of a move, in the mover's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swing {
    pub(crate) before: Eval,
    pub(crate) after: Eval,
}

impl Swing {
    /// From two scores in White's view.
    pub(crate) fn of(mover: shakmaty::Color, before: Eval, after: Eval) -> Self {
        Self {
            before: before.seen_by(mover),
            after: after.seen_by(mover),
        }
    }

    pub(crate) fn limited(self) -> Self {
        Self {
            before: self.before.limited(),
            after: self.after.limited(),
        }
    }

    /// Points of Win% that the move cost; never negative.
    pub(crate) fn points_lost(self) -> f64 {
        (win_percent(self.before) - win_percent(self.after)).max(0.0)
    }

    /// Lichess's accuracy for one move, from 0 to 100.
    pub(crate) fn move_accuracy(self) -> f64 {
        accuracy_for_loss(self.limited().points_lost())
    }
}

/// Lichess's accuracy for a move that lost `points` of Win%.
pub(crate) fn accuracy_for_loss(points: f64) -> f64 {
    if points <= 0.0 {
        return 100.0;
    }
    let fitted =
        103.166_810_071_164_9 * (-0.043_544_153_867_539_51 * points).exp() - 3.166_924_740_191_411;
    // Lichess adds a point for the engine's own uncertainty.
    (fitted + 1.0).clamp(0.0, 100.0)
}

/// The pawns that a move must drop from `before` to lose `points`, if it can lose that many.
pub(crate) fn pawns_to_lose(before: Eval, points: f64) -> Option<f64> {
    let Eval::Cp(cp) = before else { return None };
    let after = cp_for_win_percent(win_percent(before) - points)?;
    Some((f64::from(cp) - after) / 100.0)
}
