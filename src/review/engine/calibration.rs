//! The default build's centipawns on Lichess's scale. `docs/engine.md` says how it was fitted.

use shakmaty::Chess;

use crate::chess::material;

/// The engine's scores at which the curves are given.
const RAW: [i64; 7] = [0, 60, 200, 450, 800, 1400, 3000];

/// Both sides' material in pawns, and Lichess's score for each of [`RAW`] with that much left.
type Curves = [(i64, [i64; 7]); 3];

/// The small network overrates a lead on a full board, and underrates it in an ending.
const SHALLOW: Curves = [
    (20, [0, 55, 247, 499, 820, 1179, 2203]),
    (50, [0, 64, 200, 390, 726, 920, 1912]),
    (78, [0, 54, 185, 358, 622, 835, 1795]),
];

/// In an ending a lead grows as the search goes on, so the same score means less.
const DEEP: Curves = [
    (20, [0, 49, 220, 440, 731, 1050, 1964]),
    (50, [0, 61, 190, 364, 689, 870, 1809]),
    (78, [0, 57, 193, 364, 646, 869, 1867]),
];

/// Nodes, and the percent of the way from [`SHALLOW`] to [`DEEP`].
const DEPTHS: [(i64, i64); 4] = [(4_000, 0), (16_000, 33), (64_000, 67), (256_000, 100)];

/// Hundredths keep the steps between the interpolations from adding up.
const FINE: i64 = 100;

pub(super) fn calibrated(cp: i32, position: &Chess, nodes: u32) -> i32 {
    let size = i64::from(cp).abs();
    let material = material::total(position).into();
    let by = |curves: Curves| {
        let by_material = curves.map(|(material, scores)| {
            let curve: [_; 7] = std::array::from_fn(|knot| (RAW[knot], FINE * scores[knot]));
            (material, along(curve, size))
        });
        within(by_material, material)
    };
    let depth = within(DEPTHS, nodes.into());
    let score = along([(0, by(SHALLOW)), (100, by(DEEP))], depth);
    cp.signum() * ((score + FINE / 2) / FINE) as i32
}

/// As [`along`], but level beyond the first point and the last.
fn within<const N: usize>(points: [(i64, i64); N], x: i64) -> i64 {
    along(points, x.clamp(points[0].0, points[N - 1].0))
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
        assert_eq!(calibrated(450, &Chess::new(), 4_000), 358);
        assert_eq!(calibrated(450, &rooks_and_pawns, 4_000), 445);
        assert_eq!(calibrated(450, &pawn, 4_000), 499);
        assert_eq!(calibrated(130, &Chess::new(), 4_000), 120);
        assert_eq!(calibrated(4600, &Chess::new(), 4_000), 2755);
    }

    #[test]
    fn a_lead_in_an_ending_counts_for_less_after_a_deep_search() {
        let pawn = position("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
        let nodes = [1, 16_000, 256_000, u32::MAX];
        let scores = nodes.map(|nodes| calibrated(450, &pawn, nodes));
        assert_eq!(scores, [499, 480, 440, 440]);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn it_keeps_order_and_treats_both_sides_alike(
            cp in prop_oneof![0..4000, 0..i32::MAX],
            nodes in 0..300_000_u32,
        ) {
            let of = |cp| calibrated(cp, &Chess::new(), nodes);
            prop_assert!(of(cp) <= of(cp + 1));
            prop_assert_eq!(of(-cp), -of(cp));
        }
    }
}
