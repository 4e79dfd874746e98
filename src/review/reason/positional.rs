//! Choosing the weakness, if any, that explains a move.

use shakmaty::{Chess, Color, Position};

use super::{
    Continuations, MistakeKind, Motif,
    playout::Playout,
    weakness::{Comparison, LASTS, Weakness, finders},
};
use crate::chess::material;

/// Beyond this the engine's line is little more than a guess.
const HORIZON: usize = 10;
/// In centipawns. A greater fall has a greater cause than a weak pawn or a slow move.
const SMALL_FALL: i32 = 300;

impl Continuations<'_> {
    pub(super) fn weakness(&self) -> Option<(Motif, Playout)> {
        let is_small = self.swing.before.limited_cp() - self.swing.after.limited_cp() <= SMALL_FALL;
        let comparisons = [MistakeKind::Allows, MistakeKind::Misses].map(|mistake| {
            let (line, other, winner) = self.sides(mistake);
            let (line, other) = (line.until(HORIZON), other.until(HORIZON));
            (
                mistake,
                Comparison {
                    line,
                    other,
                    side: !winner,
                    start: self.turn.before(),
                },
            )
        });
        finders(is_small).find_map(|find| {
            comparisons.iter().find_map(|(mistake, lines)| {
                let (weakness, plies) =
                    find(lines).filter(|_| lines.other.moves().len() > LASTS)?;
                // What a side does to itself later in the line is not this move's doing.
                let mut answers = (mistake.first() + 1..plies).step_by(2);
                let is_gradual = matches!(weakness, Weakness::Development | Weakness::PassiveKing);
                if !is_gradual && !answers.all(|it| lines.line.is_forced(it)) {
                    return None;
                }
                // Where the lines also differ in material, a weak square is not the point.
                let [here, there] =
                    [&lines.line, &lines.other].map(|it| settled_lead(it.end(), lines.side));
                let is_about_king = matches!(
                    weakness,
                    Weakness::Checks | Weakness::Shelter | Weakness::Uncastled
                );
                let allowance = i32::from(*mistake == MistakeKind::Allows);
                if there > here + allowance && !is_about_king {
                    return None;
                }
                let motif = Motif::Weakness {
                    mistake: *mistake,
                    weakness,
                };
                Some((motif, lines.line.until(plies)))
            })
        })
    }
}

/// With the capture that is in the air.
fn settled_lead(position: &Chess, side: Color) -> i32 {
    let sign = if position.turn() == side { 1 } else { -1 };
    material::lead(position, side) + sign * material::best_exchange(position)
}
