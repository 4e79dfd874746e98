//! Archives, encodings, and what the sites write about time.

use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};
use proptest::prelude::*;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use shakmaty::Color;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::chess::{
    game::{Game, tests::read, time::Time, time_control::Speed},
    pgn::{self, Reader},
};

const GAME: &[u8] = b"1. e4 e5 *\n\n";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstandard(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, CompressionLevel::Fastest)
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        writer.start_file(*name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn open(bytes: Vec<u8>) -> (Vec<Game>, String) {
    let mut reader = Reader::from_bytes(bytes);
    let games = reader.by_ref().collect();
    (
        games,
        reader.problems().iter().map(ToString::to_string).collect(),
    )
}

#[test]
fn each_kind_of_archive_gives_its_games() {
    let skipped = [0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 9, 9, 9, 9];
    let others = [
        ("a.pgn", GAME),
        ("__MACOSX/._a.pgn", b"1. h4 h5"),
        ("readme.txt", b"1. a4 a5"),
        ("b/B.PGN", GAME),
    ];
    for archive in [
        [gzip(GAME), gzip(GAME)].concat(),
        [&skipped[..], &zstandard(GAME), &skipped, &zstandard(GAME)].concat(),
        zip(&others),
        zip(&[("a.txt", GAME), ("b.txt", GAME)]),
    ] {
        let (games, problems) = open(archive);
        assert_eq!((games.len(), &*problems), (2, ""));
        assert!(games.iter().all(|it| it.source() == "1. e4 e5 *"));
    }
}

#[test]
fn a_bad_archive_is_refused_with_its_cause() {
    let cut = |mut bytes: Vec<u8>| {
        bytes.truncate(bytes.len() - 5);
        bytes
    };
    let mut altered = zstandard(GAME);
    *altered.last_mut().unwrap() ^= 1;
    for (archive, games, cause) in [
        (cut(gzip(GAME)), 0, "damaged"),
        (cut(zstandard(GAME)), 0, "damaged"),
        (altered, 0, "damaged"),
        (cut(zip(&[("a.pgn", GAME)])), 0, "damaged"),
        (gzip(&gzip(GAME)), 0, "inside an archive"),
        (
            zip(&[("a.pgn", GAME), ("b.zip", b"")]),
            1,
            "b.zip: This is an archive inside",
        ),
        (zip(&[("word/document.xml", GAME)]), 0, "no PGN file"),
    ] {
        let (found, problems) = open(archive);
        assert!(
            found.len() == games && problems.contains(cause),
            "{problems}"
        );
    }
}

#[test]
fn one_western_name_is_not_taken_for_cyrillic() {
    let (games, _) = open(
        include_bytes!("../../../../tests/fixtures/faults/western-name-read-as-cyrillic.pgn")
            .into(),
    );
    assert_eq!(games[0].player(Color::White), "Küçük, Ali");
}

#[test]
fn tags_past_the_limit_are_left_out_and_said_to_be() {
    let tags: String = (0..300).map(|nth| format!("[T{nth} \"x\"]\n")).collect();
    let (games, problems) = pgn::read(&format!("{tags}\n1. e4 e5 *"));
    assert_eq!(
        (games.len(), games[0].tags.len(), games[0].plies().len()),
        (1, 256, 2)
    );
    assert!(problems[0].to_string().contains("limit of 256 tags"));
}

#[test]
fn a_finished_daily_games_clocks_are_the_time_spent() {
    let text = include_str!("../../../../tests/fixtures/faults/daily-clock-is-time-spent.pgn");
    let game = read(text);
    assert_eq!(game.time_spent()[5], Some(Time::from_seconds(69)));
    assert!(game.plies().iter().all(|ply| ply.clock.is_none()));
    assert_eq!(game.rewritten().unwrap().time_spent(), game.time_spent());
    let left = read("[TimeControl \"1/86400\"] 1. e4 {[%clk 23:59:00]} e5 {[%clk 0:30:00]}");
    assert_eq!(left.time_spent()[0], Some(Time::from_seconds(60)));
}

#[test]
fn speed_and_the_first_clock_follow_the_site() {
    let speed = |site, control| {
        read(&format!(
            "[Site \"{site}\"] [TimeControl \"{control}\"] 1. e4"
        ))
        .speed()
    };
    let on_both = |control| ["Chess.com", "lichess.org"].map(|site| speed(site, control).unwrap());
    assert_eq!(on_both("1800"), [Speed::Rapid, Speed::Classical]);
    assert_eq!(on_both("300+5"), [Speed::Blitz, Speed::Rapid]);
    let daily = read(include_str!(
        "../../../../tests/fixtures/faults/correspondence.pgn"
    ));
    assert_eq!(daily.speed(), Some(Speed::Daily));
    let berserk = read(include_str!(
        "../../../../tests/fixtures/faults/berserk.pgn"
    ));
    assert_eq!(
        Color::ALL.map(|it| berserk.start_clock(it)),
        [90, 180].map(|it| Some(Time::from_seconds(it)))
    );
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn an_altered_archive_never_gives_other_moves(kind in 0..3usize, at: prop::sample::Index, bit in 0..8u8) {
        let text = GAME.repeat(20);
        let mut bytes = [gzip(&text), zstandard(&text), zip(&[("a.pgn", &text)])][kind].clone();
        // Without its first bytes it is no archive.
        let at = 4 + at.index(bytes.len() - 4);
        bytes[at] ^= 1 << bit;
        let (games, problems) = open(bytes);
        prop_assert!(!problems.is_empty() || games.len() == 20);
        prop_assert!(games.iter().all(|it| it.source() == "1. e4 e5 *"));
    }
}
