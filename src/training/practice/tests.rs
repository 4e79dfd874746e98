use shakmaty::{Color, Move, Position, san::San};

use super::{
    agenda::{self, Agenda},
    mistake::Mistake,
    state::{ExerciseState, ExerciseStep},
};
use crate::{
    base::score::eval::Eval,
    chess::{
        analysis::Pv,
        numbering::{nth_ply, nth_position},
    },
    training::{
        day::Day,
        exercise::{Attempt, Exercise, Grade},
        insights::focus::Focus,
        library::{
            entry::Entry,
            filter::Filter,
            summary::Summary,
            tests::{scholar, tobin},
        },
        schedule::PracticeStatus,
    },
};

const DAY_MS: i64 = 86_400_000;

fn game() -> Entry {
    scholar("Mara", "Tobin", "2024.03.09")
}

/// From the position before 3…Nf6.
fn line(eval: Eval, sans: &str) -> Pv {
    let mut position = game().game.position(nth_position(5));
    let play = |san: &str| {
        let played = san.parse::<San>().unwrap().to_move(&position).unwrap();
        position.play_unchecked(played);
        played
    };
    Pv {
        eval,
        moves: sans.split(' ').map(play).collect(),
    }
}

fn first(san: &str) -> Move {
    line(Eval::DRAW, san).moves[0]
}

fn mated() -> Eval {
    Eval::mate(1).unwrap()
}

fn exercise(played: Eval) -> Exercise {
    let top = vec![
        line(Eval::Cp(-30), "g6 Qf3"),
        line(Eval::Cp(-9), "Qe7"),
        line(Eval::Cp(-8), "Qf6 Nf3"),
    ];
    Exercise::new(top, line(played, "Nf6 Qxf7")).unwrap()
}

fn state() -> ExerciseState {
    ExerciseState::new(
        Mistake::find(&game(), nth_ply(6)).unwrap(),
        exercise(mated()),
    )
    .unwrap()
}

fn said(state: &ExerciseState) -> &str {
    &state.stage.feedback().unwrap().text
}

fn attempt(day: i64, result: Grade) -> Attempt {
    Attempt {
        at: day * DAY_MS,
        zone: 0,
        result,
    }
}

#[test]
fn only_a_mistake_that_the_deeper_search_bears_out_is_an_exercise() {
    assert_eq!(
        [1, 5, 7, 8].map(|ply| Mistake::find(&game(), nth_ply(ply))),
        [None, None, None, None]
    );
    let judged = Mistake::find(&game(), nth_ply(6)).unwrap().judged;
    assert_eq!(
        [78, 80].map(|cp| exercise(Eval::Cp(cp)).holds(&judged)),
        [false, true]
    );

    let mut contradicted = exercise(mated());
    contradicted.others.push(line(Eval::Cp(-20), "Nf6"));
    assert!(!contradicted.holds(&judged));
}

#[test]
fn a_move_is_accepted_if_it_loses_under_two_points() {
    let mut good = state();
    assert_eq!(good.play(first("Qe7")), None);
    assert_eq!(said(&good), "3…Qe7 is about as good as the engine’s 3…g6.");
    assert_eq!(good.grade(), Some(Grade::Solved));

    let mut worse = state();
    worse.play(first("Qf6"));
    assert_eq!(
        said(&worse),
        "After 3…Qf6 4.Nf3 your winning chances are 51%. The best move keeps 53%."
    );
    assert_eq!(worse.grade(), None);
}

#[test]
fn an_unforeseen_try_goes_to_the_engine_and_is_refuted() {
    let mut state = state();
    let query = state.play(first("a6")).unwrap();
    assert!(query.commands()[1].ends_with("searchmoves a7a6"));
    assert_eq!(state.stage, ExerciseStep::Checking(first("a6")));
    state.judge(&line(mated(), "a6 Qxf7"));
    assert_eq!(
        said(&state),
        "This ignores the threat, and allows mate in 1: 4.Qxf7#."
    );
    state.play(first("g6"));
    assert_eq!(state.grade(), Some(Grade::Failed));
}

#[test]
fn help_lowers_the_grade() {
    let mut hinted = state();
    assert_eq!(hinted.hint(), None);
    hinted.give_hint();
    assert_eq!(hinted.hint().unwrap(), "Move the pawn on g7.");
    let mut shown = hinted.clone();
    hinted.play(first("g6"));
    shown.show_answer();
    assert_eq!(
        [hinted.grade(), shown.grade()],
        [Some(Grade::Hinted), Some(Grade::Failed)]
    );
    assert!(
        shown
            .reason()
            .unwrap()
            .text
            .starts_with("This ignores the threat, and allows mate in 1")
    );
}

#[test]
fn intervals_grow_with_success_and_shrink_with_failure() {
    let interval = |attempts: &[Attempt]| match PracticeStatus::after(attempts) {
        PracticeStatus::Scheduled { last, due, .. } => due.days_since(last),
        other => panic!("{other:?}"),
    };
    let (solved, failed) = (Grade::Solved, Grade::Failed);
    assert_eq!(interval(&[attempt(0, failed)]), 1);
    assert_eq!(interval(&[attempt(0, Grade::Hinted)]), 2);
    assert_eq!(interval(&[attempt(0, solved)]), 3);
    assert!(interval(&[attempt(0, solved), attempt(3, solved)]) > 7);
    assert!(interval(&[attempt(0, solved), attempt(3, failed)]) < 3);
    assert_eq!(interval(&[attempt(0, failed), attempt(0, solved)]), 1);

    let late_evening = Attempt {
        zone: -60,
        ..attempt(1, solved)
    };
    assert_eq!(late_evening.day(), Day::at(0));
}

#[test]
fn today_brings_what_is_due_and_at_most_twenty_new() {
    let mut entries: Vec<_> = (0..30)
        .map(|nth| scholar(&format!("R{nth}"), "Tobin", "?"))
        .collect();
    entries.push(scholar("Tobin", "Someone else errs", "?"));
    for (entry, day) in entries.iter_mut().zip([9, 10, 2]) {
        let mut practised = exercise(mated());
        practised.add_attempts([attempt(day, Grade::Failed)]);
        entry.add_exercise(nth_ply(6), practised);
    }
    entries[3].add_exercise(nth_ply(6), exercise(Eval::Cp(0)));
    let summaries: Vec<_> = entries.iter().map(Summary::of).collect();
    let today = Day::at(10 * DAY_MS);
    let games = Filter::default().own_games(summaries.iter(), &tobin(), today);

    let agenda = Agenda::of(&games, today);
    let due: Vec<_> = agenda.due.iter().map(|task| task.game).collect();
    assert_eq!(due, [entries[2].id(), entries[0].id()]);
    assert_eq!((agenda.new.len(), agenda.tried, agenda.all), (19, 3, 29));
    assert_eq!(agenda.next, Some((Day::at(11 * DAY_MS), 1)));

    let drill = |key| agenda::drill(&games, Focus::from_key(key).as_ref(), today);
    assert_eq!(drill("allows-mate")[..2], agenda.due);
    assert_eq!(drill("allows-fork"), []);
    assert_eq!(
        Color::ALL.map(|side| agenda::retry(&game(), side).len()),
        [0, 1]
    );
}
