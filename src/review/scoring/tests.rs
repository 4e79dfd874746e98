use shakmaty::Color;

use super::{Review, phases::Phase};
use crate::{
    base::score::{
        eval::Eval,
        label::{
            Label::{self, *},
            Special,
        },
        scale::Scale,
    },
    chess::{
        classics,
        game::Game,
        numbering::{PositionIndex, nth_ply, nth_position},
        pgn,
    },
};

fn reviewed(text: &str, scale: Scale) -> (Game, Review) {
    let (mut games, problems) = pgn::read(text);
    assert_eq!(problems, []);
    let game = games.remove(0);
    let review = Review::new(&game, &game.analysis(), scale);
    (game, review)
}

fn labels(review: &Review) -> Vec<Option<Label>> {
    review.moves.iter().map(|judged| judged.label).collect()
}

#[test]
fn the_classics_on_the_plain_scale() {
    let marks = classics::ALL.map(|classic| {
        let (_, review) = reviewed(classic.pgn, Scale::Plain);
        assert!(review.is_complete() && classic.game().is_some());
        Color::ALL
            .map(|side| [Inaccuracy, Mistake, Blunder].map(|mark| review.sides[side].counts[mark]))
    });
    assert_eq!(
        marks,
        [
            [[1, 0, 0], [4, 1, 0]],
            [[5, 1, 1], [4, 2, 2]],
            [[3, 0, 1], [2, 1, 2]]
        ]
    );
}

#[test]
fn a_missing_score_takes_the_label_from_both_its_moves() {
    let (_, review) = reviewed(
        "e4 {[%eval 0.15]} e5 d4 {[%eval 0.2]} d5 {[%eval 0.5]}",
        Scale::Lichess,
    );
    assert_eq!(labels(&review), [Some(Excellent), None, None, Some(Good)]);
    assert_eq!(
        (review.sides.white.acpl, review.sides.black.acpl),
        (Some(0), Some(30))
    );
}

#[test]
fn a_lone_checkmate_is_best_and_makes_no_figure() {
    let (_, review) = reviewed("f3 e5 g4 Qh4# {[%eval #-1]}", Scale::Lichess);
    assert_eq!(labels(&review), [None, None, None, Some(Best)]);
    let black = review.sides.black;
    assert_eq!(
        (
            review.score(nth_position(4)),
            black.accuracy,
            black.weighted_accuracy()
        ),
        (None, None, None)
    );
    assert!(!review.has_scores());
}

#[test]
fn the_start_score() {
    // Labels use the start's own score; the accuracies keep Lichess's +0.15.
    let (_, scored) = reviewed("{[%eval 0.9]} e4 {[%eval 0.15]}", Scale::Lichess);
    assert_eq!(
        (labels(&scored), scored.sides.white.acpl),
        (vec![Some(Inaccuracy)], Some(0))
    );
    let set_up = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b\"]";
    let (_, bare) = reviewed(&format!("{set_up} Kd7 {{[%eval 5.0]}}"), Scale::Lichess);
    assert_eq!((labels(&bare), bare.sides.black.acpl), (vec![None], None));
    let (_, scored) = reviewed(
        &format!("{set_up} {{[%eval 4.0]}} Kd7 {{[%eval 5.0]}}"),
        Scale::Lichess,
    );
    assert_eq!(
        (scored.sides.black.acpl, scored.sides.white.acpl),
        (Some(100), None)
    );
    assert_eq!(
        (scored.phases.middlegame, scored.phases.endgame),
        (None, Some(PositionIndex::START))
    );
    assert_eq!(scored.phases.of_ply(nth_ply(1)), Phase::Endgame);
    assert_eq!(scored.sides.black.phase_accuracy, [None; 3]);
}

#[test]
fn a_drawn_last_position_is_labelled_as_level() {
    let stalemate = "[FEN \"k7/8/1K6/8/8/8/8/2Q5 w\"] {[%eval 9.0]} Qc7";
    for (comment, acpl) in [("", 900), ("{[%eval 8.5]}", 50)] {
        let (_, review) = reviewed(&format!("{stalemate} {comment}"), Scale::Lichess);
        assert_eq!(
            (labels(&review), review.score(nth_position(1))),
            (vec![Some(Blunder)], Some(Eval::DRAW))
        );
        assert_eq!(review.sides.white.acpl, Some(acpl));
    }
}

#[test]
fn top_moves_and_only_moves() {
    let top = "{[%eval 0.6] [%best e2e4]} e4 {[%eval 0.0]}";
    for (scale, label, is_borderline) in [
        (Scale::Lichess, Best, false),
        (Scale::Plain, Inaccuracy, true),
    ] {
        let judged = reviewed(top, scale).1.moves[0];
        assert_eq!(
            (judged.label, judged.borderline().is_some()),
            (Some(label), is_borderline)
        );
    }
    for scale in Scale::ALL {
        let judged = reviewed("e4 f5 Qh5+ {[%eval 0.0]} g6 {[%eval 3.0]}", scale)
            .1
            .moves[3];
        let special = (scale != Scale::Plain).then_some(Special::Forced);
        assert_eq!((judged.label, judged.special), (Some(Best), special));
    }
}

#[test]
fn moments_take_their_impact_from_the_game() {
    let text = "[WhiteElo \"1500\"] {[%eval 2.0]} f3 {[%eval -1.0] [%clk 0:05:00]} \
                f6 {[%eval 12.0] [%clk 0:05:00]} e4 {[%eval 12.0]}";
    let (game, review) = reviewed(text, Scale::Lichess);
    let [black, white] = review.moments(&game)[..] else {
        panic!()
    };
    assert_eq!(
        (black.ply.get(), black.swing.after, black.impact()),
        (2, Eval::Cp(-1000), None)
    );
    assert_eq!(white.impact().unwrap().shown().to_string(), "24.3");
}
