use proptest::prelude::*;

use super::{
    GameRange, Listed, Service,
    chesscom::{self, Month},
    error::FetchError,
    lichess::{Pages, Stream},
    source::ImportSource,
};

fn read(text: &str) -> Option<ImportSource> {
    ImportSource::read(text, Service::Lichess)
}

#[test]
fn knows_names_and_addresses() {
    let game = Some(ImportSource::LichessGame("q7ZvsdUF".to_owned()));
    let player = |service| Some(ImportSource::Player(service, "To_bin-2".to_owned()));
    for (text, source) in [
        (" @To_bin-2 ", player(Service::Lichess)),
        (
            "https://lichess.org/@/To_bin-2/all",
            player(Service::Lichess),
        ),
        (
            "https://www.chess.com/de/member/To_bin-2",
            player(Service::Chesscom),
        ),
        ("lichess.org/q7ZvsdUF", game.clone()),
        ("https://lichess.org/q7ZvsdUFabcd", game.clone()),
        ("Look: https://Lichess.org/q7ZvsdUF/black#12.", game),
        (
            "https://lichess.org/study/XtFCFYlM/GCUTf2Jk",
            Some(ImportSource::LichessStudy("XtFCFYlM".to_owned())),
        ),
        ("https://lichess.org/training", None),
        ("https://notlichess.org/q7ZvsdUF", None),
        ("https://www.chess.com/puzzles/problem/12", None),
        ("../account", None),
        ("a?max=1", None),
        ("", None),
    ] {
        assert_eq!(read(text), source, "{text}");
    }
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
            .and_then(|it| it.pgn);
        assert_eq!((found.as_deref(), named.as_deref()), (pgn, player));
    }
}

#[test]
fn months_are_asked_of_chesscom_whatever_its_answer_says() {
    let answer =
        r#"{"archives":["https://elsewhere.example/2023/12","https://elsewhere.example/2024/01"]}"#;
    let own = |month| format!("https://api.chess.com/pub/player/tobin/games/{month}");
    assert_eq!(
        chesscom::months("Tobin", answer),
        Ok(vec![own("2024/01"), own("2023/12")])
    );
}

/// The `max`, `since` and `until` of each request, to a player with games at the times 1 to `games`.
fn requests(range: GameRange, games: i64) -> Vec<String> {
    let (mut pages, mut asked) = (Pages::new("Tobin", range), Vec::new());
    while let Some(address) = pages.next_address() {
        let route = crate::base::route::Route::parse(&address);
        let [max, since, until] =
            ["max", "since", "until"].map(|name| route.get(name)?.parse::<i64>().ok());
        let times = (since.unwrap_or(1)..=until.unwrap_or(games)).rev();
        for time in times.take(max.unwrap() as usize) {
            pages.note(&Listed {
                time: Some(time),
                pgn: None,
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
        let pgns: Vec<_> = games.into_iter().map(|game| game.unwrap().pgn).collect();
        prop_assert_eq!(pgns, [Some("é♞".to_owned()), None, Some("last".to_owned())]);
    }

    #[test]
    fn a_name_or_an_id_never_changes_the_address(text in "(lichess.org/|chess.com/member/)?[a-c@/?#.é%]{0,14}") {
        if let Some(ImportSource::Player(_, word) | ImportSource::LichessGame(word)) = read(&text) {
            prop_assert!(word.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        }
    }
}
