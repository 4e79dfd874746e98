use proptest::prelude::*;

use super::*;

fn any_eval() -> impl Strategy<Value = Eval> {
    prop_oneof![
        6 => (-2000..2000).prop_map(Cp),
        1 => any::<i32>().prop_map(Cp),
        2 => (-40..40).prop_filter_map("no mate in 0", Eval::mate),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn the_two_sides_chances_add_up(eval in any_eval()) {
        prop_assert!((0.0..=100.0).contains(&win_percent(eval)));
        prop_assert!((win_percent(eval) + win_percent(-eval) - 100.0).abs() < 1e-9);
    }

    #[test]
    fn a_lower_score_never_earns_a_kinder_verdict(before in any_eval(), after in -2000..2000, less in 0..500) {
        let (higher, lower) = (swing(before, Cp(after)), swing(before, Cp(after - less)));
        prop_assert!(lower.move_accuracy() <= higher.move_accuracy());
        for scale in Scale::ALL {
            prop_assert!(scale.label(lower, false) >= scale.label(higher, false));
        }
    }

    #[test]
    fn the_loss_shown_never_contradicts_the_label(near in 0..21, off in -0.06..0.06f64) {
        let points = (f64::from(near) + off).max(0.0);
        for scale in Scale::ALL {
            prop_assert_eq!(scale.label_for_loss(shown_loss(points).value()), scale.label_for_loss(points));
        }
    }

    #[test]
    fn impact_is_symmetric_and_falls_with_time_and_rating(
        a in any_eval(), b in any_eval(), stage in 0.0..=1.0, minutes in 0.0..200.0, rating in 100..4000u16,
    ) {
        let score = impact(a, b, stage, minutes, rating).score();
        prop_assert!(score.is_finite() && score >= 0.0);
        prop_assert_eq!(score, impact(b, a, stage, minutes, rating).score());
        prop_assert!(impact(a, b, stage, minutes + 1.0, rating + 1).score() <= score);
    }

    #[test]
    fn accuracy_depends_on_shares_and_rises_without_blunders(counts in prop::array::uniform6(0..200u32), times in 1..5000u32) {
        let counts = Counts(counts);
        prop_assume!(counts.total() > 0);
        let percent = |counts: Counts| counts.accuracy().unwrap().value();
        prop_assert!((0.0..=100.0).contains(&percent(counts)));
        prop_assert_eq!(percent(Counts(counts.0.map(|count| count * times))), percent(counts));
        prop_assert!(percent(counts.relabelled(Blunder, Good)) >= percent(counts));
    }
}
