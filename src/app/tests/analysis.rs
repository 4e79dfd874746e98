use proptest::prelude::*;
use shakmaty::{Color, Position};

use super::fake::Device;
use crate::{
    app::{
        board_address::BoardAddress,
        platform::engine_error::EngineError,
        review::{game_review::SaveState, live_search::Activity},
    },
    base::{route::Route, score::eval::Eval},
    chess::{
        analysis::Pv,
        game::{cursor::Cursor, edit::Edit, fen, play::AtEnd, tests::movetext},
        numbering::nth_position,
        pgn,
    },
    review::engine::{
        eval_cache::{EvalCache, MultiPv},
        query::Query,
    },
};

fn at(address: &str) -> BoardAddress {
    BoardAddress::read(&Route::parse(address)).unwrap()
}

#[test]
fn the_board_follows_its_address_and_the_address_follows_the_board() {
    let tab = Device::new().open("?tool=analysis&moves=e2e4&side=black");
    assert_eq!(tab.app.live.activity.get(), Activity::Finished);
    tab.play("e5");
    assert_eq!(tab.address(), "?tool=analysis&moves=e2e4_e7e5&side=black");
    assert!(
        tab.on_page()
            .viewer
            .analysis
            .read()
            .at(nth_position(2))
            .is_some()
    );

    tab.go("?tool=library");
    tab.go("?tool=analysis");
    assert_eq!(tab.address(), "?tool=analysis&moves=e2e4_e7e5&side=black");
    tab.go("?tool=analysis&fen=nonsense");
    assert!(tab.app.board.typed_fen.get().unwrap().error.is_some());
    assert_eq!(tab.path(), "2");
}

#[test]
fn a_second_try_keeps_the_first_across_a_reload_and_nothing_is_saved() {
    let device = Device::new();
    let tab = device.open("?tool=analysis&moves=e2e4_e7e5_g1f3&ply=1");
    tab.play("e5 2. Bc4 Nc6");
    assert_eq!(tab.address(), "?tool=analysis&moves=e2e4_e7e5_f1c4_b8c6");
    let tab = tab.reload();
    assert_eq!(
        movetext(&tab.on_page().game()),
        "1. e4 e5 2. Nf3 ( 2. Bc4 Nc6 ) *"
    );
    assert_eq!(tab.path(), "2.1.1");

    tab.act(|app| app.board.review());
    assert_eq!(
        movetext(&tab.review().game()),
        "1. e4 e5 2. Nf3 ( 2. Bc4 Nc6 ) *"
    );
    assert_eq!(tab.review().save.get(), SaveState::Offered);
    let tab = tab.reload();
    assert_eq!(tab.review().save.get(), SaveState::Offered);
    assert!(device.saved().is_empty());
}

#[test]
fn the_board_and_the_review_keep_their_own_games() {
    let tab = Device::new().open("?tool=review");
    tab.paste("1. e4 e5 2. Ba6 Nxa6 *");
    tab.step_to("3");
    tab.go("?tool=analysis");
    tab.play("d4");
    tab.go("?tool=review");
    assert_eq!((&*tab.path(), tab.on_page().game().plies().len()), ("3", 4));
}

#[test]
fn writing_saves_the_board_as_one_game_however_it_grows() {
    let device = Device::new();
    let tab = device.open("?tool=analysis&moves=e2e4");
    tab.edit(Edit::Comment("Best by test.".into()));
    tab.play("e5 2. Nf3");
    let tab = tab.reload();
    tab.edit(Edit::Delete);
    tab.play("Bc4");
    let saved = movetext(&device.only_game().1.game);
    assert_eq!(saved, "1. e4 { Best by test. } 1... e5 2. Bc4 *");

    tab.act(|app| app.board.review());
    assert!(device.only_game().1.engine_run.is_some());
    tab.go("?tool=analysis&moves=d2d4");
    tab.edit(Edit::Glyph(1));
    assert_eq!(device.saved().len(), 2);
}

#[test]
fn a_new_game_can_be_undone() {
    let tab = Device::new().open("?tool=analysis&moves=e2e4");
    for typed in ["k7/8/8/8/8/8/4P3/K7", "k7/8/8/8/8/8/4P3/K7 b"] {
        tab.act(|app| app.board.type_fen(typed.into()));
        assert_eq!(tab.app.board.typed_fen.get().unwrap().text, typed);
    }
    assert_eq!(tab.on_page().viewer.orientation.get(), Color::Black);
    tab.act(|app| app.board.bring_back());
    assert_eq!(tab.address(), "?tool=analysis&moves=e2e4");
}

#[test]
fn a_threat_is_the_best_move_after_a_pass_and_goes_with_its_position() {
    let tab = Device::new().open("?tool=analysis&moves=e2e4_e7e5_d1h5_b8c6_f1c4");
    let (live, board) = (tab.app.live, tab.on_page());
    tab.act(|_| live.toggle_threat(&board));
    let passed = live.shown(&board).unwrap();
    let threat = board.viewer.evals.read().about(&passed).unwrap().lines[0].moves[0];
    assert_eq!(board.game().uci(threat), "h5f7");
    tab.act(|app| app.review.play_threat(&board, threat));
    assert!(tab.address().ends_with("f1c4_0000_h5f7") && !live.shows_threat(&board));
}

#[test]
fn an_engine_that_failed_is_tried_again_on_request() {
    let tab = Device::new().open("?tool=analysis");
    tab.host.engine.error.set(Some(EngineError::Download));
    tab.play("e4");
    assert_eq!(
        tab.app.live.activity.get(),
        Activity::Failed(EngineError::Download)
    );
    tab.host.engine.error.set(None);
    tab.act(|app| app.live.start());
    assert!(
        tab.on_page()
            .viewer
            .analysis
            .read()
            .at(nth_position(1))
            .is_some()
    );
}

#[test]
fn written_moves_are_played_all_or_not_at_all() {
    let start = shakmaty::Chess::new();
    for text in [
        "e4 e4",
        "Ke2",
        "",
        "hello",
        "[FEN \"k7/8/8/8/8/8/4P3/K7 w\"] e4",
    ] {
        assert!(pgn::typed::read_moves(&start, text).is_err(), "{text}");
    }
    assert_eq!(
        pgn::typed::read_moves(&start, "e4 e5 Bb6 a6"),
        Err("Bb6".into())
    );
    let late = fen::read("k7/8/8/8/8/8/4P3/K7 b - - 0 40").unwrap();
    assert_eq!(
        pgn::typed::read_moves(&late, "40... Kb7 41. e4")
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn an_address_is_read_up_to_its_first_bad_move() {
    assert_eq!(at("?fen=&moves=e2e4_e2e4_e7e5&ply=99"), at("?moves=e2e4"));
    assert!(BoardAddress::read(&Route::parse("?fen=8/8/8/8/8/8/8/8+w")).is_err());
}

#[test]
fn a_mate_is_the_games_result() {
    let tab = Device::new().open("?tool=analysis&moves=f2f3_e7e5_g2g4_d8h4");
    tab.act(|app| app.board.review());
    assert_eq!(movetext(&tab.review().game()), "1. f3 e5 2. g4 Qh4# 0-1");
}

#[test]
fn live_lines_are_replaced_only_by_better_ones_about_the_same_position() {
    let line = |cp| Pv {
        eval: Eval::Cp(cp),
        moves: Vec::new(),
    };
    let query = |moves| Query::at(&at(moves).line, nth_position(1));
    let mut evals = EvalCache::default();
    let mut offer = |depth, lines| {
        evals.offer(
            &query("?moves=e2e4").nodes(depth),
            MultiPv { depth, lines },
            false,
        )
    };
    assert!(!offer(2, vec![line(1)]));
    assert!(offer(12, vec![line(2)]));
    assert!(offer(9, vec![line(3), line(0)]));
    assert!(!offer(8, vec![line(4), line(0)]));
    assert_eq!(
        evals.about(&query("?moves=e2e4")).unwrap().lines[0],
        line(3)
    );
    assert_eq!(evals.about(&query("?moves=d2d4")), None);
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
        back in 0..30_isize,
    ) {
        let mut tried = Cursor::along(at(&format!("?{start}")).line.start(), []);
        for choice in dests {
            let moves = tried.position().legal_moves();
            if !moves.is_empty() {
                tried = tried.played(&[*choice.get(&moves)], AtEnd::Continue).unwrap();
            }
        }
        let address = BoardAddress::of(&tried.stepped(-back), Color::Black);
        prop_assert_eq!(&at(&address.route().href()), &address);

        let read = tried.tree().rewritten().unwrap();
        prop_assert_eq!(read.positions(), tried.tree().positions());
        prop_assert_eq!(read.is_chess960(), tried.tree().is_chess960());
    }
}

#[test]
fn what_is_written_before_the_first_move_is_saved_with_it() {
    let device = Device::new();
    let tab = device.open("?tool=analysis");
    tab.edit(Edit::Comment("Round 3.".into()));
    let tab = tab.reload().reload();
    tab.play("d4");
    assert_eq!(movetext(&device.only_game().1.game), "{ Round 3. } 1. d4 *");
}

fn saved_texts(device: &Device) -> Vec<String> {
    let mut texts = Vec::from_iter(device.saved().iter().map(|it| movetext(&it.1.game)));
    texts.sort();
    texts
}

#[test]
fn a_board_that_passes_through_a_saved_game_or_is_emptied_leaves_it_whole() {
    let (device, study) = (Device::new(), "1. e4 e5 { Study. } *");
    let tab = device.open("?tool=analysis&moves=e2e4");
    tab.add(study);
    tab.edit(Edit::Glyph(1));
    tab.play("e5");
    tab.edit(Edit::Delete);
    assert_eq!(saved_texts(&device), ["1. e4 $1 *", study]);
    tab.edit(Edit::Delete);
    tab.play("d4");
    assert_eq!(saved_texts(&device), ["1. d4 *", "1. e4 $1 *", study]);
}

#[test]
fn back_to_a_line_that_the_board_has_keeps_its_other_lines() {
    let tab = Device::new().open("?tool=analysis&moves=e2e4_e7e5&ply=1");
    tab.play("c5 2. Nf3");
    tab.go("?tool=analysis&moves=e2e4_e7e5");
    let tree = "1. e4 e5 ( 1... c5 2. Nf3 ) *";
    assert_eq!(
        (&*movetext(&tab.on_page().game()), &*tab.path()),
        (tree, "2")
    );
}

#[test]
fn a_reload_during_the_review_of_an_explored_board_saves_nothing() {
    let device = Device::new();
    let tab = device.open("?tool=analysis&moves=e2e4_e7e5");
    tab.app.board.review();
    device.run_until(|| tab.address() == "?tool=review");
    assert!(tab.review().search.get().is_running());
    assert_eq!(tab.reload().review().save.get(), SaveState::Offered);
    assert!(device.saved().is_empty());
}
