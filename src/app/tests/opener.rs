//! The box that takes anything, and the repair of what it was given.

use serde_json::json;
use shakmaty::Color;

use super::{
    SCHOLAR,
    fake::{Device, Tab, file},
    import::{lichess_line, ok, serve},
    played,
};
use crate::{
    app::{
        opener::{OpenerState, TextOrigin},
        review::session::Status,
    },
    chess::{
        game::{edit::Edit, tests::movetext},
        numbering::nth_position,
    },
};

const MISWRITTEN: &str = include_str!("../../../tests/fixtures/faults/miswritten-move.pgn");
const RIGHT: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 *";

fn offers(tab: &Tab) -> Vec<String> {
    match tab.app.opener.state.get() {
        OpenerState::Offering(offers) => offers.iter().map(|it| it.name()).collect(),
        _ => Vec::new(),
    }
}

fn accept(tab: &Tab, nth: usize) {
    let OpenerState::Offering(offers) = tab.app.opener.state.get() else {
        panic!("no offer")
    };
    tab.act(|app| app.opener.accept(offers[nth].clone()));
}

fn failure(tab: &Tab) -> String {
    match tab.app.opener.state.get() {
        OpenerState::Failed(address, error) => error.sentences(&address.source).join(" "),
        state => panic!("{state:?}"),
    }
}

fn side(tab: &Tab) -> Color {
    tab.review().viewer.orientation.get()
}

#[test]
fn a_pasted_address_opens_at_its_move_and_side_and_its_secret_goes_nowhere() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    serve(&device, |_| ok(played(1, SCHOLAR)));
    tab.paste("I lost this: https://lichess.org/abcd1234wxyz/black#5!");
    let asked = "POST https://lichess.org/api/games/export/_ids?clocks=true&evals=true abcd1234";
    assert_eq!(device.requests.take(), [asked]);
    let tab = tab.reload();
    assert_eq!(
        (&*tab.path(), side(&tab), device.saved().len()),
        ("5", Color::Black, 1)
    );
    assert!(device.requests.take().is_empty());
}

#[test]
fn only_a_paste_or_a_button_starts_a_request() {
    let device = Device::new();
    serve(&device, |_| ok(played(1, SCHOLAR) + &played(2, SCHOLAR)));
    let tab = device.open("?shared-url=https://lichess.org/study/abcd1234");
    assert_eq!(
        (offers(&tab), tab.address()),
        (
            vec!["Get these games from Lichess".into()],
            "?tool=review".into()
        )
    );
    tab.act(|app| {
        app.opener.take_text(
            "lichess.org/study/abcd1234/chapter1".into(),
            TextOrigin::Typed,
        )
    });
    assert!(device.requests.take().is_empty());
    accept(&tab, 0);
    assert_eq!(
        device.requests.take(),
        ["https://lichess.org/api/study/abcd1234/chapter1.pgn"]
    );
    tab.paste("lichess.org/broadcast/open/round-1/abcd1234");
    assert_eq!(
        device.requests.take(),
        ["https://lichess.org/api/broadcast/round/abcd1234.pgn"]
    );
    assert_eq!(tab.app.review.file.read().len(), 2);
}

#[test]
fn what_cannot_be_fetched_gets_its_cause() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    for (address, status, body, cause) in [
        (
            "lichess.org/abcd1234",
            200,
            "",
            "no game at that address. You can paste its PGN",
        ),
        (
            "lichess.org/abcd1234",
            200,
            "[Result \"*\"]\n\n1. e4 *\n",
            "still being played",
        ),
        (
            "lichess.org/abcd1234",
            403,
            "",
            "refused the request. You can paste its PGN",
        ),
        (
            "chess.com/game/computer/1",
            200,
            SCHOLAR,
            "against bots. You can paste its PGN instead: on Chess.com",
        ),
    ] {
        serve(&device, move |_| (status, vec![Ok(body.to_owned())]));
        tab.paste(address);
        assert!(failure(&tab).contains(cause), "{}", failure(&tab));
    }
    assert!(device.requests.take().is_empty() && device.saved().is_empty());
    assert_eq!(tab.app.review.status(), Status::Idle);
}

#[test]
fn a_name_lists_its_games_and_is_remembered() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    let in_play = json!({ "createdAt": 9, "status": "started", "pgn": "1. d4 *" });
    serve(&device, move |_| {
        ok(format!(
            "{in_play}\n{}{}",
            lichess_line(3, "standard"),
            lichess_line(2, "standard")
        ))
    });
    tab.paste("Tobin");
    assert_eq!(
        offers(&tab),
        ["Games of Tobin on Lichess", "Games of Tobin on Chess.com"]
    );
    accept(&tab, 0);
    let games = tab.app.opener.latest.get().unwrap().games;
    assert!(games.len() == 2 && device.saved().is_empty());
    tab.act(|app| app.opener.choose(&games[1]));
    assert_eq!(
        (device.only_game().1.game.player(Color::White), side(&tab)),
        ("Rival2", Color::Black)
    );
    assert_eq!(device.account.borrow().as_deref(), Some("lichess/Tobin"));

    let tab = device.open("?tool=review");
    tab.act(|app| app.opener.open_last_game());
    assert_eq!(tab.review().game().player(Color::White), "Rival3");
    tab.act(|app| app.opener.forget_account());
    assert_eq!(device.open("?tool=review").app.opener.account.get(), None);
}

#[test]
fn a_chesscom_game_needs_a_name_only_once() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    let game = |nth| json!({ "url": format!("https://www.chess.com/game/live/{nth}"), "pgn": played(nth, SCHOLAR) });
    serve(&device, move |address| {
        match address.ends_with("archives") {
            true => ok(json!({ "archives": ["x/2024/01"] })),
            false => ok(json!({ "games": [game(1), game(2)] })),
        }
    });
    tab.paste("https://www.chess.com/game/live/1");
    assert!(failure(&tab).contains("Give the name") && device.requests.take().is_empty());
    tab.act(|app| app.opener.ask_again("Tobin"));
    tab.paste("https://www.chess.com/game/2");
    assert_eq!((device.saved().len(), side(&tab)), (2, Color::Black));
}

#[test]
fn a_position_and_an_own_link_open_their_pages() {
    let tab = Device::new().open("?tool=review");
    tab.paste(SCHOLAR);
    let link = format!("https://elsewhere.example/{}", tab.link());
    tab.paste("k7/8/8/8/8/8/4P3/K7 w - - 0 1");
    assert!(tab.address().starts_with("?tool=analysis&fen=k7"));
    let tab = Device::new().open("?tool=review");
    tab.paste(&link);
    assert_eq!(tab.review().game().plies().len(), 7);
}

#[test]
fn several_files_open_as_one_list_and_a_bad_one_is_named() {
    let tab = Device::new().open("?tool=review");
    let files = [
        ("a.pgn", SCHOLAR),
        ("b.txt", "Buy milk."),
        ("c.pgn", "1. d4 d5 2. Ke3 *"),
    ];
    tab.act(|app| {
        app.opener
            .take_files(files.map(|it| Box::new(file(it.0, it.1)) as _).into())
    });
    let problems = tab.app.review.problems();
    assert_eq!(
        (tab.app.review.file.read().len(), problems[1].game),
        (2, Some(2))
    );
    assert!(
        problems[0].message.starts_with("b.txt: No game")
            && problems[1].message.starts_with("c.pgn: Game 1")
    );
}

fn repair(tab: &Tab) {
    let repair = tab.review().slip.get().unwrap().repairs[0].clone();
    tab.act(|app| {
        app.review.repair(&tab.review(), &repair);
        app.review.repair(&tab.review(), &repair);
    });
}

/// The positions that the library's only game has scores for.
fn scored(device: &Device) -> usize {
    device
        .only_game()
        .1
        .analysis
        .positions
        .iter()
        .flatten()
        .count()
}

#[test]
fn a_suspected_slip_is_not_judged_until_it_is_repaired() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(MISWRITTEN);
    let tab = tab.reload();
    assert_eq!(
        (&*tab.path(), tab.app.review.status(), scored(&device)),
        ("3", Status::Done, 4)
    );
    tab.edit(Edit::Comment("Usual.".into()));
    repair(&tab);
    let right = RIGHT.replace("Nf3 Nc6", "Nf3 { Usual. } 2... Nc6");
    assert_eq!(
        (movetext(&device.only_game().1.game), scored(&device)),
        (right.clone(), 13)
    );
    assert!(tab.app.review.problems().is_empty() && tab.review().slip.get().is_none());

    tab.act(|app| app.review.undo(&tab.review()));
    assert!(device.only_game().1.game.is_cut_short() && tab.app.review.problems().len() == 1);
    repair(&tab);
    let tab = tab.reload();
    assert_eq!(
        (movetext(&tab.review().game()), tab.app.review.problems()),
        (right, Vec::new())
    );
}

#[test]
fn the_legal_moves_can_be_taken_as_they_are() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(MISWRITTEN);
    tab.act(|app| app.review.end_at_error(&tab.review()));
    assert!(
        tab.review()
            .viewer
            .analysis
            .read()
            .at(nth_position(7))
            .is_some()
    );
    assert_eq!(
        (scored(&device), device.only_game().1.game.is_cut_short()),
        (8, false)
    );
}

#[test]
fn review_all_stops_before_a_suspected_slip() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(MISWRITTEN);
    tab.act(|app| app.queue.start(Default::default()));
    assert_eq!(scored(&device), 4);
}

#[test]
fn a_move_in_the_middle_is_replaced_with_the_rest_kept() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(&RIGHT.replace("Be7", "Bd6").replace("Re1", "Qe2"));
    tab.step_to("10");
    tab.act(|app| app.review.replace_move(&tab.review()));
    tab.play("Be7");
    tab.play("Re1");
    tab.act(|app| app.review.replace_move(&tab.review()));
    assert_eq!(
        (
            &*movetext(&device.only_game().1.game),
            &*tab.path(),
            scored(&device)
        ),
        (RIGHT, "11", 13)
    );
}

#[test]
fn a_slip_in_the_first_move_is_offered_repairs_while_another_game_is_open() {
    let tab = Device::new().open("?tool=review");
    for text in [
        "1. e5 e5 2. Nf3 Nc6 3. Bb5",
        "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 1. e5 Ke7 2. e5 Ke6",
    ] {
        tab.paste(RIGHT);
        tab.paste(text);
        assert_eq!(
            tab.review().slip.get().expect(text).repairs[0].name,
            "1.e4 instead of e5"
        );
    }
}

#[test]
fn a_false_sign_is_still_questioned_after_a_comment_and_a_reload() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste("1. e4 e5 2. Nf3 Nf6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Bg4");
    tab.edit(Edit::Comment("Usual.".into()));
    assert!(tab.reload().review().slip.get().is_some());
    assert!(device.only_game().1.game.source().contains("Bxc6"));
}

#[test]
fn no_secret_in_a_pasted_game_is_stored() {
    let device = Device::new();
    let text =
        format!("[Site \"https://lichess.org/abcd1234wxyz\"] {{lichess.org/efgh5678wxyz}} {RIGHT}");
    device.open("?tool=review").paste(&text);
    let stored = device.only_game().1.game;
    assert!(stored.source().contains("efgh5678") && !stored.source().contains("wxyz"));
}

#[test]
fn no_repair_doubts_a_move_that_the_user_has_put_in() {
    let tab = Device::new().open("?tool=review");
    tab.paste("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O");
    tab.step_to("6");
    tab.act(|app| app.review.replace_move(&tab.review()));
    tab.play("d6");
    let slip = tab.review().slip.get().unwrap();
    assert!(slip.repairs.iter().all(|it| it.position.get() >= 6));
}

#[test]
fn the_board_follows_typed_moves_and_an_unfinished_one_is_no_error() {
    let tab = Device::new().open("?tool=review");
    for (text, path, problems) in [
        ("e4 e5 Nf", "2", 0),
        ("1.e4 e5 2.O-", "2", 0),
        ("e4 e5 Nf3", "3", 0),
        ("e4 e5 Nf ", "2", 1),
    ] {
        tab.act(|app| _ = app.opener.take_text(text.to_owned(), TextOrigin::Typed));
        assert_eq!(
            (&*tab.path(), tab.app.review.problems().len()),
            (path, problems),
            "{text}"
        );
    }
    tab.paste("https://www.chessgames.com/perl/chessgame?gid=1233404");
    assert!(tab.app.review.problems()[0].message.contains("Only games"));
}
