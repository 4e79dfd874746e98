//! The default build's centipawns on Lichess's scale. `docs/engine.md` says how it was fitted.

use shakmaty::Chess;

use crate::reason::material;

/// The engine's scores at which the curves are given.
const RAW: [i64; 7] = [0, 60, 200, 450, 800, 1400, 3000];

/// Both sides' material in pawns, and Lichess's score for each of [`RAW`] with that much left.
/// The small network overrates a lead on a full board, and underrates it in an ending.
const CURVES: [(i64, [i64; 7]); 3] = [
    (20, [0, 52, 235, 480, 785, 1135, 2120]),
    (50, [0, 62, 197, 385, 720, 915, 1900]),
    (78, [0, 55, 193, 377, 655, 885, 1890]),
];

/// Hundredths keep the steps between the two interpolations from adding up.
const FINE: i64 = 100;

pub(super) fn calibrated(cp: i32, position: &Chess) -> i32 {
    let size = i64::from(cp).abs();
    let by_material = CURVES.map(|(material, scores)| {
        let curve: [_; 7] = std::array::from_fn(|knot| (RAW[knot], FINE * scores[knot]));
        (material, along(curve, size))
    });
    let [(least, _), .., (most, _)] = CURVES;
    let material = i64::from(material::total(position)).clamp(least, most);
    cp.signum() * ((along(by_material, material) + FINE / 2) / FINE) as i32
}

/// The height at `x` of straight lines through `points`. The last one runs on.
fn along<const N: usize>(points: [(i64, i64); N], x: i64) -> i64 {
    let next = (1..N).find(|&next| x <= points[next].0).unwrap_or(N - 1);
    let ((x0, y0), (x1, y1)) = (points[next - 1], points[next]);
    y0 + (y1 - y0) * (x - x0) / (x1 - x0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::{CastlingMode, fen::Fen};

    use super::*;

    fn position(fen: &str) -> Chess {
        let fen: Fen = fen.parse().unwrap();
        fen.into_position(CastlingMode::Standard).unwrap()
    }

    #[test]
    fn a_lead_counts_for_more_as_the_board_empties() {
        let rooks_and_pawns = position("r3k2r/pppppppp/8/8/8/8/PPPPPPP1/R3K2R w - - 0 1");
        let pawn = position("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
        assert_eq!(calibrated(450, &Chess::new()), 377);
        assert_eq!(calibrated(450, &rooks_and_pawns), 433);
        assert_eq!(calibrated(450, &pawn), 480);
        assert_eq!(calibrated(130, &Chess::new()), 124);
        assert_eq!(calibrated(4600, &Chess::new()), 2895);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn it_keeps_order_and_treats_both_sides_alike(cp in prop_oneof![0..4000, 0..i32::MAX]) {
            let start = Chess::new();
            prop_assert!(calibrated(cp, &start) <= calibrated(cp + 1, &start));
            prop_assert_eq!(calibrated(-cp, &start), -calibrated(cp, &start));
        }
    }
}
