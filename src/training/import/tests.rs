use proptest::prelude::*;

use shakmaty::Color;

use super::{
    GameRange, Listed, Service, Skipped,
    address::{SiteAddress, without_secret},
    chesscom::{self, Month},
    error::FetchError,
    export,
    given::Given,
    lichess::{Pages, Stream},
    source::{Account, ClosedPage, ImportSource},
};
use crate::chess::game::{
    fen,
    tests::{self as games, movetext},
    time_control::Speed,
};

fn read(text: &str) -> Option<ImportSource> {
    Some(SiteAddress::find(text)?.source)
}

#[test]
fn knows_each_kind_of_address() {
    use ImportSource::{Closed, LichessGame, LichessRound, LichessStudy};
    let game = Some(LichessGame("q7ZvsdUF".into()));
    let player = |service| {
        Some(ImportSource::Player(Account {
            service,
            name: "To_bin-2".into(),
        }))
    };
    let (study, chapter) = (|| "XtFCFYlM".to_owned(), || Some("GCUTf2Jk".to_owned()));
    for (text, source) in [
        (
            "https://lichess.org/@/To_bin-2/all",
            player(Service::Lichess),
        ),
        (
            "https://www.chess.com/de/member/To_bin-2",
            player(Service::Chesscom),
        ),
        ("lichess.org/q7ZvsdUF", game.clone()),
        ("lichess.org/game/q7ZvsdUF", game.clone()),
        ("lichess.org/game/q7ZvsdUF/black/analysis", game.clone()),
        ("https://lichess.org/q7ZvsdUFabcd", game.clone()),
        (
            "From lichess.org/tv (https://Lichess.org/q7ZvsdUF/black#12).",
            game.clone(),
        ),
        (
            "[My game](https://lichess.org/embed/game/q7ZvsdUF?theme=auto)",
            game,
        ),
        (
            "https://lichess.org/study/XtFCFYlM",
            Some(LichessStudy(study(), None)),
        ),
        (
            "https://lichess.org/study/XtFCFYlM/GCUTf2Jk#3",
            Some(LichessStudy(study(), chapter())),
        ),
        (
            "lichess.org/broadcast/open/round-1/XtFCFYlM",
            Some(LichessRound(study(), None)),
        ),
        (
            "lichess.org/broadcast/open/round-1/XtFCFYlM/GCUTf2Jk",
            Some(LichessRound(study(), chapter())),
        ),
        (
            "lichess.org/broadcast/open/XtFCFYlM",
            Some(Closed(ClosedPage::Broadcast)),
        ),
        (
            "https://www.chess.com/game/computer/12",
            Some(Closed(ClosedPage::BotGame)),
        ),
        (
            "https://www.chess.com/events/2026-open/01/a-b",
            Some(Closed(ClosedPage::Event)),
        ),
        (
            "https://lichess.org/training",
            Some(Closed(ClosedPage::Other(Service::Lichess))),
        ),
        ("https://notlichess.org/q7ZvsdUF", None),
        ("I play on chess.com", None),
    ] {
        assert_eq!(read(text), source, "{text}");
    }
    let own = "See lichess.org/q7ZvsdUFabcd#3";
    assert_eq!(
        without_secret(own).as_deref(),
        Some("See lichess.org/q7ZvsdUF#3")
    );
}

#[test]
fn an_address_names_a_move_and_a_side() {
    let plain = games::read("[Black \"Tobin\"] 1. e4 e5 2. Nf3 Nc6 *");
    let set_up = games::read("[FEN \"k7/8/8/8/8/8/4P3/K7 b - - 0 10\"] 10... Kb7 11. e4 Kc6 *");
    for (text, game, plies, side) in [
        (
            "lichess.org/game/abcd1234/black#3",
            &plain,
            Some(3),
            Some(Color::Black),
        ),
        ("lichess.org/abcd1234#99", &plain, Some(4), None),
        ("lichess.org/abcd1234#21", &set_up, Some(2), None),
        (
            "chess.com/game/live/1?username=tobin",
            &plain,
            None,
            Some(Color::Black),
        ),
    ] {
        let address = SiteAddress::find(text).unwrap();
        let found = (
            address.position_in(game).map(|it| it.get()),
            address.side_in(game),
        );
        assert_eq!(found, (plies, side), "{text}");
    }
}

#[test]
fn tells_what_a_text_is() {
    const FEN: &str = "k7/8/8/8/8/8/4P3/K7 b - - 0 1";
    let kind = |text: &str| match Given::read(text) {
        Given::Document | Given::OtherAddress => "document".to_owned(),
        Given::Position(position) => fen::write(&position),
        Given::OwnLink(route) => route.suffix(),
        Given::Address(_) => "address".to_owned(),
        Given::Name(name) => name,
    };
    for (text, expected) in [
        (" @Tobin ", "Tobin"),
        ("e4", "document"),
        ("1", "document"),
        ("two words", "document"),
        (
            "After 1. e4 e5 I lost: https://lichess.org/abcd1234",
            "address",
        ),
        ("1. e4 { https://lichess.org/abcd1234 } e5", "document"),
        ("[Site \"https://lichess.org/abcd1234\"] 1. e4", "document"),
        (FEN, FEN),
        (&format!("{FEN}\n1... Kb7"), "document"),
        (
            "https://lichess.org/analysis/standard/k7/8/8/8/8/8/4P3/K7_b_-_-_0_1?color=black",
            FEN,
        ),
        (
            "https://www.chess.com/analysis?fen=k7%2F8%2F8%2F8%2F8%2F8%2F4P3%2FK7+b+-+-+0+1",
            FEN,
        ),
        (
            "Look! https://a.example/b/?tool=review&ply=3#AbC.",
            "?tool=review&ply=3#AbC",
        ),
        (
            "<iframe src=\"https://a.example/?tool=review&amp;embed=1#AbC\">",
            "?tool=review#AbC",
        ),
        (
            "<blunder-scope review=\"AbC\"></blunder-scope>",
            "?tool=review#AbC",
        ),
    ] {
        assert_eq!(kind(text), expected, "{text}");
    }
}

#[test]
fn reads_both_sites_json_exports() {
    let read = |text: &str| {
        let mut reader = export::reader(text.to_owned());
        (
            Vec::from_iter(reader.by_ref()),
            Vec::from_iter(reader.problems().iter().map(ToString::to_string)),
        )
    };
    let month = include_str!("../../../tests/fixtures/faults/chesscom-archive.json");
    let (games, problems) = read(&format!("\u{feff}{month}"));
    assert_eq!(
        (games.len(), problems.len(), games[1].speed()),
        (2, 0, Some(Speed::Rapid))
    );

    let lines = include_str!("../../../tests/fixtures/faults/lichess-export.ndjson");
    let array = format!("[\r\n{}]", Vec::from_iter(lines.lines()).join(",\r\n"));
    for text in [lines, &array] {
        let (games, problems) = read(text);
        assert_eq!((games.len(), problems.len()), (2, 0));
        assert_eq!(
            (games[1].player(Color::White), &*movetext(&games[1])),
            ("Bo", "1. d4 e6 2. c4 d5 3. Nc3 1-0")
        );
        assert_eq!(games[0].tags.get("Date"), Some("2024.01.01"));
    }
    let (games, problems) = read(&lines[..lines.len() - 20]);
    assert!(
        games.len() == 1 && problems[0].contains("incomplete"),
        "{problems:?}"
    );

    let scored = r#"{"moves":"e4 e5","status":"draw","clocks":[18003,17950],"analysis":[{"eval":-5},{"mate":-2}]}
        {"moves":"e4","status":"started"}"#;
    let (games, problems) = read(scored);
    let expected =
        "1. e4 { [%eval -0.05] [%clk 0:03:00] } 1... e5 { [%eval #-2] [%clk 0:03:00] } 1/2-1/2";
    assert_eq!(movetext(&games[0]), expected);
    assert!(problems[0].starts_with("Skipped 1 game"));
    assert!(read(r#"{"a":1}"#).1[0].contains("neither Lichess"));
    assert_eq!(read(r#"{"Play on," he said} 1. e4"#).0.len(), 1);
}

#[test]
fn finds_a_chesscom_game_by_any_of_its_addresses() {
    let month = r#"{"games":[{"url":"https://www.chess.com/game/daily/12","pgn":"daily"},
        {"url":"https://www.chess.com/game/live/123","pgn":"other"},
        {"url":"https://www.chess.com/game/live/12","pgn":"live"}]}"#;
    for (address, pgn, player) in [
        ("chess.com/live/game/12", Some("live"), None),
        (
            "https://www.chess.com/analysis/game/live/12?tab=review&username=Tobin",
            Some("live"),
            Some("Tobin"),
        ),
        ("https://www.chess.com/game/daily/12", Some("daily"), None),
        ("https://www.chess.com/game/123", Some("other"), None),
        ("https://www.chess.com/game/1", None, None),
    ] {
        let Some(ImportSource::ChesscomGame(game, named)) = read(address) else {
            panic!("{address}")
        };
        let found = Month::read(month)
            .unwrap()
            .find(&game)
            .and_then(|it| it.pgn.ok());
        let found = found.as_ref().and_then(|it| it.lines().last());
        assert_eq!((found, named.as_deref()), (pgn, player));
    }
}

#[test]
fn months_are_asked_of_chesscom_whatever_its_answer_says() {
    let answer =
        r#"{"archives":["https://elsewhere.example/2023/12","https://elsewhere.example/2024/01"]}"#;
    let months = chesscom::months(answer).unwrap();
    assert_eq!(months, [(2024, 1), (2023, 12)]);
    let own = "https://api.chess.com/pub/player/tobin/games/2024/01";
    assert_eq!(chesscom::month("Tobin", months[0]).address, own);
}

/// The `max`, `since` and `until` of each request, to a player with games at the times 1 to `games`.
fn requests(range: GameRange, games: i64) -> Vec<String> {
    let (mut pages, mut asked) = (Pages::new("Tobin", range), Vec::new());
    while let Some(request) = pages.next_request() {
        let route = crate::base::route::Route::parse(&request.address);
        let [max, since, until] =
            ["max", "since", "until"].map(|name| route.get(name)?.parse::<i64>().ok());
        let times = (since.unwrap_or(1)..=until.unwrap_or(games)).rev();
        for time in times.take(max.unwrap() as usize) {
            pages.note(&Listed {
                time: Some(time),
                pgn: Err(Skipped::NotAGame),
            });
        }
        let shown = [max, since, until].map(|it| it.map_or("-".to_owned(), |it| it.to_string()));
        asked.push(shown.join(" "));
    }
    asked
}

#[test]
fn lichess_is_paged_until_the_span_is_covered() {
    assert_eq!(requests(GameRange::Latest(20), 5), ["20 - -"]);
    assert_eq!(
        requests(GameRange::Latest(400), 1000),
        ["300 - -", "100 - 700"]
    );
    assert_eq!(
        requests(GameRange::After(600), 1000),
        ["300 601 -", "300 601 700"]
    );
}

#[test]
fn half_a_line_at_the_end_is_a_stream_cut_off() {
    let mut stream = Stream::default();
    stream.push(br#"{"pgn":"1. e4"#);
    assert_eq!(stream.next_game(), None);
    assert_eq!(stream.finish(), Some(Err(FetchError::CutOff)));
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn a_stream_may_be_split_anywhere(size in 1..60usize) {
        let text = "{\"pgn\":\"é♞\",\"aiLevel\":1}\r\n\n{\"pgn\":\"x\",\"variant\":\"horde\"}\n{\"pgn\":\"last\"}";
        let (mut stream, mut games) = (Stream::default(), Vec::new());
        for chunk in text.as_bytes().chunks(size) {
            stream.push(chunk);
            games.extend(std::iter::from_fn(|| stream.next_game()));
        }
        games.extend(stream.finish());
        let pgns: Vec<_> = games.into_iter().map(|game| game.unwrap().pgn.ok()).collect();
        prop_assert_eq!(pgns, [Some("é♞".to_owned()), None, Some("last".to_owned())]);
    }

    #[test]
    fn a_name_or_an_id_never_changes_the_address(text in "(lichess.org/|chess.com/member/)?[a-c@/?#.é%]{0,14}") {
        if let Some(ImportSource::Player(Account { name: word, .. }) | ImportSource::LichessGame(word)) = read(&text) {
            prop_assert!(word.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        }
    }
}
