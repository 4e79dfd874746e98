//! Practice sessions, and where their attempts go.

use super::{
    SCHOLAR,
    fake::{Device, Tab, attempts},
    played,
};
use crate::{
    app::{
        platform::{database::StoreError, engine_error::EngineError},
        practice::session::{PracticeError, SessionStep},
        store::games::LoadError,
    },
    chess::{game::uci_line, numbering::nth_ply},
    training::{exercise::Grade, library::names::Names},
};

fn play(tab: &Tab, uci: &str) {
    let position = tab.session().state.get().unwrap().mistake.position;
    let tried = uci_line::read(&position, uci).next().unwrap().unwrap();
    tab.act(|_| tab.session().play(tried));
}

#[test]
fn a_drill_waits_for_a_name_then_records_each_attempt_and_when_it_is_due() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(&played(1, SCHOLAR));
    tab.paste(&played(2, SCHOLAR));
    tab.go("?tool=practice&drill=today");
    assert!(tab.app.practice.session.read().is_none());
    tab.act(|app| app.library.change_names(Names::add, "tobin".to_owned()));

    let session = tab.session();
    for (tries, days) in [(&["g7g6"][..], 3), (&["a7a6", "g7g6"], 1)] {
        tries.iter().for_each(|uci| play(&tab, uci));
        assert_eq!(
            session.due.get().unwrap().days_since(tab.app.host.today()),
            days
        );
        tab.act(|_| session.next());
    }
    let score = session.score.get();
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
        (tab.session().score.get().dropped, tab.session().step.get()),
        (1, SessionStep::Over)
    );
    assert_eq!(tab.reload().session().exercises, []);
}

#[test]
fn a_session_goes_on_from_where_the_engine_failed() {
    let tab = Device::new().open("?tool=review");
    tab.paste(SCHOLAR);
    tab.host.engine.error.set(Some(EngineError::Download));
    tab.act(|app| app.review.retry_mistakes(&tab.review()));
    assert_eq!(
        tab.session().step.get(),
        SessionStep::Stuck(0, EngineError::Download)
    );
    tab.host.engine.error.take();
    tab.act(|_| tab.session().resume(0));
    assert_eq!(tab.session().step.get(), SessionStep::Asking(0));
}
