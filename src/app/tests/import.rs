//! Imports, against stand-ins for the two services.

use serde_json::json;

use super::{
    SCHOLAR,
    fake::{Device, Reply, Tab, file},
    played,
};
use crate::{
    app::import::importer::ImportState,
    training::import::{Service, error::FetchError},
};

pub(super) fn serve(device: &Device, answer: impl Fn(&str) -> Reply + 'static) {
    device.server.replace(Some(Box::new(answer)));
    device.requests.take();
}

pub(super) fn ok(body: impl ToString) -> Reply {
    (200, vec![Ok(body.to_string())])
}

pub(super) fn lichess_line(day: usize, variant: &str) -> String {
    format!(
        "{}\n",
        json!({ "createdAt": day, "variant": variant, "pgn": played(day, SCHOLAR) })
    )
}

/// All that the page then says, and whether it offers to try again.
fn import(tab: &Tab, service: Service, text: &str) -> (String, bool) {
    let importer = tab.app.importer;
    importer.edit(|form| (form.service, form.text) = (service, text.to_owned()));
    tab.act(|_| importer.fetch());
    let (sentences, may_pass) = match importer.state.get() {
        ImportState::Ended(sentences) => (sentences, false),
        ImportState::Failed {
            sentences,
            may_pass,
        } => (sentences, may_pass),
        state => panic!("{state:?}"),
    };
    let said = format!("{} {}", importer.count.get(), sentences.join(" "));
    (said.trim().to_owned(), may_pass)
}

#[test]
fn a_second_import_from_lichess_asks_only_for_new_games() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    let lines = [(3, "standard"), (2, "atomic"), (1, "chess960")];
    serve(&device, move |_| {
        ok(lines
            .map(|(day, variant)| lichess_line(day, variant))
            .concat())
    });
    assert_eq!(
        import(&tab, Service::Lichess, "Tobin").0,
        "Added 2 games. Skipped 1 game of another variant, without moves, against the coach or still in play. Tobin now counts as your name."
    );

    let tab = tab.reload();
    tab.app.importer.recall_account();
    assert_eq!(tab.app.importer.form.read().text, "Tobin");
    serve(&device, |_| ok(""));
    assert_eq!(import(&tab, Service::Lichess, "Tobin").0, "No new games.");
    assert!(matches!(&device.requests.take()[..], [only] if only.ends_with("&since=4")));
}

#[test]
fn chesscom_is_read_month_by_month_back_to_the_last_import() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    let archive = |days: &'static [usize]| {
        move |address: &str| {
            let game = |&day: &usize| {
                let url = format!("https://www.chess.com/game/live/{day}");
                json!({ "url": url, "end_time": day, "pgn": played(day, SCHOLAR) })
            };
            ok(match address.rsplit('/').next().unwrap() {
                "archives" => json!({ "archives": ["x/2024/01", "x/2024/02"] }),
                "01" => json!({ "games": [game(&1)] }),
                _ => json!({ "games": days.iter().map(game).collect::<Vec<_>>() }),
            })
        }
    };
    serve(&device, archive(&[2]));
    let address = "https://www.chess.com/game/live/1";
    assert!(
        import(&tab, Service::Chesscom, address)
            .0
            .ends_with("Give the name of either.")
    );
    tab.app
        .importer
        .edit(|form| form.player = "Tobin".to_owned());
    assert!(
        import(&tab, Service::Chesscom, address)
            .0
            .starts_with("Added 1 game.")
    );
    assert!(
        import(&tab, Service::Chesscom, "Tobin")
            .0
            .starts_with("Added 1 game. The library already had 1 game.")
    );

    serve(&device, archive(&[2, 3]));
    let (said, _) = import(&tab, Service::Chesscom, "Tobin");
    assert_eq!(
        said,
        "Added 1 game. Chess.com can take up to a day to list a game."
    );
    assert_eq!(device.requests.take().len(), 2);
}

#[test]
fn a_game_and_a_study_are_imported_by_address() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    serve(&device, |address| {
        match address.contains("/api/study/study123.pgn") {
            true => ok(played(1, SCHOLAR) + &played(2, SCHOLAR)),
            false => ok(played(3, SCHOLAR)),
        }
    });
    assert_eq!(
        import(
            &tab,
            Service::Chesscom,
            "https://lichess.org/study/study123/chapter1"
        )
        .0,
        "Added 2 games."
    );
    assert_eq!(
        import(&tab, Service::Lichess, "lichess.org/abcd1234wxyz/black#12").0,
        "Added 1 game."
    );
    assert_eq!(
        tab.app.importer.count.get().last,
        Some(tab.app.library.found()[0])
    );
}

#[test]
fn each_error_has_its_own_message() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    assert!(
        import(&tab, Service::Lichess, "Tobin")
            .0
            .contains("You are offline")
    );
    for (service, text, (status, body), message, may_pass) in [
        (
            Service::Lichess,
            "two words",
            (200, ""),
            "Give a user name",
            false,
        ),
        (
            Service::Lichess,
            "Nobody",
            (404, ""),
            "Lichess has no player called Nobody",
            false,
        ),
        (
            Service::Chesscom,
            "Nobody",
            (404, ""),
            "Chess.com found no player called Nobody",
            true,
        ),
        (
            Service::Lichess,
            "Tobin",
            (200, ""),
            "Tobin has no games on Lichess",
            false,
        ),
        (
            Service::Chesscom,
            "Tobin",
            (200, r#"{"archives":[]}"#),
            "Tobin has no games on Chess.com",
            false,
        ),
        (
            Service::Lichess,
            "lichess.org/zzzzzzzz",
            (404, ""),
            "no game at that address",
            false,
        ),
        (
            Service::Chesscom,
            "Tobin",
            (410, ""),
            "removed that for good",
            false,
        ),
        (
            Service::Chesscom,
            "Tobin",
            (503, ""),
            "having trouble (error 503)",
            true,
        ),
        (
            Service::Chesscom,
            "Tobin",
            (200, "<html>"),
            "could not be read",
            true,
        ),
        (
            Service::Chesscom,
            "Tobin",
            (429, ""),
            "Chess.com has had too many requests",
            true,
        ),
        (
            Service::Lichess,
            "Tobin",
            (429, ""),
            "Lichess has had too many requests. Wait 60 s",
            true,
        ),
    ] {
        serve(&device, move |_| (status, vec![Ok(body.to_owned())]));
        let said = import(&tab, service, text);
        assert!(said.0.contains(message) && said.1 == may_pass, "{said:?}");
    }

    let tab = tab.reload();
    serve(&device, |_| ok(lichess_line(1, "standard")));
    assert!(
        import(&tab, Service::Lichess, "Tobin")
            .0
            .contains("too many requests")
    );
    assert!(
        device.requests.borrow().is_empty(),
        "Lichess is left alone for a minute"
    );
    device.clock.now.update(|now| now + 60_000);
    assert!(
        import(&tab, Service::Lichess, "Tobin")
            .0
            .starts_with("Added 1 game.")
    );
}

#[test]
fn an_import_that_is_cut_off_keeps_its_games_and_leaves_no_gap() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    serve(&device, |_| {
        (
            200,
            vec![
                Ok(lichess_line(2, "standard") + "{\"crea"),
                Err(FetchError::CutOff),
            ],
        )
    });
    let said = "Added 1 game. The connection to Lichess was cut off.".to_owned();
    assert_eq!(import(&tab, Service::Lichess, "Tobin"), (said, true));
    assert_eq!(tab.app.importer.newest(), None);
}

#[test]
fn an_imported_game_opens_at_the_move_and_side_of_its_address() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    serve(&device, |_| ok(played(1, SCHOLAR)));
    import(
        &tab,
        Service::Chesscom,
        "lichess.org/game/abcd1234wxyz/black#5",
    );
    assert_eq!(
        tab.app.importer.form.read().text,
        "lichess.org/game/abcd1234/black#5"
    );
    tab.go(&tab.app.importer.only_game().unwrap().href());
    let at = tab.review().viewer.view_point();
    assert_eq!(
        (at.path.to_string(), at.orientation.is_black()),
        ("5".into(), true)
    );
}

/// Tobin's games on Lichess, at the times 1 to `last`.
fn serve_lichess(device: &Device, last: usize) {
    serve(device, move |address| {
        let route = crate::base::route::Route::parse(address);
        let [since, most] = ["since", "max"].map(|it| route.text(it).parse().unwrap_or(1));
        ok(String::from_iter(
            (since..=last)
                .rev()
                .take(most)
                .map(|it| lichess_line(it, "standard")),
        ))
    });
}

#[test]
fn new_games_are_all_that_the_library_lacks() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    let fetch = |count| {
        tab.app.importer.edit(|form| form.count = count);
        import(&tab, Service::Lichess, "Tobin").0
    };
    serve_lichess(&device, 2);
    fetch(None);
    serve_lichess(&device, 7);
    assert_eq!(fetch(Some(3)), "Added 3 games.");
    assert_eq!(
        fetch(None),
        "Added 2 games. The library already had 3 games."
    );
    for (id, _) in device.saved() {
        tab.act(|app| app.undo.delete(id));
    }
    assert_eq!(fetch(None), "Added 7 games.");
}

#[test]
fn a_month_that_fails_is_named_and_holds_up_no_other() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    serve(&device, |address| {
        match address.rsplit('/').next().unwrap() {
            "archives" => ok(json!({ "archives": ["x/2024/01", "x/2024/02"] })),
            "02" => (404, Vec::new()),
            _ => ok(json!({ "games": [
            { "end_time": 1, "pgn": played(1, SCHOLAR) },
            { "end_time": 2, "pgn": played(2, SCHOLAR), "time_control": "-" },
        ] })),
        }
    });
    let (said, may_pass) = import(&tab, Service::Chesscom, "Tobin");
    assert!(
        said.starts_with("Added 1 game. Skipped 1 game") && may_pass,
        "{said}"
    );
    assert!(
        said.ends_with("Chess.com did not give the games of Feb 2024."),
        "{said}"
    );
    assert_eq!(tab.app.importer.newest(), None);
}

#[test]
fn a_bad_file_among_several_is_named_and_a_backup_is_offered() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&played(1, SCHOLAR));
    let backup = tab.back_up();
    let device = Device::new();
    let tab = device.open("?tool=library");
    let files = [
        ("a.pgn", &played(2, SCHOLAR)[..]),
        ("notes.txt", "Buy milk."),
        ("b.json", &backup),
    ];
    tab.act(|app| {
        app.importer
            .add_files(files.map(|it| Box::new(file(it.0, it.1)) as _).into())
    });
    let state = tab.app.importer.state.get();
    assert!(
        matches!(&state, ImportState::Failed { sentences, .. } if sentences[0].starts_with("notes.txt: No game"))
    );
    assert_eq!(device.saved().len(), 1);
    tab.act(|app| app.restore_offered_backup());
    assert_eq!(
        (device.saved().len(), tab.app.backup.is_offered()),
        (2, false)
    );
}
