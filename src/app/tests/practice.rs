//! Practice sessions, and where their attempts go.

use super::{
    SCHOLAR, SCHOLAR_BY_BISHOP,
    fake::{Device, Tab, attempts},
    played,
};
use crate::{
    app::{
        platform::{database::StoreError, engine_error::EngineError},
        practice::{error::PracticeError, session::SessionStep},
        store::games::LoadError,
    },
    chess::{game::uci_line, numbering::nth_ply},
    training::{
        exercise::Grade,
        library::{
            filter::{Filter, OwnGame},
            players::Player,
        },
        practice::agenda::Agenda,
    },
};

fn play(tab: &Tab, uci: &str) {
    let position = tab.session().state.get().unwrap().position().clone();
    let tried = uci_line::read(&position, uci).next().unwrap().unwrap();
    tab.act(|_| tab.session().play(tried));
}

#[test]
fn a_drill_waits_for_a_name_then_records_each_attempt_and_when_it_is_due() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(&played(1, SCHOLAR));
    tab.paste(&played(2, SCHOLAR_BY_BISHOP));
    tab.go("?tool=practice&drill=today");
    assert!(tab.app.practice.session.read().is_none());
    tab.act(|app| app.library.claim(Player::Owner, "tobin".to_owned()));

    let session = tab.session();
    for (tries, days) in [(&["d8e7"][..], 3), (&["a7a6", "d8e7"], 1)] {
        tries.iter().for_each(|uci| play(&tab, uci));
        assert_eq!(
            session.due.get().unwrap().days_since(tab.app.host.today()),
            days
        );
        tab.act(|_| session.next());
    }
    let score = session.bookmark.get().score;
    assert_eq!(
        (session.step.get(), score.answered, score.solved),
        (SessionStep::Over, 2, 1)
    );
    let mut grades: Vec<_> = device
        .saved()
        .iter()
        .map(|(_, it)| it.exercises[&nth_ply(6)].attempts[0].result)
        .collect();
    grades.sort();
    assert_eq!(grades, [Grade::Solved, Grade::Failed]);
}

#[test]
fn an_attempt_at_a_game_that_is_not_saved_is_said_and_is_saved_with_it() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(SCHOLAR);
    tab.act(|app| app.undo.delete(device.only_game().0));
    tab.practise();
    assert_eq!(
        tab.session().error.get(),
        Some(PracticeError::AttemptNotSaved(LoadError::Missing))
    );
    assert_eq!(device.saved(), []);
    tab.go("?tool=review");
    tab.act(|app| app.review.save(&tab.review()));
    assert_eq!(attempts(&device.only_game().1), 1);
}

#[test]
fn an_attempt_through_ones_own_link_goes_to_the_saved_game() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(SCHOLAR);
    tab.go(&tab.link());
    tab.practise();
    assert_eq!(
        (attempts(&device.only_game().1), tab.session().error.get()),
        (1, None)
    );
}

#[test]
fn where_storage_is_forbidden_a_game_can_still_be_retried() {
    let device = Device::new();
    device.disk.fail_with(|_| Some(StoreError::Forbidden));
    let tab = device.open("?tool=review");
    tab.paste(SCHOLAR);
    tab.practise();
    let cause = LoadError::Store(StoreError::Forbidden);
    assert_eq!(
        tab.session().error.get(),
        Some(PracticeError::AttemptNotSaved(cause))
    );
}

#[test]
fn a_mistake_that_the_deeper_search_does_not_bear_out_is_dropped_for_good() {
    let tab = Device::new().open("?tool=review");
    tab.paste("1. e4 {[%eval -4]} e5 {[%eval -4]} *");
    tab.act(|app| app.review.retry_mistakes(&tab.review()));
    assert_eq!(
        (
            tab.session().bookmark.get().score.dropped,
            tab.session().step.get()
        ),
        (1, SessionStep::Over)
    );
    assert_eq!(tab.reload().session().bookmark.get().score.dropped, 0);
}

#[test]
fn a_session_goes_on_from_where_the_engine_failed() {
    let tab = Device::new().open("?tool=review");
    tab.paste(SCHOLAR);
    tab.host.engine.error.set(Some(EngineError::Download));
    tab.act(|app| app.review.retry_mistakes(&tab.review()));
    assert_eq!(
        tab.session().step.get(),
        SessionStep::Stuck(PracticeError::Engine(EngineError::Download))
    );
    tab.host.engine.error.take();
    tab.act(|_| tab.session().resume());
    assert!(matches!(tab.session().step.get(), SessionStep::Asking(_)));
}

/// Tobin's two mistakes are today's practice.
fn in_practice(device: &Device) -> std::rc::Rc<Tab> {
    let tab = device.open("?tool=review");
    tab.paste(&played(1, SCHOLAR));
    tab.paste(&played(2, SCHOLAR_BY_BISHOP));
    tab.act(|app| app.library.claim(Player::Owner, "Tobin".to_owned()));
    tab.go("?tool=practice&drill=today");
    tab
}

fn grades(device: &Device) -> Vec<Grade> {
    let exercises = device
        .saved()
        .into_iter()
        .flat_map(|it| it.1.exercises.into_values());
    exercises
        .flat_map(|it| it.attempts)
        .map(|it| it.result)
        .collect()
}

#[test]
fn a_reload_forgets_neither_a_wrong_try_nor_a_hint() {
    for (wrong, grade) in [(Some("a7a6"), Grade::Failed), (None, Grade::Hinted)] {
        let device = Device::new();
        let tab = in_practice(&device);
        wrong.inspect(|uci| play(&tab, uci));
        tab.act(|_| tab.session().act(|it| it.give_hint()));
        let tab = tab.reload();
        play(&tab, "d8e7");
        assert_eq!(grades(&device), [grade]);
    }
}

#[test]
fn back_finds_the_exercise_as_it_was_left_and_skips_are_counted() {
    let device = Device::new();
    let tab = in_practice(&device);
    tab.act(|_| [tab.session().next(), tab.session().next()]);
    play(&tab, "d8e7");
    let step = tab.session().step.get();
    tab.go("?tool=library");
    tab.go("?tool=practice&drill=today");
    assert_eq!(
        (
            tab.session().step.get(),
            tab.session().state.get().unwrap().is_over()
        ),
        (step, true)
    );
    tab.act(|_| tab.session().next());
    let score = tab.session().bookmark.get().score;
    assert_eq!(
        (score.skipped, score.solved, grades(&device).len()),
        (1, 1, 1)
    );
}

#[test]
fn the_frozen_bookmark_is_taken_up() {
    let device = Device::new();
    let tab = in_practice(&device);
    let frozen = include_str!("../../../tests/fixtures/practice-bookmark-v1.json");
    tab.host
        .session
        .borrow_mut()
        .insert("practice".to_owned(), frozen.to_owned());
    let session = tab.reload().session();
    let (bookmark, state) = (session.bookmark.get(), session.state.get().unwrap());
    assert_eq!(
        (
            bookmark.place,
            bookmark.score.skipped,
            state.progress.wrong_try
        ),
        (1, 1, Some("3…a6".to_owned()))
    );
}

#[test]
fn a_dropped_exercise_is_made_up_for_so_that_none_is_due_at_the_end() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    // The file calls each last move a blunder, and the engine does not.
    let games = ["a3", "a4", "b3", "c3", "g3", "h3", "h4"].into_iter().flat_map(|first| {
        ["a6", "a5", "h6"].map(|reply| {
            let moves = format!("{first} {{[%eval 0]}} {reply} {{[%eval 0]}} Nf3 {{[%eval 0]}} Nf6 {{[%eval 0]}} d3 {{[%eval 0]}} d6 {{[%eval 4]}} 1-0");
            played(1, &moves)
        })
    });
    tab.add(&games.collect::<String>());
    tab.act(|app| app.library.claim(Player::Owner, "Tobin".to_owned()));
    let due = || {
        let agenda = |games: &[OwnGame<'_>]| {
            Agenda::of(games, tab.app.library.today())
                .today
                .exercises
                .len()
        };
        tab.app.library.with_own_games(Filter::default(), agenda)
    };
    assert_eq!(due(), 20);
    tab.go("?tool=practice&drill=today");
    assert_eq!((tab.session().bookmark.get().score.dropped, due()), (21, 0));
}
