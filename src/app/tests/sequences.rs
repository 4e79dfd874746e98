//! Random sequences of what a user does, on storage that fails at random.

use std::{cell::Cell, collections::BTreeSet, rc::Rc};

use proptest::prelude::*;

use super::{
    fake::{Device, Tab},
    played,
};
use crate::{
    app::opener::TextOrigin,
    app::{
        library::backup::BackupState,
        platform::database::{StoreError, Table},
        review::session::Status,
    },
    chess::numbering::PlyNumber,
    review::engine::effort::Effort,
    training::{
        exercise::Attempt,
        library::{entry::Entry, tests::entry},
        practice::state::ExerciseState,
    },
};

/// Two games. The first is given in two lengths, and each text has notes that the others lack.
const TEXTS: [(usize, &str); 6] = [
    (1, "1. e4 e5 {Open.} 2. Ba6 Nxa6 *"),
    (1, "1. e4 (1. d4 d5) e5 2. Ba6 Nxa6 *"),
    (1, "1. e4 e5 2. Ba6 {Why?} Nxa6 3. Nf3 (3. d4) *"),
    (2, "1. f3 {Weak.} e5 2. g4 Qh4# 0-1"),
    (2, "1. f3 e5 (1... d5) 2. g4 Qh4# 0-1"),
    (
        2,
        "1. f3 {[%eval -0.7]} e5 {[%eval -0.7] Central.} 2. g4 {[%eval #-1]} Qh4# 0-1",
    ),
];

#[derive(Clone, Debug)]
enum Action {
    Open(usize),
    Add(usize),
    OpenSaved(usize),
    OpenOwnLink,
    Search(Effort),
    SearchAll,
    Save,
    Practise,
    Delete(usize),
    Undo,
    Reload,
    /// Opens a text, and reloads so many requests later.
    ReloadWhileOpening(usize, usize),
    BackUp,
    Restore(usize),
}

fn action() -> impl Strategy<Value = Action> {
    let (text, nth) = (0..TEXTS.len(), 0..8_usize);
    prop_oneof![
        4 => text.clone().prop_map(Action::Open),
        1 => text.clone().prop_map(Action::Add),
        1 => nth.clone().prop_map(Action::OpenSaved),
        1 => Just(Action::OpenOwnLink),
        2 => prop::sample::select(&Effort::ALL[..3]).prop_map(Action::Search),
        1 => Just(Action::SearchAll),
        2 => Just(Action::Save),
        3 => Just(Action::Practise),
        2 => nth.clone().prop_map(Action::Delete),
        2 => Just(Action::Undo),
        1 => Just(Action::Reload),
        1 => (text, 0..30_usize).prop_map(|(text, ticks)| Action::ReloadWhileOpening(text, ticks)),
        2 => Just(Action::BackUp),
        2 => nth.prop_map(Action::Restore),
    ]
}

/// Something that must not be lost, with the White player of its game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Move(PlyNumber),
    Note(PlyNumber, String),
    Attempt(PlyNumber, Attempt),
    /// Every move was searched with this effort, or a greater one.
    Searched(Effort),
}

type Facts = BTreeSet<(String, Fact)>;

fn facts(entry: &Entry) -> Facts {
    let (game, mut facts) = (&entry.game, Vec::new());
    for ply in game.ply_numbers() {
        let notes = [
            game.ply(ply).unwrap().notes().comments.clone(),
            game.variations(ply),
        ];
        facts.push(Fact::Move(ply));
        facts.extend(
            notes
                .into_iter()
                .flatten()
                .map(|note| Fact::Note(ply, note)),
        );
    }
    for (&ply, exercise) in &entry.exercises {
        facts.extend(exercise.attempts.iter().map(|&it| Fact::Attempt(ply, it)));
    }
    // A longer game takes its draft's deeper scores but not its effort, which `merge` tests.
    let run = entry
        .engine_run
        .as_ref()
        .filter(|run| !run.kept_scores && game.result.is_known());
    let efforts = Effort::ALL
        .into_iter()
        .filter(|&it| Some(it) <= run.and_then(|run| run.effort()));
    facts.extend(efforts.map(Fact::Searched));
    let white = game.tags.get("White").unwrap();
    facts
        .into_iter()
        .map(|fact| (white.to_owned(), fact))
        .collect()
}

fn stored(device: &Device) -> Facts {
    device
        .saved()
        .iter()
        .flat_map(|(_, entry)| facts(entry))
        .collect()
}

struct User {
    device: Device,
    deleted: Vec<Facts>,
    backups: Vec<(String, Facts)>,
}

impl User {
    /// Gives the tab, and what the library must hold afterwards.
    fn act(&mut self, tab: Rc<Tab>, action: Action) -> (Rc<Tab>, Facts) {
        let (device, app) = (self.device.clone(), tab.app);
        let (saved, mut owed) = (device.saved(), stored(&device));
        let text = |nth: usize| played(TEXTS[nth].0, TEXTS[nth].1);
        let open = app
            .review
            .current()
            .filter(|_| app.review.status() == Status::Done);
        let mut is_saving = false;
        match (action, open) {
            (Action::Open(nth), _) => {
                tab.paste(&text(nth));
                is_saving = true;
            }
            (Action::Add(nth), _) => {
                tab.add(&text(nth));
                if app.importer.count.get().saved() == 1 {
                    owed.extend(facts(&entry(&text(nth))));
                }
            }
            (Action::OpenSaved(nth), _) if !saved.is_empty() => {
                tab.go_to_saved(saved[nth % saved.len()].0)
            }
            (Action::OpenOwnLink, Some(_)) => tab.go(&tab.link()),
            (Action::Search(effort), Some(open)) => {
                tab.act(|_| app.review.choose_effort(&open, effort));
                is_saving = true;
            }
            (Action::SearchAll, Some(open)) => {
                tab.act(|_| app.review.search_all(&open));
                is_saving = true;
            }
            (Action::Save, Some(open)) => {
                tab.act(|_| app.review.save(&open));
                is_saving = true;
            }
            (Action::Practise, Some(open)) => {
                tab.act(|_| app.review.retry_mistakes(&open));
                if let Some(Ok(session)) = app
                    .practice
                    .session
                    .get()
                    .filter(|_| tab.address().contains("practice"))
                {
                    let (now, mut answered) = (app.host.now(), None);
                    tab.act(|_| answered = session.act(ExerciseState::show_answer));
                    let is_kept = |(_, fact): &(_, Fact)| matches!(fact, Fact::Attempt(_, it) if it.at == now);
                    assert!(
                        answered.is_none()
                            || session.error.get().is_some()
                            || stored(&device).iter().any(is_kept)
                    );
                }
                tab.go("?tool=review");
            }
            (Action::Delete(nth), _) if !saved.is_empty() => {
                let (id, entry) = &saved[nth % saved.len()];
                tab.act(|_| app.undo.delete(*id));
                if app.undo.error.get().is_none() {
                    let others = saved.iter().filter(|(other, _)| other != id);
                    owed = others.flat_map(|(_, other)| facts(other)).collect();
                    self.deleted.push(facts(entry));
                }
            }
            (Action::Undo, _) if !self.deleted.is_empty() => {
                tab.act(|_| app.undo.undo());
                if app.undo.error.get().is_none() {
                    owed.extend(self.deleted.pop().unwrap());
                }
            }
            (Action::Reload, _) => return (self.reload(tab), owed),
            (Action::ReloadWhileOpening(nth, ticks), _) => {
                app.opener.take_text(text(nth), TextOrigin::Asked);
                (0..ticks).for_each(|_| _ = device.tick());
                return (self.reload(tab), owed);
            }
            (Action::BackUp, _) => {
                let file = tab.download(|_| app.backup.back_up());
                self.backups.extend(file.map(|file| (file, owed.clone())));
            }
            (Action::Restore(nth), _) if !self.backups.is_empty() => {
                let (file, held) = &self.backups[nth % self.backups.len()];
                tab.restore(file);
                match app.backup.state.get() {
                    BackupState::Restored(_) => owed.extend(held.clone()),
                    _ => assert_eq!(device.saved(), saved, "a failed restore changes nothing"),
                }
            }
            _ => {}
        }
        // What the page calls saved is saved.
        let claimed = app.review.current().filter(|it| is_saving && it.is_saved());
        owed.extend(claimed.iter().flat_map(|it| facts(&it.entry(0).unwrap())));
        (tab, owed)
    }

    fn reload(&mut self, tab: Rc<Tab>) -> Rc<Tab> {
        self.deleted.clear();
        tab.reload()
    }
}

/// Each backup of the run, restored twice in this order on a new device.
fn merged<'a>(backups: impl Iterator<Item = &'a (String, Facts)>) -> (String, Facts) {
    let device = Device::new();
    let tab = device.open("?tool=library");
    for (file, _) in backups {
        tab.restore(file);
        let once = device.disk.texts(Table::Games);
        tab.restore(file);
        assert_eq!(device.disk.texts(Table::Games), once);
    }
    (tab.back_up(), stored(&device))
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn nothing_is_lost(
        actions in prop::collection::vec(action(), 10..40),
        faults in prop::collection::vec(prop::option::weighted(0.03, prop::sample::select(
            &[StoreError::Full, StoreError::Disconnected, StoreError::Failed][..]
        )), 301),
    ) {
        let device = Device::new();
        let requests = Cell::new(0);
        device.disk.fail_with(move |_| faults[requests.replace(requests.get() + 1) % faults.len()]);
        let mut tab = device.open("?tool=review&effort=quick");
        let mut user = User { device: device.clone(), deleted: Vec::new(), backups: Vec::new() };
        for action in actions {
            let owed;
            (tab, owed) = user.act(tab, action.clone());
            let lost: Vec<_> = owed.difference(&stored(&device)).cloned().collect();
            prop_assert_eq!(lost, [], "after {:?}", action);
            prop_assert_eq!(device.saved().len(), device.disk.texts(Table::Games).len());
        }

        device.disk.mend();
        tab.go("?tool=library");
        prop_assert_eq!(tab.app.library.found().len(), device.saved().len());
        let last = (tab.back_up(), stored(&device));
        if let Some(first) = user.backups.first() {
            let both = merged([first, &last].into_iter());
            prop_assert!(both.1.is_superset(&first.1) && both.1.is_superset(&last.1));
            prop_assert_eq!(both, merged([&last, first].into_iter()));
        }
    }
}
