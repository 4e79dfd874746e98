use proptest::prelude::*;
use shakmaty::{CastlingMode, Chess};

use super::{game, uci};
use crate::{
    base::score::eval::Eval,
    chess::{game::fen, numbering::nth_position},
    review::engine::{
        build::Build,
        query::Query,
        uci::{Heard, Transcript},
    },
};

fn heard(query: &Query, output: &[&str]) -> Vec<(Eval, String)> {
    let mut transcript = Transcript::new(query, Build::Reference);
    for text in output {
        transcript.hear(text);
    }
    let lines = transcript.lines().into_iter().map(|line| {
        let moves = line.moves.iter();
        let moves = moves.map(|it| it.to_uci(CastlingMode::Standard).to_string());
        (line.eval, moves.collect::<Vec<_>>().join(" "))
    });
    lines.collect()
}

#[test]
fn sends_the_moves_that_could_repeat() {
    let query = Query::at(&game("1. e4 e5 2. Nf3 Nf6 3. Ng1 Ng8"), nth_position(5)).nodes(7);
    assert_eq!(
        query.commands(),
        [
            "position fen rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1 \
             moves g1f3 g8f6 f3g1",
            "go nodes 7"
        ]
    );
}

#[test]
fn keeps_counters_and_limits_in_the_engines_range() {
    let position = fen::read("4k3/8/8/8/8/8/8/R3K3 w - - 99999 4000000").unwrap();
    assert_eq!(
        Query::of(&position).nodes(0).commands(),
        [
            "position fen 4k3/8/8/8/8/8/8/R3K3 w - - 100 1",
            "go nodes 1"
        ]
    );
}

#[test]
fn castles_as_king_takes_rook_in_chess960() {
    let position = fen::read("1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1").unwrap();
    let query = Query::of(&position).only([uci(&position, "g1h1")]);
    assert_eq!(query.options()[0], "setoption name UCI_Chess960 value true");
    assert_eq!(query.commands()[1], "go nodes 100000 searchmoves g1h1");
}

#[test]
fn never_sends_a_move_that_is_not_legal() {
    let e4 = uci(&Chess::new(), "e2e4");
    let query = Query::of(&Chess::new()).then(e4);
    assert_eq!(query.clone().then(e4).only([e4]), query);
}

#[test]
fn a_finished_game_has_no_lines() {
    assert_eq!(
        Query::at(&game("1. f3 e5 2. g4 Qh4#"), nth_position(4)).line_count(),
        0
    );
}

#[test]
fn a_bound_gives_the_score_and_the_line_before_it_the_moves() {
    let query = Query::at(&game("1. e4"), nth_position(1));
    let full = "info depth 9 seldepth 9 multipv 1 score cp -30 nodes 9 pv e7e5 g1f3 b8c6";
    let same = "info depth 10 multipv 1 score cp -45 upperbound nodes 99 pv e7e5 g1f3";
    let other = "info depth 10 multipv 1 score cp -9 lowerbound nodes 99 pv c7c5";
    assert_eq!(
        heard(&query, &[full, same]),
        [(Eval::Cp(45), "e7e5 g1f3 b8c6".into())]
    );
    assert_eq!(
        heard(&query, &[full, other]),
        [(Eval::Cp(9), "c7c5".into())]
    );
}

#[test]
fn a_depth_is_reached_with_its_last_line() {
    let query = Query::of(&Chess::new()).lines(2);
    let mut transcript = Transcript::new(&query, Build::Default);
    let output = [
        "info string NNUE evaluation using a net",
        "info depth 3 multipv 1 score mate 2 pv e2e4",
        "info depth 3 multipv 2 score cp 100 wdl 1 2 3 pv d2d4 d2d4",
        "bestmove (none)",
    ];
    assert_eq!(
        output.map(|text| transcript.hear(text)),
        [
            Heard::Nothing,
            Heard::Nothing,
            Heard::Depth(3),
            Heard::Nothing
        ]
    );
    let lines = transcript.lines();
    assert_eq!(lines[0].eval, Eval::mate(2).unwrap());
    assert_eq!((lines[1].eval, lines[1].moves.len()), (Eval::Cp(95), 1));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_output_gives_lines_that_can_be_played(
        text in "info depth [0-9x]{1,12} multipv -?[0-2] score (cp|mate) -?[0-9]{1,11} pv \
                 ((e2e4|e7e5|0000|Q@e4|é) ){0,4}",
    ) {
        for (_, moves) in heard(&Query::of(&Chess::new()), &[&text]) {
            prop_assert!(moves == "e2e4" || moves == "e2e4 e7e5");
        }
    }
}
