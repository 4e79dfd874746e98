//! The list, undo, and "Review all".

use std::cell::Cell;

use futures::FutureExt;

use super::{
    SCHOLAR, SCORED,
    fake::{Device, engine::FakeEngine},
    played,
};
use crate::{
    app::{
        library::{queue::QueueError, state::Load},
        platform::{
            database::{StoreError, Table},
            engine::{Engine, review_side_by_side},
            engine_error::EngineError,
        },
    },
    base::score::eval::Eval,
    chess::numbering::nth_position,
    review::engine::effort::Effort,
};

fn games(count: usize) -> String {
    (1..=count).map(|day| played(day, SCHOLAR)).collect()
}

#[test]
fn undo_lasts_across_pages_and_through_a_failure() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&games(3));
    let (before, ids) = (device.disk.texts(Table::Games), tab.app.library.found());
    tab.act(|app| [ids[0], ids[0], ids[1]].map(|id| app.undo.delete(id)));
    assert_eq!(
        (tab.app.library.found(), tab.app.undo.len()),
        (vec![ids[2]], 2)
    );
    tab.go("?tool=review");
    tab.go("?tool=library");
    assert_eq!(tab.app.undo.last_title().as_deref(), Some("Rival2 – Tobin"));

    device.disk.fail_with(|_| Some(StoreError::Failed));
    tab.act(|app| app.undo.undo());
    assert_eq!(
        (tab.app.undo.error.get(), tab.app.undo.len()),
        (Some(StoreError::Failed), 2)
    );
    device.disk.mend();
    tab.act(|app| [(); 3].map(|()| app.undo.undo()));
    assert_eq!(
        (device.disk.texts(Table::Games), tab.app.library.found()),
        (before, ids)
    );
}

#[test]
fn a_library_that_could_not_be_read_is_read_at_the_next_change() {
    let device = Device::new();
    device.disk.fail_with(|_| Some(StoreError::Blocked));
    let tab = device.open("?tool=library");
    assert_eq!(
        tab.app.library.load.get(),
        Load::Failed(StoreError::Blocked)
    );
    device.disk.mend();
    device.open("?tool=library").add(&games(2));
    assert!(tab.app.library.is_complete() && tab.app.library.found().len() == 2);
}

#[test]
fn two_tabs_share_one_queue_and_it_resumes_after_a_reload() {
    let device = Device::new();
    let (tab, other) = (device.open("?tool=library"), device.open("?tool=library"));
    tab.add(&(games(11) + &played(12, SCORED)));
    tab.app.queue.start(Effort::Quick);
    device.run_until(|| other.app.queue.share.get().is_none());
    device.run_until(|| other.app.queue.waiting() <= 10);
    assert_eq!((other.searches(), other.app.queue.share.get()), (0, None));

    drop(tab);
    device.run_until(|| other.app.queue.waiting() <= 6);
    assert!(other.searches() > 0 && other.app.queue.waiting() > 0);
    let other = other.reload();
    assert!(other.app.queue.has_ended() && other.app.queue.terms().is_none());
    let saved = device.saved();
    assert!(
        saved
            .iter()
            .all(|(_, it)| it.engine_run.as_ref().unwrap().effort() == Some(Effort::Quick))
    );
    let kept = saved
        .iter()
        .filter(|(_, it)| it.engine_run.as_ref().unwrap().kept_scores);
    let first_scores: Vec<_> = kept
        .map(|(_, it)| it.analysis.at(nth_position(1)).unwrap().best.eval)
        .collect();
    assert_eq!(first_scores, [Eval::Cp(21)]);
}

#[test]
fn a_lone_queue_never_blames_another_tab_nor_offers_its_last_game_again() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&games(3));
    let queue = tab.app.queue;
    queue.start(Effort::Quick);
    device.run_until(|| queue.terms().is_some());
    device.run_until(|| queue.share.get().is_none() || queue.terms().is_none());
    assert_eq!((queue.share.get(), queue.waiting()), (Some(0.0), 0));
}

#[test]
fn games_that_are_added_to_a_running_queue_raise_its_total_and_not_its_count() {
    let game = |day| played(day, "1. a3 h6 2. e4 e5 3. Qh5 Nf6 *");
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&String::from_iter((1..=24).map(game)));
    let queue = tab.app.queue;
    queue.start(Effort::Standard);
    device.run_until(|| queue.done() >= 2);
    tab.app.importer.take_text((25..=27).map(game).collect());
    device.run_until(|| tab.app.library.games.read().len() == 27);
    assert!(queue.done() >= 2 && queue.done() + queue.waiting() == 27);
    device.settle();
    assert_eq!((queue.done(), queue.waiting()), (27, 0));
}

#[test]
fn games_that_are_added_during_the_last_one_run_side_by_side() {
    let engine = FakeEngine::default();
    let [waiting, under_way, most, done] = [1, 0, 0, 0].map(Cell::new);
    let review_next = async || {
        if waiting.get() == 0 {
            return Ok::<_, ()>(false);
        }
        waiting.update(|it| it - 1);
        under_way.update(|it| it + 1);
        most.set(under_way.get().max(most.get()));
        engine.clock.next_tick().await;
        under_way.update(|it| it - 1);
        if done.replace(done.get() + 1) == 0 {
            waiting.set(5);
        }
        Ok(true)
    };
    let mut all = Box::pin(review_side_by_side(&engine, review_next));
    while all.as_mut().now_or_never().is_none() {
        engine.clock.tick();
    }
    assert_eq!((done.get(), most.get()), (6, engine.workers() + 1));
}

#[test]
fn the_queue_has_several_games_under_way_and_scores_each_as_if_alone() {
    let moves = [
        "1. a3 h6 2. e4 e5 3. Qh5 Nf6 *",
        "1. h3 d5 2. e4 Qd6 3. e5 a6 *",
        "1. Na3 e5 2. g4 Qh4 *",
    ];
    let games = Vec::from_iter((1..).zip(moves).map(|(day, moves)| played(day, moves)));
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&games.concat());
    tab.app.queue.start(Effort::Standard);
    // No one game counts for more than 1.
    device.run_until(|| tab.app.queue.share.get() > Some(1.0));
    device.settle();
    assert_eq!(tab.app.queue.share.get(), Some(0.0));

    for game in games {
        let alone = Device::new();
        alone.open("?tool=review").paste(&game);
        let (id, entry) = alone.only_game();
        let queued = device.saved().into_iter().find(|it| it.0 == id).unwrap();
        assert_eq!(queued.1.analysis, entry.analysis);
    }
}

#[test]
fn the_queue_stops_when_asked_or_when_the_engine_fails() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    let queue = tab.app.queue;
    tab.add(&games(9));
    queue.start(Effort::Quick);
    device.run_until(|| queue.waiting() == 8);
    tab.act(|_| queue.stop());
    assert_eq!((queue.waiting().min(1), queue.terms()), (1, None));

    tab.host.engine.error.set(Some(EngineError::Hang));
    tab.act(|_| queue.start(Effort::Quick));
    assert_eq!(
        (queue.error.get(), queue.terms()),
        (Some(QueueError::Engine(EngineError::Hang)), None)
    );
}

#[test]
fn the_queue_does_not_bring_back_a_game_that_is_deleted_under_it() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&games(2));
    tab.app.queue.start(Effort::Deep);
    device.run_until(|| tab.searches() > 0);
    tab.act(|app| app.undo.delete(app.library.found()[0]));
    assert!(device.only_game().1.engine_run.is_some());
}

#[test]
fn an_accepted_backup_is_restored_even_if_another_game_is_opened_first() {
    let saved = Device::new().open("?tool=library");
    saved.add(&games(2));
    let device = Device::new();
    let tab = device.open("?tool=review");
    let backup = super::fake::file("backup.json", &saved.back_up());
    tab.act(|app| app.opener.take_files(vec![Box::new(backup)]));
    tab.act(|app| app.backup.accept_offer());
    tab.paste(&played(9, SCHOLAR));
    tab.go("?tool=play");
    assert_eq!(device.saved().len(), 3);
}
