//! Backups, and records that cannot be read.

use super::{SCHOLAR, fake::Device, played};
use crate::{
    app::{
        library::backup::{BackupState, RestoreError},
        platform::database::{StoreError, Table},
        review::session::Status,
    },
    base::preferences::Preferences,
    review::engine::effort::Effort,
    training::library::{backup::BackupError, players::Player},
};

const FROZEN: &str = include_str!("../../../tests/fixtures/library/backup-v1.json");
const WITH_UNREADABLE: &str =
    include_str!("../../../tests/fixtures/library/backup-with-one-unreadable-record.json");

#[test]
fn restoring_merges_and_a_second_time_changes_nothing() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    let known = "[White \"Rival40\"][Black \"Tobin\"][Date \"2024.02.10\"] {Mine.} ";
    tab.add(&(known.to_owned() + SCHOLAR + &played(9, SCHOLAR)));
    for new in [5, 0] {
        let before = device.disk.texts(Table::Games);
        tab.restore(FROZEN);
        let state = tab.app.backup.state.get();
        assert!(matches!(state, BackupState::Restored(it) if (it.games, it.new) == (6, new)));
        assert_eq!(device.disk.texts(Table::Games) == before, new == 0);
    }
    let mut saved = device.saved().into_iter().map(|(_, entry)| entry);
    let merged = saved
        .find(|it| it.game.intro.comments == ["Mine."])
        .unwrap();
    assert!(merged.engine_run.is_some() && tab.app.library.found().len() == 7);

    let (backup, fresh) = (tab.back_up(), Device::new().open("?tool=library"));
    fresh.restore(&backup);
    assert_eq!(fresh.back_up(), backup);
}

#[test]
fn a_restore_that_is_refused_fails_or_is_cut_off_changes_nothing() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&played(9, SCHOLAR));
    let before = tab.back_up();
    tab.restore(&FROZEN.replace("Rival2", "Rival3"));
    let refused = BackupState::RestoreFailed(RestoreError::File(BackupError::Damaged));
    assert_eq!(tab.app.backup.state.get(), refused);

    let mut requests = 0..;
    device
        .disk
        .fail_with(move |_| (requests.next() == Some(12)).then_some(StoreError::Full));
    tab.restore(FROZEN);
    let failed = BackupState::RestoreFailed(RestoreError::Store(StoreError::Full));
    assert_eq!(tab.app.backup.state.get(), failed);

    tab.app
        .backup
        .restore(std::rc::Rc::new(super::fake::file("", FROZEN)));
    device.run_until(|| tab.app.backup.state.get() == BackupState::Restoring(50));
    assert_eq!(tab.reload().back_up(), before);
}

#[test]
fn one_unreadable_record_in_a_backup_is_named_and_kept_and_spoils_no_other() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.restore(WITH_UNREADABLE);
    tab.restore(WITH_UNREADABLE);
    let BackupState::Restored(restored) = tab.app.backup.state.get() else {
        panic!("it was refused");
    };
    let listed: Vec<_> = tab.app.library.unreadable.get().into_values().collect();
    assert_eq!((restored.games, &restored.unreadable), (5, &listed));
    assert_eq!((tab.app.library.found().len(), listed.len()), (5, 1));
    assert!(listed[0].title.as_ref().unwrap().contains("Tobin"));

    let id = *tab.app.library.unreadable.read().keys().next().unwrap();
    let record = tab.download(|app| app.backup.download_record(id)).unwrap();
    assert!(
        WITH_UNREADABLE
            .lines()
            .any(|line| line.trim_end_matches(',') == record)
    );
    assert!(tab.back_up().contains(&record));
    let exported = tab.download(|app| app.backup.export_pgn()).unwrap();
    assert_eq!(exported.matches("[White ").count(), 6);
    let state = tab.app.backup.state.get();
    assert!(matches!(state, BackupState::Downloaded { unreadable, .. } if unreadable == listed));
}

#[test]
fn a_damaged_record_is_kept_byte_for_byte_through_everything() {
    for damaged in [
        "",
        " {\"pgn\": \"1. e4\"}\n",
        "{\"pgn\":\"1. e",
        "\"é\"",
        "[1, 2]",
        "{\"version\":99}",
    ] {
        let device = Device::new();
        let tab = device.open("?tool=library");
        tab.add(&(played(1, SCHOLAR) + &played(2, SCHOLAR)));
        let id = tab.app.library.found()[0];
        device.disk.plant(Table::Games, &id.to_string(), damaged);
        let copies = |device: &Device| {
            let records = device.disk.texts(Table::Games);
            records.values().filter(|it| *it == damaged).count()
        };

        tab.act(|app| app.queue.start(Effort::Quick));
        assert_eq!(
            (tab.app.queue.error.get(), tab.app.queue.waiting()),
            (None, 0)
        );
        assert_eq!(
            tab.app.library.unreadable.read()[&id].is_newer,
            damaged.contains("99")
        );
        tab.go_to_saved(id);
        assert_eq!(tab.app.review.status(), Status::Failed);
        // The same game again gets a place of its own.
        tab.paste(&played(2, SCHOLAR));
        let backup = tab.back_up();
        tab.restore(&backup);
        assert_eq!((device.saved().len(), copies(&device)), (2, 1), "{damaged}");
        tab.act(|app| app.undo.delete(id));
        assert_eq!(
            (copies(&device), tab.app.library.unreadable.read().len()),
            (0, 0)
        );
        tab.act(|app| app.undo.undo());
        assert_eq!(copies(&device), 1);

        let other = Device::new();
        let tab = other.open("?tool=library");
        tab.restore(&backup);
        assert_eq!(
            (
                copies(&other),
                tab.reload().app.library.unreadable.read().len()
            ),
            (1, 1)
        );
    }
}

#[test]
fn settings_that_do_not_parse_are_kept_and_so_are_the_fields_that_do() {
    for (stored, names) in [
        ("{\"names\":[\"Mara\"],\"imp", 1),
        (r#"{"names":["Mara"],"imports":7}"#, 2),
    ] {
        let device = Device::new();
        device.disk.plant(Table::Settings, "settings", stored);
        let tab = device.open("?tool=library");
        tab.act(|app| app.library.claim(Player::Owner, "Tobin".to_owned()));
        let fresh = Device::new().open("?tool=library");
        fresh.restore(&tab.back_up());
        let settings = fresh.app.library.settings.get();
        assert_eq!(
            (
                settings.players.owner.all().len(),
                Vec::from_iter(settings.unreadable)
            ),
            (names, vec![stored.to_owned()])
        );
    }
}

#[test]
fn fields_of_a_later_release_outlast_every_write() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(SCHOLAR);
    let (key, json) = device.disk.texts(Table::Games).pop_first().unwrap();
    let field = r#""folder":{"id": 12345678901234567890123}"#;
    device.disk.plant(
        Table::Games,
        &key,
        &json.replacen('{', &format!("{{{field},"), 1),
    );
    device
        .disk
        .plant(Table::Settings, "settings", &format!("{{{field}}}"));

    tab.act(|app| app.library.claim(Player::Owner, "Tobin".to_owned()));
    tab.go("?tool=review");
    tab.paste(&format!("{{A note.}} {SCHOLAR}"));
    tab.practise();
    let fresh = Device::new().open("?tool=library");
    fresh.restore(&tab.back_up());
    assert_eq!(fresh.back_up().matches(field).count(), 2);
}

#[test]
fn a_backup_carries_the_settings_and_a_devices_own_choice_stands() {
    let (device, other) = (Device::new(), Device::new());
    device
        .preferences
        .replace(Preferences::read("lang=es&effort=quick&board=green"));
    other.preferences.replace(Preferences::read("board=grey"));
    let backup = device.open("?tool=library").back_up();
    assert!(backup.contains(r#""preferences_v1":"lang=es&effort=quick&board=green""#));
    other.open("?tool=library").restore(&backup);
    assert_eq!(
        other.preferences.borrow().write(),
        "board=grey&lang=es&effort=quick"
    );
}
