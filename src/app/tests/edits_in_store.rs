//! An edit outlasts every other copy of its game that reaches the library.

use std::rc::Rc;

use futures::FutureExt;

use super::{
    SCHOLAR,
    fake::{Device, Tab, attempts},
    played,
};
use crate::{
    app::{
        platform::{database::Table, task::detach},
        store::games::Draft,
    },
    chess::{
        game::{Game, edit::Edit},
        pgn::write::as_given,
    },
    training::library::{entry::Entry, id::GameId, tests::entry},
};

const NOTED: &str =
    "1. e4 {Mine.} e5 (1... c5 2. Nf3) 2. Qh5?! {[%cal Gh5f7]} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

/// A game that a page has open.
#[derive(Clone)]
struct Open(Option<GameId>, Entry);

impl Open {
    fn only_game(device: &Device) -> Self {
        let (id, entry) = device.only_game();
        Self(Some(id), entry)
    }

    fn change_to(&self, tab: &Tab, game: Game) -> Self {
        let now = tab.app.host.now();
        let mut entry = Entry::new(game, now).unwrap();
        entry.edits = self.1.edits.clone();
        entry.edits.record(&self.1.game, &entry.game, now);
        let (id, entry) = tab
            .wait_for(tab.app.store.save_edited(self.0, entry))
            .unwrap();
        Self(Some(id), entry)
    }

    fn edit(&self, tab: &Tab, path: &str, edit: Edit) -> Self {
        let (game, _) = self.1.game.edited(&path.parse().unwrap(), edit).unwrap();
        self.change_to(tab, game)
    }

    fn set_tag(&self, tab: &Tab, name: &str, value: &str) -> Self {
        let others = self.1.game.tags.iter().filter(|it| it.0 != name);
        let tags = others.chain([(name, value)]).collect();
        self.edit(tab, "0", Edit::Details(tags, self.1.game.result))
    }

    fn text(&self) -> String {
        as_given(&self.1.game)
    }
}

impl Tab {
    fn wait_for<T: 'static>(&self, work: impl Future<Output = T> + 'static) -> T {
        let (work, outcome) = work.remote_handle();
        self.act(|app| detach(app.host, work));
        outcome.now_or_never().unwrap()
    }
}

fn library_of(text: &str) -> (Device, Rc<Tab>) {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(text);
    (device, tab)
}

type Action = fn(&Open, &Tab) -> Open;

const EDITS: [Action; 11] = [
    |it, tab| it.edit(tab, "1", Edit::Comment("Reworded.".to_owned())),
    |it, tab| it.edit(tab, "3", Edit::Glyph(6)),
    |it, tab| it.edit(tab, "3", Edit::ClearShapes),
    |it, tab| it.edit(tab, "1.1.0", Edit::Delete),
    |it, tab| it.edit(tab, "5", Edit::Delete),
    |it, tab| it.edit(tab, "1.1.1", Edit::MakeMainLine),
    |it, tab| it.set_tag(tab, "White", "Mara"),
    |it, tab| it.set_tag(tab, "Date", "?"),
    |it, tab| it.set_tag(tab, "Round", "2"),
    |it, tab| {
        it.set_tag(tab, "White", "Mara")
            .edit(tab, "3", Edit::Delete)
    },
    |it, tab| {
        it.edit(
            tab,
            "0",
            Edit::Details(it.1.game.tags.clone(), "*".parse().unwrap()),
        )
    },
];

fn original() -> String {
    format!("[Round \"1\"]{}", played(1, NOTED))
}

#[test]
fn no_way_of_giving_the_original_again_undoes_an_edit() {
    for edit in EDITS {
        let (device, tab) = library_of(&original());
        let (stale, backup) = (Open::only_game(&device), tab.back_up());
        let edited = edit(&stale, &tab);
        assert_ne!(edited.text(), stale.text());
        let assert_stands = || {
            let now = Open::only_game(&device);
            assert_eq!((now.0, now.text()), (edited.0, edited.text()));
            assert_eq!(tab.app.library.found(), [edited.0.unwrap()]);
        };
        tab.add(&original());
        assert_stands();
        tab.restore(&backup);
        assert_stands();
        stale.change_to(&tab, stale.1.game.clone());
        assert_stands();
        let (store, game) = (&tab.app.store, stale.1.game.clone());
        let found = tab.wait_for(async move { store.find(&game).await });
        let loaded = tab.wait_for(store.load(stale.0.unwrap()));
        assert_eq!(
            [found.unwrap().unwrap().0, loaded.unwrap().0].map(Some),
            [edited.0; 2]
        );

        tab.act(|app| app.undo.delete(edited.0.unwrap()));
        let lookup = device.disk.texts(Table::Lookup);
        assert!(lookup.keys().all(|key| key.starts_with("moved/")));
        tab.add(&original());
        assert_eq!(Open::only_game(&device).text(), stale.text());
        tab.act(|app| app.undo.undo());
        assert_stands();
    }
}

#[test]
fn a_backup_carries_an_edit_to_a_device_that_has_the_original() {
    for edit in EDITS {
        let (device, tab) = library_of(&original());
        let edited = edit(&Open::only_game(&device), &tab);
        let (other, others_tab) = library_of(&original());
        others_tab.restore(&tab.back_up());
        assert_eq!(Open::only_game(&other).text(), edited.text());
        assert_eq!(others_tab.app.library.found(), [edited.0.unwrap()]);
    }
}

#[test]
fn a_stale_tab_and_a_coach_add_to_a_renamed_game() {
    let (device, tab) = library_of(&played(1, "1. e4 {Mine.} e5 1-0"));
    let stale = Open::only_game(&device);
    let renamed = stale.set_tag(&tab, "White", "Mara");
    renamed.edit(&tab, "1", Edit::Comment(String::new()));
    stale.edit(&tab, "2", Edit::Glyph(1));
    tab.add(&played(1, "1. e4 {Mine.} e5 {Coach.} 1-0"));
    let text = Open::only_game(&device).text();
    assert!(
        text.contains("Mara") && text.contains("1. e4 e5 $1 { Coach. } 1-0"),
        "{text}"
    );
}

#[test]
fn games_that_were_renamed_apart_on_two_devices_become_one() {
    let [(device, tab), (other, others_tab)] = [(); 2].map(|()| library_of(&original()));
    Open::only_game(&device).set_tag(&tab, "White", "Mara");
    Open::only_game(&other).set_tag(&others_tab, "Black", "Ann");
    tab.restore(&others_tab.back_up());
    let text = Open::only_game(&device).text();
    assert!(text.contains("Mara") && text.contains("Ann"), "{text}");
}

#[test]
fn another_round_is_not_taken_for_an_edited_game() {
    for round in ["", "[Round \"1\"]"] {
        let (device, tab) = library_of(&format!("{round}{}", played(1, SCHOLAR)));
        let open = Open::only_game(&device).set_tag(&tab, "Round", "1");
        open.set_tag(&tab, "White", "Mara");
        tab.add(&format!("[Round \"2\"]{}", played(1, SCHOLAR)));
        assert_eq!(device.saved().len(), 2);
    }
}

#[test]
fn moves_that_are_entered_are_one_game_and_claim_no_other() {
    let (device, tab) = library_of("1. e4 *");
    let (mut open, mut backups) = (Open::only_game(&device), Vec::new());
    for moves in ["1. e4 e5", "1. e4 e5 2. Nf3", "1. e4 c5"] {
        open = open.change_to(&tab, entry(moves).game);
        backups.push(tab.back_up());
    }
    backups.iter().for_each(|backup| tab.restore(backup));
    assert_eq!(Open::only_game(&device).text(), open.text());
    let lookup = device.disk.texts(Table::Lookup);
    assert_eq!(
        lookup
            .keys()
            .filter(|it| it.starts_with("unfinished/"))
            .count(),
        1
    );
    tab.add("1. e4 e5 2. Nf3 *");
    assert_eq!(device.saved().len(), 2);
}

#[test]
fn a_note_deleted_from_a_draft_stays_deleted_in_the_game_that_continues_it() {
    let draft = played(1, "1. e4 {Mine.} e5 *");
    let (device, tab) = library_of(&draft);
    Open::only_game(&device).edit(&tab, "1", Edit::Comment(String::new()));
    let (store, longer) = (
        &tab.app.store,
        entry(&played(1, "1. e4 {Mine.} e5 2. Nf3 *")),
    );
    let drafts = [Draft::Unfinished];
    tab.wait_for(async move { store.save(&[longer], &drafts).await })
        .unwrap();
    tab.add(&draft);
    assert!(
        Open::only_game(&device)
            .text()
            .contains("1. e4 e5 2. Nf3 *")
    );
}

#[test]
fn attempts_leave_the_main_line_with_their_moves_and_return_with_them() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(&played(1, SCHOLAR));
    tab.practise();
    let tab = device.open("?tool=library");
    let whole = Open::only_game(&device);
    let cut = whole.edit(&tab, "2", Edit::Delete);
    assert_eq!((attempts(&whole.1), attempts(&cut.1)), (1, 0));
    // The review covers what is left.
    assert_eq!(cut.1.analysis.positions, whole.1.analysis.positions[..2]);

    let other = Device::new();
    let tab = other.open("?tool=library");
    tab.restore(&device.open("?tool=library").back_up());
    let undone = Open::only_game(&other).change_to(&tab, whole.1.game.clone());
    assert_eq!(
        (undone.0, &undone.1.exercises),
        (whole.0, &whole.1.exercises)
    );
    assert!(undone.1.set_aside.is_empty() && undone.1.engine_run.is_none());
}
