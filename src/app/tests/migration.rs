//! The frozen database and backup of every version.

use serde_json::Value;

use super::fake::{Device, Tab, attempts};
use crate::{
    app::{
        library::state::Load,
        platform::database::{Access, StoreError, SummaryRow, Table},
    },
    training::{
        homework::marks,
        library::{
            filter::Filter,
            id::{GameId, header_key},
            record,
            tests::entry,
        },
        practice::agenda,
    },
};

const DATABASES: [&str; 4] = [
    include_str!("../../../tests/fixtures/library/database-v1.json"),
    include_str!("../../../tests/fixtures/library/database-v2.json"),
    include_str!("../../../tests/fixtures/library/database-v3.json"),
    include_str!("../../../tests/fixtures/library/database-v4.json"),
];
const BACKUPS: [&str; 4] = [
    include_str!("../../../tests/fixtures/library/backup-v1.json"),
    include_str!("../../../tests/fixtures/library/backup-v2.json"),
    include_str!("../../../tests/fixtures/library/backup-v3.json"),
    include_str!("../../../tests/fixtures/library/backup-v4.json"),
];

/// What the third version's edited game was given as.
const BEFORE_EDITS: &str = r#"[White "Rival30"] [Black "Tobin"] [Round "3"]
    1. e4 {Mine.} e5 (1... c5) (1... e6) 2. Qh5?! {[%cal Gh5f7]} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"#;

fn device_with(frozen: &str) -> Device {
    let (device, frozen) = (
        Device::new(),
        serde_json::from_str::<Value>(frozen).unwrap(),
    );
    device
        .disk
        .version
        .set(frozen["version"].as_u64().unwrap() as u32);
    for table in Table::added_after(0) {
        let rows = frozen["stores"][table.key()]["rows"].as_object();
        for (key, value) in rows.into_iter().flatten() {
            let row = SummaryRow {
                order: value["order"].as_f64().unwrap_or_default(),
                release: value["release"].as_str().unwrap_or_default().to_owned(),
                summary: value
                    .as_str()
                    .or(value["summary"].as_str())
                    .unwrap()
                    .to_owned(),
            };
            device.disk.plant_row(table, key, row);
        }
    }
    device
}

fn outdated(device: &Device) -> usize {
    let records = device.disk.texts(Table::Games);
    records
        .values()
        .filter(|json| record::is_outdated(json))
        .count()
}

/// Every field of each record of the first version is still there, with the same value.
fn assert_whole(device: &Device, tab: &Tab) {
    let (first, now) = (
        device_with(DATABASES[0]).disk.texts(Table::Games),
        device.disk.texts(Table::Games),
    );
    for (key, json) in &first {
        let [was, is] = [json, &now[key]].map(|json| serde_json::from_str::<Value>(json).unwrap());
        for (field, value) in was.as_object().unwrap() {
            assert_eq!(&is[field], value, "{field} of {key}");
        }
        assert!(
            tab.app
                .library
                .games
                .read()
                .contains_key(&GameId::read(key).unwrap())
        );
    }
    assert_eq!(first.len(), 6);
    // Its one attempt, solved on 25 December 2026, is due three days later.
    let games = tab.app.library.games.read();
    let mistakes = first
        .keys()
        .flat_map(|key| &games[&GameId::read(key).unwrap()].sides)
        .flat_map(|it| &it.mistakes);
    assert_eq!(
        Vec::from_iter(mistakes.filter_map(|it| Some(it.practice.due()?.iso()))),
        ["2026-12-28"]
    );
    assert!(tab.app.library.is_complete() && tab.app.library.names().has("Tobin"));
}

/// Each as it is written, in order.
fn all_attempts(backup: &str) -> Vec<&str> {
    let starts = backup.split(r#"{"at":"#).skip(1);
    let attempts = starts
        .filter_map(|it| it.split('}').next())
        .filter(|it| it.contains("zone"));
    let attempts = Vec::from_iter(attempts);
    assert!(!attempts.is_empty());
    attempts
}

#[test]
fn the_fourth_version_keeps_its_pupils_homework_and_won_positions() {
    let device = device_with(DATABASES[3]);
    let tab = device.open("?tool=players&player=Ben");
    let settings = tab.app.library.settings.get();
    let [result] = &marks::results(&settings.players.pupils["Anna"])[..] else {
        panic!("one result")
    };
    assert_eq!(
        marks::answered(&settings, result).unwrap().title,
        "Free pieces"
    );
    let due = tab.app.library.with_own_games(Filter::default(), |games| {
        let won = agenda::won_positions(games, tab.app.host.today());
        Vec::from_iter(won.iter().filter_map(|it| Some(it.1.practice.due()?.iso())))
    });
    assert_eq!(due, ["2024-06-11"]);
}

#[test]
fn every_version_of_the_database_and_of_the_backup_opens_whole() {
    assert_eq!(DATABASES.len(), Table::VERSION as usize);
    for (database, backup) in DATABASES.into_iter().zip(BACKUPS) {
        let (migrated, restored) = (device_with(database), Device::new());
        let tabs = [&migrated, &restored].map(|device| device.open("?tool=library"));
        tabs[1].restore(backup);
        for (device, tab) in [&migrated, &restored].into_iter().zip(&tabs) {
            assert_whole(device, tab);
            assert_eq!(outdated(device), 0);
            assert_eq!(all_attempts(&tab.back_up()), all_attempts(backup));
        }
        assert_eq!(tabs[0].back_up(), tabs[1].back_up());
        let keys = |device: &Device| Vec::from_iter(device.disk.texts(Table::Games).into_keys());
        assert_eq!(
            [&migrated, &restored].map(keys),
            [(); 2].map(|()| keys(&device_with(database)))
        );
        let lookup = migrated.disk.texts(Table::Lookup);
        assert!(lookup.keys().any(|key| key.starts_with("unfinished/")));
        for old in lookup.keys().filter_map(|key| key.strip_prefix("moved/")) {
            tabs[0].go_to_saved(GameId::read(old).unwrap());
            assert!(tabs[0].review().is_saved());
        }
    }
}

#[test]
fn the_migration_tells_a_files_scores_from_the_engines() {
    let device = device_with(DATABASES[0]);
    let kept = device
        .saved()
        .into_iter()
        .filter(|(_, it)| it.engine_run.as_ref().is_some_and(|run| run.kept_scores));
    let whites: Vec<_> = kept
        .map(|(_, it)| it.game.tags.get("White").unwrap().to_owned())
        .collect();
    assert_eq!(whites, ["Rival0"]);

    let exported = r#"{"pgn":"1. e4 {[%eval 0.20] [%best e7e5]} *","added":0,"exercises":[],
        "review":{"engine":"Stockfish","effort":"deep"},"scores":[null,{"best":"20 e7e5"}]}"#;
    assert!(
        !record::read(exported)
            .unwrap()
            .engine_run
            .unwrap()
            .kept_scores
    );
}

#[test]
fn a_migration_that_is_cut_off_anywhere_goes_on_at_the_next_visit() {
    // More games than one transaction takes, so that some cuts leave both versions side by side.
    let crowded = || {
        let device = device_with(DATABASES[0]);
        for nth in 0..25 {
            let json = format!(
                r#"{{"pgn":"[White \"{nth}\"] 1. e4 *","added":0,"review":null,"scores":[],"exercises":[]}}"#
            );
            device.disk.plant(
                Table::Games,
                &record::read(&json).unwrap().id().to_string(),
                &json,
            );
        }
        device
    };
    let uncut = crowded().open("?tool=library").back_up();
    let mut left = Vec::new();
    for ticks in (0..).step_by(15) {
        let device = crowded();
        let tab = device.start("?tool=library", None);
        (0..ticks).for_each(|_| _ = device.tick());
        drop(tab);
        left.push(outdated(&device));
        let tab = device.open("?tool=library");
        assert_whole(&device, &tab);
        assert_eq!(tab.back_up(), uncut);
        if left.last() == Some(&0) {
            break;
        }
    }
    left.dedup();
    assert_eq!(left, [31, 11, 0]);
}

#[test]
fn on_a_full_disk_the_first_version_is_still_listed_and_opened() {
    let device = device_with(DATABASES[0]);
    device
        .disk
        .fail_with(|access| (access == Access::Write).then_some(StoreError::Full));
    let tab = device.open("?tool=library");
    assert_whole(&device, &tab);
    assert_eq!(outdated(&device), 6);
    tab.go_to_saved(device.saved()[0].0);
    assert!(tab.review().is_saved());
}

#[test]
fn a_tab_that_a_later_release_has_overtaken_writes_nothing() {
    let device = device_with(DATABASES[3]);
    let tab = device.open("?tool=library");
    let before = device.disk.texts(Table::Games);
    device.disk.version.update(|version| version + 1);
    tab.add("1. e4 e5 1-0");
    tab.act(|app| app.undo.delete(device.saved()[0].0));
    assert_eq!(
        (tab.app.undo.error.get(), device.disk.texts(Table::Games)),
        (Some(StoreError::Newer), before)
    );
    assert_eq!(
        tab.reload().app.library.load.get(),
        Load::Failed(StoreError::Newer)
    );
}

#[test]
fn a_game_that_stopped_at_a_null_move_is_read_to_its_end_and_moved() {
    const TEXT: &str = "1. e4 e5 2. -- Nc6 1-0";
    let json = format!(
        r#"{{"version":2,"pgn":"{TEXT}","added":1,"edited":1,"kept_scores":false,
        "review":{{"engine":"Stockfish","effort":"deep"}},
        "scores":[{{"best":"20"}},{{"best":"20"}},{{"best":"20"}}],
        "exercises":[{{"ply":2,"best":"0 c7c5","others":[],"played":"300 e7e5",
        "attempts":[{{"at":1,"zone":0,"result":"solved"}}]}}]}}"#
    );
    let (old, whole) = (entry("1. e4 e5").id(), entry(TEXT));
    for is_given_first in [false, true] {
        let device = Device::new();
        let draft = format!("cut-short/{}/{old}", header_key(&whole.game));
        device.disk.version.set(2);
        device.disk.plant(Table::Games, &old.to_string(), &json);
        device.disk.plant(Table::Lookup, &draft, "e2e4 e7e5 ");
        device.disk.plant(Table::Settings, "settings", "{}");
        device.disk.plant(Table::Summaries, &old.to_string(), "");
        if is_given_first {
            let given = record::write(&whole);
            device
                .disk
                .plant(Table::Games, &whole.id().to_string(), &given);
        }
        let tab = device.open("?tool=library");
        let (id, mended) = device.only_game();
        assert_eq!((id, tab.app.library.found()), (whole.id(), vec![id]));
        assert_eq!((&mended.engine_run, attempts(&mended)), (&None, 1));
        assert!(!device.disk.texts(Table::Lookup).contains_key(&draft));
        tab.add("1. e4 e5 1-0");
        assert_eq!(device.only_game().1.game.source(), TEXT);
        tab.go_to_saved(old);
        assert!(tab.review().is_saved());
    }
}

#[test]
fn the_frozen_edits_still_name_what_they_removed() {
    let device = device_with(DATABASES[2]);
    let tab = device.open("?tool=library");
    let before = device.disk.texts(Table::Games);
    device.clock.now.update(|now| now + 1000);
    tab.add(BEFORE_EDITS);
    assert_eq!(tab.app.importer.count.get().saved(), 1);
    assert_eq!(device.disk.texts(Table::Games), before);
    let set_aside = device.saved().into_iter().map(|it| it.1.set_aside.len());
    assert_eq!(set_aside.sum::<usize>(), 1);
}
