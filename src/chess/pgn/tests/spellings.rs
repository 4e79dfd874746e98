//! Other ways to write the same game.

use shakmaty::Color;

use super::{from, game, sans};
use crate::chess::pgn::{self, Reader};

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Nxe5";

#[test]
fn movetext() {
    for text in [
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.o-o Nf6 5.N:e5",
        "1) e4, e5; fine\r2) Nf3, Nc6\r%escaped 1. d4\r3) Bc4, Bc5 4) OO Nf6 5) Ne5:",
        "1 e4 e5 2 Nf3 Nc6 3 Bc4 Bc5 4 0–0 Nf6 5 N×e5",
        "1. e4 1… e5 2. Nf3 2…Nc6 3. Bc4 3. … Bc5 4. O‑O 4 ... Nf6 5. Nxe5.",
        "1. е4 е5 2. Nf3 Nс6 3. Вс4 Вс5 4. О-О Nf6 5. Nхе5",
        "1. Pe4 Pe5 2. Nf3 Nc6 3. Bc4 Bc5 4. Ke1-g1 Nf6 5. Nf3xe5",
        "1. e4 e5 2. nf3 nc6 3. bc4 bc5 4. o-o nf6 5. nxe5",
        "1. E4 E5 2. NF3 NC6 3. BC4 BC5 4. O-O NF6 5. NXE5",
        "1. e4 e5 2. ♘ f3 ♞\u{fe0e}c6 3. ♗c4 ♝c5 4. O-O ♞f6 5. ♘xe5",
        "1. е4 е5 2. Кf3 Кс6 3. Сс4 Сс5 4. 0—0 Кf6 5. К:е5",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1h1 g8f6 f3e5",
        "position startpos moves e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 g8f6 f3e5",
        "1.\ne4\ne5\n0.1s\n2.5s\n2.\nNf3\n+0.25\nNc6\n3.\nBc4\nBc5\n4.\nO-O\nNf6\n5.\nNxe5",
        "1. e4 e5\n1. Nf3 Nc6\n1. Bc4 Bc5\n1. O-O Nf6\n1. Nxe5",
        "[pgn]1.&nbsp;e4 e5<br>2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Nxe5[/pgn]",
        "```pgn\n> **1. e4** e5 2. Nf3 Nc6 3. Bc4 Bc5\n> 4. O-O Nf6 5. Nxe5\n```\n-----",
        "Hi :( here is my game: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Nxe5 0-1\nThanks, Al",
        "The Italian: 1.e4 e5 2.Nf3\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Nxe5",
        "1. e4 is best by test\n[White \"A\"]\nParis, 1858\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Nxe5",
        "1.e4 e5 2.Nf3 [2.f4 exf4; 2.d4] Nc6 3.Bc4 (3.Bb5; 3.d4) Bc5 4.O-O Nf6 5.Nxe5 Black resigns",
        "1. e4 {a {b} c} e5 (1... c5 {:)} ; or :)\n) 2. Nf3 [#] Nc6 3. Bc4 Bc5 4.0-0 Nf6N 5. Nxe5\u{1a}",
    ] {
        assert_eq!(sans(&game(text)), ITALIAN, "{text}");
    }
}

#[test]
fn pawn_moves() {
    for written in [
        "e8=Q", "e8Q", "e8(Q)", "e8/Q", "e8=q", "e7e8q", "e7-e8=D", "e8=♕", "e8Ф", "e8=Q!",
    ] {
        assert_eq!(
            sans(&game(&from("8/4P3/8/8/8/k7/8/K7 w", written))),
            "e8=Q",
            "{written}"
        );
    }
    for written in [
        "ed", "exd", "ed5", "e:d5", "Pxd5", "exd5ch", "e4d5", "exd5†",
    ] {
        assert_eq!(
            sans(&game(&format!("1. e4 d5 2. {written}"))),
            "e4 d5 exd5",
            "{written}"
        );
    }
}

#[test]
fn a_letter_means_what_the_rest_of_the_game_shows() {
    assert_eq!(
        sans(&game("1. e4 e5 2. Pf3 Pc6 3. Lc4")),
        "e4 e5 Nf3 Nc6 Bc4"
    );
    assert_eq!(
        sans(&game("1. e4 e5 2. Pf3 Pc6 3. Pxe5")),
        "e4 e5 Nf3 Nc6 Nxe5"
    );
    let kings = from("8/8/4k3/8/8/4K3/4P3/8 w", "1. Re4 Rd6 2. Rd4 Re6");
    assert_eq!(sans(&game(&kings)), "Ke4 Kd6 Kd4 Ke6");
}

#[test]
fn results() {
    let draws = [
        "½-½",
        "½–½",
        "1/2",
        "½",
        "0.5-0.5",
        "0,5:0,5",
        "1/2 - 1/2",
        "½:½",
    ];
    let wins = ["1:0", "1–0", "1 - 0", "1-O", "1--0"];
    let cases = draws
        .map(|text| (text, "1/2-1/2"))
        .into_iter()
        .chain(wins.map(|text| (text, "1-0")));
    for (written, result) in cases.chain([("0:1", "0-1"), ("0−1", "0-1")]) {
        for text in [
            format!("1. e4 e5 {written}"),
            format!("[Result \"{written}\"] 1. e4 e5 *"),
        ] {
            let game = game(&text);
            assert_eq!(
                (game.result.as_str(), game.plies().len()),
                (result, 2),
                "{text}"
            );
        }
    }
}

#[test]
fn a_game_with_no_result_takes_the_one_on_the_board() {
    for (text, result) in [
        ("1. f3 e5 2. g4 Qh4#", "0-1"),
        ("[White \"A\"] 1. e4 f6 2. d4 g5 3. Qh5", "1-0"),
        ("[FEN \"k7/8/K7/8/8/8/8/1Q6 w - - 0 1\"] 1. Qb6", "1/2-1/2"),
        ("[FEN \"k7/8/8/8/8/8/1q6/K7 w - - 0 1\"] 1. Kxb2", "1/2-1/2"),
        ("1. f3 e5 2. g4", "*"),
        ("[Result \"*\"] 1. f3 e5 2. g4 Qh4# *", "*"),
    ] {
        assert_eq!(game(text).result.as_str(), result, "{text}");
    }
}

#[test]
fn tags() {
    for header in [
        "[White \"O'Day, Al\"][Black \"B\"]",
        "[ White  \"O'Day, Al\" ]\n\n[BLACK\t\"B\"]\n\n",
        "[White 'O'Day, Al'] [Black 'B']",
        "[White “O'Day,\u{a0}Al”]\r[Black „B“]\r",
        "[White\"O'Day, Al\"]\n[Black: \"B\"]",
        "[White O'Day, Al]\n[Black B]\n",
        "White \"O'Day, Al\"]\n[Black \"B\"]",
        "[White \"O'Day, Al\"\n[Black \"B]\n",
        "[White \"O'Day,\r\nAl\"]\r\n[Black\r\n\"B\"]",
        "[Site \"C:\\\"]\n[Event \"a [\"b\"] c\"]\n[White \"O'Day, Al\"]\n[]\n[Black \"B\"]",
        "[White \"O'Day, Al\"]\n; note\n[Black \"B\"]\n[FEN \"\"]\n[Variant \"?\"]",
    ] {
        let game = game(&format!("{header} 1. e4 e5"));
        let players = Color::ALL.map(|side| (side, game.player(side)));
        assert_eq!(
            players,
            [(Color::White, "O'Day, Al"), (Color::Black, "B")],
            "{header}"
        );
        assert_eq!(sans(&game), "e4 e5", "{header}");
    }
}

#[test]
fn games_run_together() {
    for text in [
        "1. e4 e5 2. Nf3 1-0 1. d4 d5 0-1",
        "1. e4 e5 2. Nf3 1-01. d4 d5",
        "1. e4 e5 2. Nf3\n1. d4 d5",
        "Game 1\n1. e4 e5 2. Nf3 *\nGame 2\n1. d4 d5",
        "Game 1\n1. e4 e5 2. Nf3\n\n1. d4 d5",
        "Game one\n1. e4 e5 2. Nf3\n\nGame two\n1. d4 d5",
        "[Event \"a\"] 1. e4 e5 2. Nf3\n\nRound 2\n\n[Event \"b\"] 1. d4 d5",
        "[Event \"a\"] 1. e4 e5 2. Nf3 1-0 {time} \u{feff}[Event \"b\"] 1. d4 d5",
    ] {
        let (games, problems) = pgn::read(text);
        assert_eq!(
            games.iter().map(sans).collect::<Vec<_>>(),
            ["e4 e5 Nf3", "d4 d5"],
            "{text}"
        );
        assert_eq!(problems, [], "{text}");
    }
}

fn whites(bytes: Vec<u8>) -> Vec<String> {
    Reader::from_bytes(bytes)
        .map(|game| game.player(Color::White).to_owned())
        .collect()
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let text = "\u{feff}[White \"Jörg\"]\n1. e4";
    assert_eq!(whites(text.into()), ["Jörg"]);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = text.encode_utf16().flat_map(order).collect();
        assert_eq!(whites(bytes), ["Jörg"]);
    }
}

#[test]
fn older_encodings_keep_their_letters() {
    use encoding_rs::{GBK, KOI8_U, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    for (name, encoding) in [
        ("Hübner, Robert", WINDOWS_1252),
        ("Dvořák, Tomáš", WINDOWS_1250),
        ("Таль, Михаил", WINDOWS_1251),
        ("Таль, Михаил", KOI8_U),
        ("Παπαϊωάννου, Ιωάννης", WINDOWS_1253),
        ("丁立人，中国", GBK),
    ] {
        let text = format!("[White \"{name}\"]\n1. e4");
        assert_eq!(whites(encoding.encode(&text).0.into()), [name]);
    }
    let western = std::fs::read("tests/fixtures/pgn/western-name-read-as-cyrillic.pgn");
    assert_eq!(whites(western.unwrap()), ["Küçük, Ali"]);
}

#[test]
fn progress_follows_the_games() {
    let mut reader = Reader::new("[Event \"a\"] 1. e4 *\n".repeat(4));
    let shares: Vec<_> = std::iter::from_fn(|| reader.next().map(|_| reader.progress())).collect();
    assert_eq!(shares, [19.0 / 80.0, 39.0 / 80.0, 59.0 / 80.0, 1.0]);
}
