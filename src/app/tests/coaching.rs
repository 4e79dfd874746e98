//! Players, and homework on its way to a pupil and back.

use std::rc::Rc;

use super::{
    SCHOLAR, SCHOLAR_BY_BISHOP,
    fake::{Device, Tab, attempts},
};
use crate::{
    app::homework::{builder::Making, inbox::Received},
    training::{
        homework::{marks, result::HomeworkResult, set::Homework, solver::Solver},
        library::{filter::Filter, players::Player},
        practice::{
            lesson::{ExerciseId, Lesson},
            tests::named,
        },
    },
};

/// White hangs the queen with 3.Qg4, and Black does not take it.
const BOTH_ERR: &str = "1. e4 e5 2. a3 Nf6 3. Qg4 a6 4. Qg5 1/2-1/2";

fn pupil(name: &str) -> Player {
    Player::Pupil(name.to_owned())
}

fn with_games(device: &Device) -> Rc<Tab> {
    let tab = device.open("?tool=review");
    for (white, black, moves) in [
        ("X", "anna_l", SCHOLAR),
        ("Y", "AnnaC", SCHOLAR_BY_BISHOP),
        ("ben", "anna_l", BOTH_ERR),
        ("ben", "Z", SCHOLAR),
    ] {
        tab.paste(&format!("[White \"{white}\"][Black \"{black}\"] {moves}"));
    }
    tab.go("?tool=players");
    tab
}

fn coach(device: &Device) -> Rc<Tab> {
    let tab = with_games(device);
    for (player, name) in [("Anna", "anna_l"), ("Anna", "annac"), ("Ben", "Ben")] {
        tab.act(|app| app.library.claim(pupil(player), name.to_owned()));
    }
    tab
}

fn lessons(tab: &Tab) -> Vec<(ExerciseId, String)> {
    tab.app.library.with_own_games(Filter::default(), |games| {
        Lesson::all(games, None)
            .iter()
            .map(|it| (it.id(), it.mistake.text.clone()))
            .collect()
    })
}

/// All of the chosen player's exercises, as the pupil's device gets them.
fn set_homework(tab: &Tab) -> Homework {
    lessons(tab)
        .iter()
        .for_each(|it| tab.app.homework.choose(it.0, true));
    tab.act(|app| app.homework.make());
    let Making::Made { id, left_out: 0 } = tab.app.homework.making.get() else {
        panic!("{:?}", tab.app.homework.making.get())
    };
    Homework::read(&tab.app.library.settings.read().homework[&id.to_string()].link).unwrap()
}

fn give_up(homework: Homework, tab: &Tab) -> HomeworkResult {
    let mut solver = Solver::new(homework);
    while let Some(place) = solver.next() {
        solver.show(Some(place));
        solver.act((tab.app.host.now(), 0), &|it| it.show_answer());
    }
    solver.result
}

fn all_attempts(device: &Device) -> usize {
    device.saved().iter().map(|it| attempts(&it.1)).sum()
}

#[test]
fn a_name_that_is_no_ones_is_asked_about_until_it_is_claimed_or_dismissed() {
    let tab = with_games(&Device::new());
    let unknown =
        || Vec::from_iter(tab.app.library.unknown_names().into_iter().map(|it| it.0)).join(" ");
    assert_eq!(unknown(), "anna_l ben AnnaC X Y Z");
    tab.act(|app| app.library.claim(Player::Owner, "ANNA_L".to_owned()));
    assert_eq!(unknown(), "AnnaC ben Y Z");
    tab.act(|app| app.library.dismiss_names(1));
    assert_eq!(unknown(), "ben Z");
    tab.add(&format!("[White \"Y\"][Black \"Newcomer\"] {SCHOLAR}"));
    assert_eq!(unknown(), "ben Newcomer Y Z");
}

#[test]
fn two_pupils_who_meet_each_get_their_own_sides_mistakes() {
    let tab = coach(&Device::new());
    let has = |tab: &Tab| ["3.Qg4", "3…a6"].map(|text| lessons(tab).iter().any(|it| it.1 == text));
    assert_eq!(
        (tab.app.library.player(), has(&tab)),
        (pupil("Anna"), [false, true])
    );
    tab.go("?tool=insights&player=ben");
    let tab = tab.reload();
    assert_eq!(
        (tab.address(), has(&tab)),
        ("?tool=insights".to_owned(), [true, false])
    );
    tab.act(|app| {
        app.library
            .rename_pupil("Ben".to_owned(), "Benjamin".to_owned())
    });
    assert_eq!(
        (tab.app.library.player(), has(&tab)),
        (pupil("Benjamin"), [true, false])
    );
}

#[test]
fn a_result_is_filed_once_under_its_pupil_and_is_in_the_backup() {
    let (device, other) = (Device::new(), Device::new());
    let tab = coach(&device);
    let homework = set_homework(&tab);
    let (count, result) = (homework.exercises.len(), give_up(homework, &tab));
    for _ in 0..2 {
        tab.go(&result.route().suffix());
        assert_eq!(
            tab.app.inbox.received.get(),
            Some(Received::Filed(result.clone(), "Anna".to_owned()))
        );
        assert_eq!(
            (tab.address(), all_attempts(&device)),
            ("?tool=players".to_owned(), count)
        );
    }
    let restored = other.open("?tool=library");
    restored.restore(&tab.back_up());
    let pupils = restored.app.library.settings.get().players.pupils;
    assert_eq!(
        [
            marks::results(&pupils["Anna"]),
            marks::results(&pupils["Ben"])
        ],
        [vec![result], vec![]]
    );
    assert!(count >= 3 && all_attempts(&other) == count);
}

#[test]
fn a_result_from_an_unknown_name_waits_and_never_enters_anothers_practice() {
    let device = Device::new();
    let tab = coach(&device);
    let result = HomeworkResult {
        pupil: "Benny".to_owned(),
        ..give_up(set_homework(&tab), &tab)
    };
    tab.go(&result.route().suffix());
    let tab = tab.reload();
    assert_eq!(
        tab.app.inbox.received.get(),
        Some(Received::Waiting(result.clone(), None))
    );
    tab.act(|app| app.inbox.file(result, "Ben".to_owned()));
    let filed = tab.app.library.settings.read().players.pupils["Ben"]
        .results
        .len();
    assert_eq!((filed, all_attempts(&device)), (1, 0));
}

#[test]
fn a_set_accepts_every_good_move_and_its_draft_outlives_a_reload() {
    let tab = coach(&Device::new());
    let (id, _) = lessons(&tab)
        .into_iter()
        .find(|it| it.1 == "3…Nf6")
        .unwrap();
    tab.go(&format!("?tool=homework&exercise={id}"));
    tab.act(|app| app.homework.edit(|it| it.title = "Mates".to_owned()));
    let tab = tab.reload();
    let homework = set_homework(&tab);
    let mut first = homework.exercises[0].clone();
    assert_eq!(
        (
            &*homework.title,
            &*homework.pupil,
            first.play(named(&first, "Qe7"))
        ),
        ("Mates", "Anna", None)
    );
    assert!(first.is_over() && tab.app.homework.draft.read().chosen.is_empty());
}

#[test]
fn a_backup_from_before_there_were_pupils_does_not_merge_them_again() {
    let tab = with_games(&Device::new());
    tab.act(|app| app.library.claim(Player::Owner, "ben".to_owned()));
    let before = tab.back_up();
    tab.act(|app| app.library.claim(pupil("Ben"), "ben".to_owned()));
    tab.restore(&before);
    let players = tab.app.library.settings.get().players;
    assert_eq!(
        [Player::Owner, pupil("Ben")].map(|it| players.names(&it).has("ben")),
        [false, true]
    );
}

#[test]
fn a_backup_from_before_a_rename_adds_no_second_pupil() {
    let tab = coach(&Device::new());
    let before = tab.back_up();
    tab.act(|app| {
        app.library
            .rename_pupil("Anna".to_owned(), "Zoe".to_owned())
    });
    tab.restore(&before);
    let players = tab.app.library.settings.get().players;
    assert_eq!(players.all(), [Player::Owner, pupil("Ben"), pupil("Zoe")]);
    assert_eq!(players.pupil_known_as("Anna").as_deref(), Some("Zoe"));
}

#[test]
fn the_same_exercises_set_again_are_a_new_set() {
    let tab = coach(&Device::new());
    assert_ne!(set_homework(&tab).id, set_homework(&tab).id);
}

#[test]
fn a_draft_says_whom_it_was_begun_for_when_another_pupil_is_chosen() {
    let tab = coach(&Device::new());
    tab.app
        .homework
        .edit(|it| it.notes = "Anna, you rush".to_owned());
    assert_eq!(tab.app.homework.other_pupil(), None);
    tab.go("?tool=homework&player=Ben");
    tab.app.homework.edit(|it| it.title = "Week 2".to_owned());
    assert_eq!(tab.app.homework.other_pupil().as_deref(), Some("Anna"));
    tab.app.homework.edit(|it| *it = Default::default());
    assert_eq!(tab.app.homework.other_pupil(), None);
}
