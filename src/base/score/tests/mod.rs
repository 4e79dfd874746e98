mod properties;

use shakmaty::Color::{self, Black, White};

use super::{
    eval::Eval::{self, Cp},
    impact::{Band, Impact, Minutes, Rating, Stage},
    label::Label::{self, Best, Blunder, Excellent, Good, Inaccuracy, Mistake},
    rounded::Rounded,
    scale::{Scale, shown_loss},
    weighted::{Class, Counts},
    win::{Swing, accuracy_for_loss, pawns_to_lose, win_percent},
};

fn mate(moves: i32) -> Eval {
    Eval::mate(moves).unwrap()
}

fn swing(before: Eval, after: Eval) -> Swing {
    Swing { before, after }
}

fn impact(before: Eval, after: Eval, stage: f64, minutes: f64, rating: u16) -> Impact {
    Impact {
        swing: swing(before, after),
        stage: Stage::new(stage).unwrap(),
        minutes: Minutes::new(minutes).unwrap(),
        rating: Rating::new(rating).unwrap(),
    }
}

fn tenths(value: f64) -> String {
    Rounded::tenths(value).to_string()
}

#[test]
fn halves_go_up() {
    assert_eq!(
        [96.25, 0.05, 0.04, 99.95].map(tenths),
        ["96.3", "0.1", "0.0", "100.0"]
    );
    assert_eq!(Rounded::new(1.005, 2).to_string(), "1.01");
    assert_eq!(Rounded::whole(2.5).to_string(), "3");
}

#[test]
fn scores_are_written_for_readers_and_for_fields() {
    let scores = [Cp(117), Cp(-50), Cp(0), Cp(1200), mate(3), mate(-3)];
    assert_eq!(
        scores.map(|score| score.to_string()),
        ["+1.17", "−0.50", "0.00", "+12.00", "#3", "#−3"]
    );
    assert_eq!(
        scores.map(Eval::to_field),
        ["1.17", "-0.5", "0", "12", "#3", "#-3"]
    );
}

#[test]
fn impact_check_values() {
    for (impact, expected) in [
        (impact(Cp(200), Cp(-100), 0.7, 5.0, 1500), "169.8"),
        (impact(Cp(200), Cp(-100), 0.0, 5.0, 1500), "24.3"),
        (impact(Cp(1200), Cp(800), 1.0, 1.0, 1500), "482.6"),
        (impact(Cp(150), mate(-3), 0.9, 0.5, 1200), "1640.9"),
        (impact(Cp(50), Cp(-225), 0.35, 1.5, 1837), "90.2"),
        (impact(Cp(0), Cp(-900), 0.5, 60.0, 1500), "1.5"),
    ] {
        assert_eq!(impact.shown().to_string(), expected);
    }
    let steps = impact(Cp(200), Cp(-100), 0.7, 5.0, 1500).steps();
    assert_eq!(steps.map(tenths), ["3.0", "210.0", "127.4", "169.8"]);
}

#[test]
fn clock_and_rating_weigh_as_documented() {
    let score = |minutes, rating| impact(Cp(200), Cp(0), 1.0, minutes, rating).score();
    assert_eq!(
        Rounded::new(score(2.0, 1500) / score(12.0, 1500), 2).to_string(),
        "2.72"
    );
    assert_eq!(score(5.0, 1000) / score(5.0, 2000), 2.0);
}

#[test]
fn only_a_mate_limits_the_pawns() {
    assert_eq!(
        impact(Cp(1500), mate(-1), 1.0, 0.0, 2000).pawns(),
        (10.0, -10.0)
    );
    assert_eq!(
        impact(Cp(1500), Cp(-1200), 1.0, 0.0, 2000).pawns(),
        (15.0, -12.0)
    );
}

#[test]
fn bands_go_by_the_figure_shown() {
    let band = |cp, stage| impact(Cp(cp), Cp(0), stage, 0.0, 2000).band();
    assert_eq!(band(100, 0.4994), Band::Minor);
    assert_eq!(band(100, 0.4995), Band::Serious);
    assert_eq!(band(400, 0.5001), Band::Serious);
    assert_eq!(band(400, 0.5002), Band::GameDeciding);
}

#[test]
fn stage_follows_the_pieces() {
    assert_eq!(
        [16, 14, 7, 4, 0].map(|pieces| Stage::from_pieces(pieces).get()),
        [0.0, 0.0, 0.7, 1.0, 1.0]
    );
    assert_eq!(Stage::new(0.7).unwrap().name(), "Late middlegame");
}

#[test]
fn weighted_accuracy_check_values() {
    for (counts, expected, class) in [
        ([35, 5, 0, 0, 0, 0], "98.8", Class::Elite),
        ([12, 6, 0, 8, 3, 1], "70.2", Class::Club),
        ([25, 15, 0, 0, 0, 0], "96.3", Class::Elite),
        ([16, 8, 10, 4, 0, 2], "80.8", Class::Strong),
        ([0, 0, 0, 1, 0, 0], "40.0", Class::Beginner),
        ([399, 0, 0, 0, 0, 601], "39.9", Class::Novice),
        ([1299, 0, 0, 0, 0, 701], "65.0", Class::Club),
        ([1899, 0, 0, 0, 0, 101], "95.0", Class::Elite),
    ] {
        let accuracy = Counts(counts).accuracy().unwrap();
        assert_eq!(
            (accuracy.to_string().as_str(), Class::of(accuracy)),
            (expected, class)
        );
    }
    assert_eq!(
        Counts([12, 6, 0, 8, 3, 1]).total_points().to_string(),
        "21.05"
    );
    assert_eq!(Counts::default().accuracy(), None);
}

#[test]
fn label_check_values() {
    let check =
        |mover: Color, before, after, wins: [&str; 2], lost: (&str, u8), labels: [Label; 2]| {
            let swing = Swing::of(mover, Cp(before), after);
            assert_eq!(
                [swing.before, swing.after].map(win_percent).map(tenths),
                wins
            );
            assert_eq!(
                Rounded::new(swing.points_lost(), lost.1).to_string(),
                lost.0
            );
            assert_eq!(
                [Scale::Plain, Scale::Chesscom].map(|scale| scale.label(swing, false)),
                labels
            );
        };
    check(
        Black,
        117,
        Cp(211),
        ["39.4", "31.5"],
        ("7.9", 1),
        [Inaccuracy; 2],
    );
    check(
        Black,
        143,
        Cp(296),
        ["37.1", "25.2"],
        ("12.0", 1),
        [Mistake; 2],
    );
    check(
        Black,
        157,
        mate(3),
        ["35.9", "0.0"],
        ("35.9", 1),
        [Blunder; 2],
    );
    check(
        White,
        368,
        Cp(77),
        ["79.5", "57.0"],
        ("22.5", 1),
        [Blunder; 2],
    );
    check(
        Black,
        -80,
        Cp(135),
        ["57.3", "37.8"],
        ("19.5", 1),
        [Blunder, Mistake],
    );
    check(White, 0, Cp(-54), ["50.0", "45.0"], ("4.95", 2), [Good; 2]);
    check(
        White,
        0,
        Cp(-55),
        ["50.0", "45.0"],
        ("5.05", 2),
        [Inaccuracy; 2],
    );
    check(
        White,
        0,
        Cp(-168),
        ["50.0", "35.0"],
        ("14.99", 2),
        [Mistake; 2],
    );
    check(
        White,
        0,
        Cp(-169),
        ["50.0", "34.9"],
        ("15.07", 2),
        [Blunder, Mistake],
    );
}

#[test]
fn a_loss_gets_more_decimals_where_one_would_mislead() {
    let shown = |after| shown_loss(swing(Cp(0), Cp(after)).points_lost()).to_string();
    assert_eq!(
        [-54, -55, -168, -169].map(shown),
        ["4.95", "5.0", "14.99", "15.1"]
    );
}

#[test]
fn thresholds_in_pawns() {
    for (before, pawns, first_past) in [
        (0, ["0.54", "1.10", "1.68"], [55, 111, 169]),
        (300, ["0.68", "1.31", "1.89"], [69, 131, 189]),
    ] {
        let drop = |points| Rounded::new(pawns_to_lose(Cp(before), points).unwrap(), 2).to_string();
        assert_eq!([5.0, 10.0, 15.0].map(drop), pawns);
        let label = |drop: i32| Scale::Plain.label(swing(Cp(before), Cp(before - drop)), false);
        assert_eq!(first_past.map(label), [Inaccuracy, Mistake, Blunder]);
        assert_eq!(
            first_past.map(|drop| label(drop - 1)),
            [Good, Inaccuracy, Mistake]
        );
    }
    assert_eq!(pawns_to_lose(Cp(-900), 5.0), None);
}

#[test]
fn lichess_has_its_own_rules_for_mates() {
    for (before, after, label) in [
        (Cp(-1000), mate(-2), Inaccuracy),
        (Cp(-999), mate(-2), Mistake),
        (Cp(-701), mate(-2), Mistake),
        (Cp(-700), mate(-2), Blunder),
        (mate(2), Cp(1000), Inaccuracy),
        (mate(2), Cp(999), Mistake),
        (mate(2), Cp(701), Mistake),
        (mate(2), Cp(700), Blunder),
        (mate(2), mate(-2), Blunder),
        (mate(2), mate(9), Good),
        (mate(-9), mate(-1), Good),
        (mate(-2), Cp(0), Good),
        (Cp(0), mate(2), Good),
    ] {
        assert_eq!(
            Scale::Lichess.label(swing(before, after), false),
            label,
            "{before} to {after}"
        );
    }
}

#[test]
fn the_top_move_is_best_unless_a_scale_goes_by_points() {
    let labels = |after| Scale::ALL.map(|scale| scale.label(swing(Cp(0), Cp(after)), true));
    assert_eq!(labels(-54), [Best; 3]);
    assert_eq!(labels(-55), [Inaccuracy, Best, Inaccuracy]);
}

#[test]
fn a_review_splits_good_on_every_scale() {
    let small = swing(Cp(0), Cp(-21));
    assert_eq!(
        Scale::ALL.map(|scale| scale.label(small, false)),
        [Good, Good, Excellent]
    );
    assert_eq!(
        Scale::ALL.map(|scale| scale.review_label(small, false)),
        [Excellent; 3]
    );
    assert_eq!(
        Scale::Plain.review_label(swing(Cp(0), Cp(-22)), false),
        Good
    );
}

#[test]
fn move_accuracy_check_values() {
    assert_eq!(tenths(accuracy_for_loss(7.9)), "71.0");
    assert_eq!(
        tenths(Swing::of(Black, Cp(157), mate(3)).move_accuracy()),
        "21.8"
    );
    assert_eq!(swing(Cp(3000), Cp(1000)).move_accuracy(), 100.0);
}
