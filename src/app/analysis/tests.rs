use proptest::prelude::*;

use super::{
    eval_cache::{Thought, Thoughts},
    *,
};
use crate::{base::score::eval::Eval, chess::analysis::Line, review::engine::query::Query};

fn at(address: &str) -> Trial {
    Trial::from_route(&Route::parse(address)).unwrap()
}

#[test]
fn another_move_replaces_the_rest_and_the_same_move_keeps_it() {
    let mut trial = at("?moves=e2e4_e7e5_g1f3&ply=1");
    assert!(trial.play_written("e5"));
    assert_eq!(trial, at("?moves=e2e4_e7e5_g1f3&ply=2"));
    assert!(trial.play_written("2. Bc4 Nc6"));
    assert_eq!(trial, at("?moves=e2e4_e7e5_f1c4_b8c6"));
    trial.step(-1);
    trial.take_back();
    assert_eq!(trial, at("?moves=e2e4_e7e5"));
}

#[test]
fn written_moves_are_played_all_or_not_at_all() {
    for text in [
        "e4 e4",
        "Ke2",
        "",
        "hello",
        "[FEN \"k7/8/8/8/8/8/4P3/K7 w\"] e4",
    ] {
        let mut trial = Trial::default();
        assert!(!trial.play_written(text), "{text}");
        assert_eq!(trial, Trial::default());
    }
}

#[test]
fn an_address_is_read_up_to_its_first_bad_move() {
    assert_eq!(at("?fen=&moves=e2e4_e2e4_e7e5&ply=99"), at("?moves=e2e4"));
    assert!(Trial::from_route(&Route::parse("?fen=8/8/8/8/8/8/8/8+w")).is_err());
}

#[test]
fn a_mate_is_the_games_result() {
    let trial = at("?moves=f2f3_e7e5_g2g4_d8h4");
    assert_eq!(trial.pgn().trim(), "1. f3 e5 2. g4 Qh4# 0-1");
}

#[test]
fn a_thought_is_replaced_only_by_a_better_one_about_the_same_position() {
    let trial = at("?moves=e2e4");
    let line = |cp| Line {
        eval: Eval::Cp(cp),
        moves: Vec::new(),
    };
    let mut thoughts = Thoughts::default();
    let mut offer = |depth, lines| {
        let query = Query::at(trial.game(), 1).nodes(depth);
        thoughts.offer(&query, Thought { depth, lines }, false)
    };
    assert!(!offer(2, vec![line(1)]));
    assert!(offer(12, vec![line(2)]));
    assert!(offer(9, vec![line(3), line(0)]));
    assert!(!offer(8, vec![line(4), line(0)]));
    assert_eq!(thoughts.analysis(trial.game()).at(1).unwrap().best, line(3));
    assert_eq!(thoughts.analysis(at("?moves=d2d4").game()).at(1), None);
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn any_line_survives_the_address_and_the_pgn(
        start in prop::sample::select(vec![
            "",
            "fen=1r4kr/pp4pp/8/8/8/8/PP4PP/1R4KR+b+HBhb+-+3+20",
            "fen=r3k2r/8/8/8/8/8/8/R3K2R+w+KQkq+-+0+1&chess960=1",
            "fen=8/P6k/8/8/8/8/p6K/8+w",
        ]),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 1..30),
        ply in 0..30_usize,
    ) {
        let mut trial = at(&format!("?{start}"));
        for choice in choices {
            let moves = trial.position().legal_moves();
            if !moves.is_empty() {
                trial.play(*choice.get(&moves));
            }
        }
        trial.go_to(ply);
        prop_assert_eq!(&at(&trial.route(Color::Black).href()), &trial);

        let (games, problems) = pgn::read(&trial.pgn());
        prop_assert_eq!(problems, []);
        prop_assert_eq!(games[0].positions(), trial.game().positions());
        prop_assert_eq!(games[0].is_chess960(), trial.game().is_chess960());
    }
}
