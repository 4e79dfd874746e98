use proptest::prelude::*;
use shakmaty::Color;

use super::{
    backup::{Backup, BackupError, BackupWriter},
    entry::Entry,
    filter::Filter,
    names::Names,
    record,
    search::{GameSearch, Order},
    settings::Settings,
    summary::{ClockBand, GameResult, Summary},
};
use crate::{
    base::route::Route,
    chess::{game::time_control::Speed, numbering::nth_ply, pgn},
    training::{
        day::Day,
        exercise::{Attempt, Grade},
    },
};

const FROZEN: &str = include_str!("../../../tests/fixtures/library/backup-v1.json");
const FROZEN_DATABASE: &str = include_str!("../../../tests/fixtures/library/database-v1.json");

/// Black blunders with 3…Nf6, with 20 of 300 seconds left.
const SCHOLAR: &str = "1. e4 {[%eval 0.2] [%clk 0:05:00]} e5 {[%eval 0.2] [%clk 0:02:30]} \
    2. Qh5 {[%eval -0.2] [%clk 0:05:00]} Nc6 {[%eval -0.2] [%clk 0:00:30]} \
    3. Bc4 {[%eval -0.3] [%clk 0:05:00] [%best g7g6]} Nf6 {[%eval #1] [%clk 0:00:20] [%best h5f7]} \
    4. Qxf7# {[%clk 0:05:00]} 1-0";

pub(crate) fn entry(text: &str) -> Entry {
    Entry::new(pgn::read(text).0.remove(0), 0).unwrap()
}

pub(crate) fn scholar(white: &str, black: &str, date: &str) -> Entry {
    entry(&format!(
        "[White \"{white}\"][Black \"{black}\"][Date \"{date}\"][TimeControl \"300\"] {SCHOLAR}"
    ))
}

pub(crate) fn tobin() -> Names {
    let mut names = Names::default();
    names.add(" TOBIN ");
    names
}

fn frozen_entries() -> Vec<Entry> {
    let backup = Backup::read(FROZEN).unwrap();
    backup
        .records()
        .map(|json| record::read(&json).unwrap())
        .collect()
}

#[test]
fn games_keep_the_ids_of_the_frozen_database() {
    let database: serde_json::Value = serde_json::from_str(FROZEN_DATABASE).unwrap();
    let rows = database["stores"]["games"]["rows"].as_object().unwrap();
    assert_eq!(rows.len(), 6);
    for (key, json) in rows {
        assert_eq!(
            record::read(json.as_str().unwrap())
                .unwrap()
                .id()
                .to_string(),
            *key
        );
    }
}

#[test]
fn a_backup_survives_an_editor_and_may_be_empty() {
    let edited = FROZEN.replace('\n', "\r\n  ").replacen("\":", "\" : ", 9);
    assert_eq!(Backup::read(&edited).unwrap().records().len(), 6);
    let empty = BackupWriter::new(Settings::default()).finish();
    assert_eq!(Backup::read(&empty).unwrap().records().len(), 0);
}

#[test]
fn other_files_are_refused_for_what_they_are() {
    let without_a_game: Vec<_> = FROZEN
        .lines()
        .take(1)
        .chain(FROZEN.lines().skip(2))
        .collect();
    for (file, refusal) in [
        (String::new(), BackupError::Foreign),
        (
            r#"{"format":1,"games":[]}"#.to_owned(),
            BackupError::Foreign,
        ),
        (
            r#"{"format":"blunderscope-backup","version":99,"other":0}"#.to_owned(),
            BackupError::Newer,
        ),
        (without_a_game.join("\n"), BackupError::Damaged),
        (FROZEN.repeat(2), BackupError::Damaged),
    ] {
        assert_eq!(Backup::read(&file).err(), Some(refusal));
    }
}

#[test]
fn a_record_with_an_illegal_line_or_ply_is_refused() {
    let json = record::write(&scholar("A", "B", "?"));
    let exercise = |ply| {
        let exercise = format!(
            r##"[{{"ply":{ply},"best":"0 g7g6","others":[],"played":"#1 g8f6","attempts":[]}}]"##
        );
        json.replace("[]", &exercise)
    };
    assert!(record::read(&exercise(6)).is_ok());
    for bad in [
        json.replace("-30 g7g6", "-30 g7g4"),
        json.replace("#1 h5f7", "#0"),
        exercise(6).replace("\"others\"", "\"later\":1,\"others\""),
        exercise(0),
        exercise(4),
        exercise(99),
    ] {
        assert!(record::read(&bad).is_err(), "{bad}");
    }
}

#[test]
fn the_same_game_has_one_id_however_it_is_written() {
    let id = scholar("Velden, Mara", "Tobin", "2024.03.09").id();
    let bare = "[White \"velden,mara\"][Black \"Tobin\"][UTCDate \"2024-03-09\"] e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7";
    assert_eq!(entry(bare).id(), id);
    assert_ne!(entry(bare.trim_end_matches("Qxf7")).id(), id);
    assert_ne!(scholar("Tobin", "Velden, Mara", "2024.03.09").id(), id);
    assert_ne!(scholar("Velden, Mara", "Tobin", "2024.03.10").id(), id);
}

#[test]
fn a_summary_places_each_mistake() {
    let summary = Summary::of(&scholar("Mara", "Tobin", "2024.03.09"));
    let (white, black) = (summary.side(Color::White), summary.side(Color::Black));
    assert_eq!(
        (summary.result(), summary.speed),
        ("1–0", Some(Speed::Blitz))
    );
    assert_eq!((white.was_winning, black.was_winning), (true, false));
    assert_eq!(
        (black.phase_moves, black.clock_moves),
        ([3, 0, 0], [1, 0, 1, 1])
    );
    let [mistake] = &black.mistakes[..] else {
        panic!("{:?}", black.mistakes)
    };
    assert_eq!(
        (mistake.ply.get(), mistake.text.as_str(), mistake.is_blunder),
        (6, "3…Nf6", true)
    );
    assert_eq!(
        (mistake.clock, mistake.reason.unwrap().key()),
        (Some(ClockBand::TimeTrouble), "allows-mate")
    );
}

#[test]
fn dates_are_shown_as_far_as_they_are_known() {
    for (tag, shown, day) in [
        ("2024.03.09", Some("9 Mar 2024"), "2024-03-09"),
        ("09/03/2024", Some("9 Mar 2024"), "2024-03-09"),
        ("2023.02.30", Some("Feb 2023"), "2023-02-01"),
        ("1858.??.??", Some("1858"), "1858-01-01"),
        ("last week", None, "1970-01-01"),
    ] {
        let summary = Summary::of(&scholar("A", "B", tag));
        assert_eq!(
            (
                summary.date(|_| 0).as_deref(),
                Day::at(summary.time).iso().as_str()
            ),
            (shown, day)
        );
    }
}

#[test]
fn the_list_is_searched_filtered_and_sorted() {
    let games = [
        ("Mara", "Tobin", "2024.03.01"),
        ("Tobin", "Åsa", "2024.03.09"),
        ("Åsa", "Mara", "2024.03.05"),
    ];
    let games = games.map(|(white, black, date)| Summary::of(&scholar(white, black, date)));
    let whites = |text: &str, query: &str, result, order| {
        let (text, filter) = (text.to_owned(), Filter::of(&Route::parse(query)));
        assert_eq!(filter.put_in(Route::default()).suffix(), query);
        let found = GameSearch {
            text,
            filter,
            result,
            order,
        }
        .run(
            games.iter(),
            &tobin(),
            Day::at(games[1].time),
            &crate::training::words::Locale {
                decompose: &str::to_owned,
                zone_at: &|_| 0,
            },
        );
        found
            .iter()
            .map(|game| game.sides[0].player.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(whites("", "", None, Order::Newest), "Tobin Åsa Mara");
    assert_eq!(whites("åSA mara", "", None, Order::Newest), "Åsa");
    assert_eq!(whites("", "?days=5", None, Order::Oldest), "Åsa Tobin");
    assert_eq!(
        whites("", "?speed=blitz&side=black", None, Order::Newest),
        "Mara"
    );
    assert_eq!(whites("", "?speed=rapid", None, Order::Newest), "");
    assert_eq!(
        whites("", "", Some(GameResult::Won), Order::Newest),
        "Tobin"
    );
    assert_eq!(whites("", "", None, Order::LeastAccurate), "Mara Åsa Tobin");
    assert_eq!(whites("", "", None, Order::MostBlunders), "Mara Åsa Tobin");
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn a_backup_that_is_cut_or_changed_is_refused(at in 0..FROZEN.trim_end().len(), byte: u8) {
        let mut file = FROZEN.as_bytes().to_vec();
        let read = |file: &[u8]| Backup::read(&String::from_utf8_lossy(file)).map(drop);
        prop_assert!(read(&file[..at]).is_err());
        prop_assume!(file[at] != byte && !byte.is_ascii_whitespace());
        file[at] = byte;
        prop_assert!(read(&file).is_err());
    }

    #[test]
    fn no_time_in_a_record_causes_a_panic(added: i64, at: i64, zone: i32) {
        for mut entry in frozen_entries().into_iter().filter(|entry| entry.exercises.contains_key(&nth_ply(6))) {
            entry.added = added;
            entry.exercises.get_mut(&nth_ply(6)).unwrap().add_attempts([Attempt { at, zone, result: Grade::Solved }]);
            prop_assert!(Summary::of(&entry).is_reviewed);
            prop_assert!(!Day::at(added).to_string().is_empty());
        }
    }
}
