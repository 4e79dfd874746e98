use proptest::prelude::*;

use super::*;

fn peers(rating: u16, is_blitz: bool) -> Peers {
    Peers::new(Rating::new(rating).unwrap(), is_blitz)
}

/// The expected figures were counted apart from the fitting, over all the rapid games.
#[test]
fn the_table_has_the_games_own_figures() {
    for (rating, accuracies, acpl, blunder_rate) in [
        (900, [41, 64, 85], 105, 12.2),
        (1300, [49, 71, 87], 85, 10.1),
        (1700, [56, 76, 89], 72, 8.3),
        (2100, [65, 80, 91], 58, 6.3),
    ] {
        let peers = peers(rating, false);
        for (accuracy, percent) in accuracies.into_iter().zip([10, 50, 90]) {
            assert!(
                peers
                    .accuracy()
                    .percentile(accuracy.into())
                    .abs_diff(percent)
                    <= 3,
                "{rating} {accuracy}"
            );
        }
        assert!(peers.acpl_percentile(acpl).abs_diff(50) <= 3);
        assert!(peers.acpl_percentile(acpl / 2) > 75);
        assert!((Averages::of(&[peers]).unwrap().all.blunder_rate - blunder_rate).abs() < 0.4);
    }
}

#[test]
fn a_rating_without_games_gets_the_nearest_that_has_them() {
    let nearest = [peers(100, true), peers(1300, true), peers(4000, false)];
    let expected = [(700, false), (1300, true), (2600, false)];
    assert_eq!(nearest.map(|it| (it.rating(), it.is_blitz())), expected);
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_better_game_never_ranks_lower(rating in 100..=4000u16, is_blitz: bool, accuracy in 0..100u32) {
        let peers = peers(rating, is_blitz);
        for figure in [peers.accuracy(), peers.weighted_accuracy(Counting::Review), peers.weighted_accuracy(Counting::Estimate)] {
            prop_assert!(figure.percentile(accuracy.into()) <= figure.percentile((accuracy + 1).into()));
            prop_assert_eq!((figure.percentile(0.0), figure.percentile(100.0) > 90), (0, true));
        }
        for range in [ratings_for_accuracy(accuracy), ratings_for_weighted(accuracy.into(), Counting::Review)] {
            prop_assert!(range.end() - range.start() >= 500);
        }
    }

    #[test]
    fn a_split_adds_up(moves in prop_oneof![0..60u32, any::<u32>()], rating in 100..=4000u16) {
        prop_assert_eq!(usual_split(moves, Some(peers(rating, false))).total(), i64::from(moves));
    }
}
