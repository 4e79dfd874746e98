use proptest::prelude::*;
use shakmaty::{Chess, Color, Position};

use super::fake::Device;
use crate::{
    app::{
        analysis_board::{
            eval_cache::{EvalCache, MultiPv},
            live_search::Activity,
        },
        analysis_line::AnalysisLine,
    },
    base::{route::Route, score::eval::Eval},
    chess::{
        analysis::Pv,
        game::{ending::Ending, fen},
        numbering::nth_position,
        pgn,
    },
    review::engine::query::Query,
};

fn at(address: &str) -> AnalysisLine {
    AnalysisLine::from_route(&Route::parse(address)).unwrap()
}

#[test]
fn the_board_follows_its_address_and_the_address_follows_the_board() {
    let tab = Device::new().open("?tool=analysis&moves=e2e4&side=black");
    let board = tab.app.board;
    assert_eq!(board.search.activity.get(), Activity::Finished);
    tab.act(|_| board.change(|line| assert!(line.play_written("e5"))));
    assert_eq!(tab.address(), "?tool=analysis&moves=e2e4_e7e5&side=black");
    assert!(
        board
            .search
            .evals
            .read()
            .analysis(board.line.read().game())
            .at(nth_position(2))
            .is_some()
    );

    tab.go("?tool=library");
    tab.go("?tool=analysis");
    assert_eq!(tab.address(), "?tool=analysis&moves=e2e4_e7e5&side=black");
    tab.go("?tool=analysis&fen=nonsense");
    assert!(board.typed_fen.get().unwrap().error.is_some());
    assert_eq!(board.line.read().index().get(), 2);
}

#[test]
fn another_move_replaces_the_rest_and_the_same_move_keeps_it() {
    let mut tried = at("?moves=e2e4_e7e5_g1f3&ply=1");
    assert!(tried.play_written("e5"));
    assert_eq!(tried, at("?moves=e2e4_e7e5_g1f3&ply=2"));
    assert!(tried.play_written("2. Bc4 Nc6"));
    assert_eq!(tried, at("?moves=e2e4_e7e5_f1c4_b8c6"));
    tried.step(-1);
    tried.take_back();
    assert_eq!(tried, at("?moves=e2e4_e7e5"));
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
        let mut tried = AnalysisLine::default();
        assert!(!tried.play_written(text), "{text}");
        assert_eq!(tried, AnalysisLine::default());
    }
}

#[test]
fn an_address_is_read_up_to_its_first_bad_move() {
    assert_eq!(at("?fen=&moves=e2e4_e2e4_e7e5&ply=99"), at("?moves=e2e4"));
    assert!(AnalysisLine::from_route(&Route::parse("?fen=8/8/8/8/8/8/8/8+w")).is_err());
}

#[test]
fn a_mate_is_the_games_result() {
    let tried = at("?moves=f2f3_e7e5_g2g4_d8h4");
    assert_eq!(tried.pgn().trim(), "1. f3 e5 2. g4 Qh4# 0-1");
}

#[test]
fn a_thought_is_replaced_only_by_a_better_one_about_the_same_position() {
    let tried = at("?moves=e2e4");
    let line = |cp| Pv {
        eval: Eval::Cp(cp),
        moves: Vec::new(),
    };
    let mut evals = EvalCache::default();
    let mut offer = |depth, lines| {
        let query = Query::at(tried.game(), nth_position(1)).nodes(depth);
        evals.offer(&query, MultiPv { depth, lines }, false)
    };
    assert!(!offer(2, vec![line(1)]));
    assert!(offer(12, vec![line(2)]));
    assert!(offer(9, vec![line(3), line(0)]));
    assert!(!offer(8, vec![line(4), line(0)]));
    assert_eq!(
        evals
            .analysis(tried.game())
            .at(nth_position(1))
            .unwrap()
            .best,
        line(3)
    );
    assert_eq!(
        evals.analysis(at("?moves=d2d4").game()).at(nth_position(1)),
        None
    );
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
        dests in prop::collection::vec(any::<prop::sample::Index>(), 1..30),
        ply in 0..30_usize,
    ) {
        let mut tried = at(&format!("?{start}"));
        for choice in dests {
            let moves = tried.position().legal_moves();
            if !moves.is_empty() {
                tried.play(*choice.get(&moves));
            }
        }
        tried.go_to(nth_position(ply));
        prop_assert_eq!(&at(&tried.route(Color::Black).href()), &tried);

        let (games, problems) = pgn::read(&tried.pgn());
        prop_assert_eq!(problems, []);
        prop_assert_eq!(games[0].positions(), tried.game().positions());
        prop_assert_eq!(games[0].is_chess960(), tried.game().is_chess960());
    }
}
