//! Opening, searching and reloading.

use shakmaty::Color;

use super::{SCHOLAR, SCORED, fake::Device, played};
use crate::{
    app::opener::TextOrigin,
    app::{
        platform::{database::StoreError, engine_error::EngineError, file::FileFormat},
        review::{game_review::SearchState, session::Status, viewer::ViewPoint},
    },
    base::{
        preferences::Preferences,
        score::{eval::Eval, scale::Scale},
    },
    chess::numbering::nth_position,
    review::engine::effort::Effort,
};

/// It leaves the openings whose scores are known.
const UNCOMMON: &str = "1. a3 h6 2. h3 a6 3. e4 e5 4. Qh5 Nf6 5. Qxf7+ Kxf7 *";

fn flipped_at_3() -> ViewPoint {
    let (path, orientation) = ("3".parse().unwrap(), Color::Black);
    ViewPoint { path, orientation }
}

#[test]
fn a_bare_game_runs_then_is_provisional_then_is_done_and_saved() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    let mut seen = vec![tab.app.review.status()];
    tab.app
        .opener
        .take_text(SCHOLAR.to_owned(), TextOrigin::Asked);
    while device.tick() {
        let status = tab.app.review.status();
        assert!(status != Status::Done || device.saved().len() == 1);
        seen.push(status);
    }
    seen.push(tab.app.review.status());
    seen.dedup();
    assert_eq!(
        seen,
        [
            Status::Idle,
            Status::Running,
            Status::Provisional,
            Status::Done
        ]
    );
}

#[test]
fn a_search_of_all_moves_outlasts_a_reload_and_the_files_scores() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(SCORED);
    assert_eq!(
        tab.review()
            .viewer
            .analysis
            .read()
            .at(nth_position(1))
            .unwrap()
            .best
            .eval,
        Eval::Cp(21)
    );
    tab.act(|app| app.review.search_all(&tab.review()));
    let searched = tab.review().viewer.analysis.get();
    assert_ne!(
        searched.at(nth_position(1)).unwrap().best.eval,
        Eval::Cp(21)
    );

    let tab = tab.reload();
    assert_eq!((tab.app.review.status(), tab.searches()), (Status::Done, 0));
    assert_eq!(tab.review().viewer.analysis.get(), searched);
    assert!(tab.review().is_saved() && !tab.review().keeps_scores());
    tab.act(|app| app.review.choose_effort(&tab.review(), Effort::Standard));
    tab.paste(SCORED);
    assert_eq!(tab.review().viewer.analysis.get(), searched);
    tab.paste(&SCORED.replace("0.21", "0.31"));
    assert!(tab.review().keeps_scores());
    assert_eq!(device.only_game().1.analysis, searched);
}

#[test]
fn a_finished_review_is_not_searched_again_unless_more_is_asked() {
    let device = Device::new();
    let tab = device.open("?tool=review&effort=standard");
    tab.paste(UNCOMMON);
    let standard = tab.review().viewer.analysis.get();

    let other = device.open("?tool=review&effort=quick");
    other.paste(UNCOMMON);
    assert_eq!(
        (other.searches(), other.review().effort.get()),
        (0, Effort::Standard)
    );
    other.act(|app| app.review.choose_effort(&other.review(), Effort::Quick));
    assert_ne!(other.review().viewer.analysis.get(), standard);
    assert_eq!(device.only_game().1.analysis, standard);

    let deep = device.open("?tool=review&effort=deep");
    deep.paste(UNCOMMON);
    assert_eq!(
        device.only_game().1.engine_run.unwrap().effort(),
        Some(Effort::Deep)
    );
    assert_eq!(deep.reload().searches(), 0);
}

#[test]
fn a_reload_needs_no_search_even_where_nothing_can_be_stored() {
    let device = Device::new();
    device.disk.fail_with(|_| Some(StoreError::Forbidden));
    let tab = device.open("?tool=review");
    tab.paste(SCHOLAR);
    let tab = tab.reload();
    assert_eq!((tab.app.review.status(), tab.searches()), (Status::Done, 0));
}

#[test]
fn a_reload_keeps_the_place_in_a_file_a_link_and_a_saved_game() {
    let device = Device::new();
    let first = device.open("?tool=review");
    first.paste(&played(1, SCHOLAR));
    let (link, (id, _)) = (first.link(), device.only_game());
    let saved = format!("?tool=review&saved={id}&ply=5");
    let with_ply = link.replace('#', "&ply=5#");
    for tab in [
        first,
        device.open(&link),
        device.open(&with_ply),
        device.open(&saved),
    ] {
        tab.step_to("3");
        tab.act(|_| tab.review().viewer.flip());
        let tab = tab.reload();
        assert_eq!(tab.review().viewer.view_point(), flipped_at_3());
        let address = tab.address();
        if address != "?tool=review" && !address.contains("ply") {
            tab.paste(&played(1, SCHOLAR));
            tab.go(&address);
            assert_eq!(
                tab.review().viewer.view_point(),
                flipped_at_3(),
                "Back from another game"
            );
        }
        // By the menu, whose address names no game.
        tab.go("?tool=library");
        let tab = tab.reload();
        tab.go("?tool=review");
        assert_eq!(tab.review().viewer.view_point(), flipped_at_3());
        assert_eq!(tab.searches(), 0);
    }
    assert!(device.open("?tool=review").app.review.current().is_none());
}

#[test]
fn the_frozen_bookmarks_are_taken_up() {
    let reloaded = |fixture: &str| {
        let kept = serde_json::from_str(&fixture.replace("\"blunderscope.", "\"")).unwrap();
        let device = Device::new();
        let tab = device.start("?tool=review", Some(kept));
        device.settle();
        assert_eq!(
            (tab.review().index, tab.review().viewer.view_point()),
            (1, flipped_at_3())
        );
        let is_scored = tab
            .review()
            .viewer
            .analysis
            .read()
            .at(nth_position(4))
            .is_some();
        (is_scored, tab.searches())
    };
    assert!(reloaded(include_str!("../../../tests/fixtures/bookmark-v1.json")).0);
    assert_eq!(
        reloaded(include_str!("../../../tests/fixtures/bookmark-v2.json")),
        (true, 0)
    );
}

#[test]
fn what_holds_no_game_leaves_the_open_one() {
    let tab = Device::new().open("?tool=review");
    let review = tab.app.review;
    tab.paste("Dear club, see you on Thursday.");
    assert_eq!(review.status(), Status::Failed);
    tab.paste(&(played(1, SCHOLAR) + &played(2, SCHOLAR)));
    tab.act(|_| review.choose_game(1));
    for text in [
        "https://a.example/library",
        "[Variant \"Atomic\"] 1. e4",
        "1. Ke2 e5",
        "[Event \"x\"]",
    ] {
        tab.paste(text);
        assert_eq!(review.problems().len(), 1, "{text}");
        assert_eq!((review.status(), tab.review().index), (Status::Done, 1));
    }
    for address in ["?tool=review#v1.cut", "?tool=review&saved=123"] {
        tab.go(address);
        assert_eq!(
            (review.status(), tab.address().as_str()),
            (Status::Failed, address)
        );
        tab.go("?tool=review");
        assert_eq!((review.problems().len(), tab.review().index), (0, 1));
    }
    assert_eq!(tab.reload().app.review.file.read().len(), 2);
}

#[test]
fn a_search_that_fails_or_is_stopped_goes_on_to_the_same_scores() {
    let plain = Device::new().open("?tool=review");
    plain.paste(SCHOLAR);

    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.app
        .opener
        .take_text(SCHOLAR.to_owned(), TextOrigin::Asked);
    device.run_until(|| tab.app.review.status() == Status::Provisional);
    tab.act(|app| app.review.stop_search(&tab.review()));
    assert_eq!(
        (tab.app.review.status(), device.saved().len()),
        (Status::Idle, 0)
    );
    tab.host.engine.error.set(Some(EngineError::Crash));
    tab.act(|app| app.review.resume_search(&tab.review()));
    assert_eq!(
        tab.review().search.get(),
        SearchState::Failed(EngineError::Crash)
    );
    tab.host.engine.error.take();
    tab.act(|app| app.review.resume_search(&tab.review()));
    assert_eq!(
        device.only_game().1.analysis,
        plain.review().viewer.analysis.get()
    );
}

#[test]
fn a_new_game_ends_the_search_of_the_old_one() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.app
        .opener
        .take_text(played(1, UNCOMMON), TextOrigin::Asked);
    device.run_until(|| tab.app.review.status() == Status::Running);
    tab.paste(&played(2, "1. d4 d5 1/2-1/2"));
    assert_eq!(device.only_game().1.game.player(Color::White), "Rival2");
}

#[test]
fn each_game_of_a_file_keeps_its_review_for_a_return_a_reload_and_a_download() {
    let tab = Device::new().open("?tool=review");
    tab.paste(&(played(1, SCHOLAR) + &played(2, SCHOLAR) + &played(3, SCHOLAR)));
    tab.act(|app| app.review.choose_game(1));
    let tab = tab.reload();
    tab.act(|app| app.review.choose_game(0));
    assert_eq!(tab.searches(), 0);
    let json = tab
        .download(|app| app.review.download(FileFormat::Json, drop))
        .unwrap();
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let labels = [0, 1, 2].map(|game| json["games"][game]["moves"][5]["label"].as_str());
    assert_eq!(labels, [Some("blunder"), Some("blunder"), None]);
}

#[test]
fn the_address_follows_the_choices_and_drops_a_game_that_is_replaced() {
    let device = Device::new();
    let tab = device.open("?tool=review&workers=1");
    tab.paste(SCHOLAR);
    tab.act(|app| app.review.choose_scale(Scale::Plain));
    tab.act(|app| app.review.choose_effort(&tab.review(), Effort::Quick));
    assert_eq!(
        tab.address(),
        "?tool=review&scale=plain&effort=quick&workers=1"
    );
    tab.go(&tab.link().replace('#', "&ply=2#"));
    assert_eq!(tab.app.review.scale.get(), Scale::Lichess);
    tab.paste(SCORED);
    assert_eq!(tab.address(), "?tool=review&effort=quick");
}

#[test]
fn a_files_games_are_searched_by_every_word_in_any_case_and_accent() {
    let tab = Device::new().open("?tool=review");
    let players = [
        ("Réti, Richard", "Tartakower"),
        ("Żak", "RETI"),
        ("Michał", "?"),
    ];
    let games =
        players.map(|(white, black)| format!("[White \"{white}\"][Black \"{black}\"] 1. e4 *\n"));
    tab.paste(&games.concat());
    let search = |query| tab.app.review.file.read().search(query, tab.host);
    assert_eq!(search("reti"), [0, 1]);
    assert_eq!(search("RÉTI zak"), [1]);
    assert_eq!(search("michal"), [2]);
    assert_eq!(search(" "), [0, 1, 2]);
}

#[test]
fn shared_moves_go_to_the_review() {
    let device = Device::new();
    let tab = device.open("?shared-text=1.+e4+e5");
    assert_eq!(
        (tab.address().as_str(), tab.review().game().plies().len()),
        ("?tool=review", 2)
    );
}

#[test]
fn a_review_follows_the_settings_unless_its_address_says_otherwise() {
    let device = Device::new();
    device
        .preferences
        .replace(Preferences::read("scale=plain&effort=quick"));
    for (address, scale, effort) in [
        ("?tool=review", "plain", "quick"),
        ("?tool=review&scale=lichess&effort=deep", "lichess", "deep"),
    ] {
        let tab = device.open(address);
        tab.paste(SCHOLAR);
        assert_eq!(
            (
                tab.app.review.scale.get().key(),
                tab.review().effort.get().key()
            ),
            (scale, effort)
        );
        assert_eq!(tab.address().contains("scale="), address.contains("scale="));
    }
    let tab = device.open(&format!(
        "?tool=review#{}",
        include_str!("../../../tests/fixtures/link-v1.txt").trim()
    ));
    assert_eq!(tab.app.review.scale.get(), Scale::Lichess);
    tab.paste(SCHOLAR);
    assert_eq!(tab.app.review.scale.get(), Scale::Plain);
}
