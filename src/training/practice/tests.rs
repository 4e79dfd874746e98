use shakmaty::{Chess, Color, Move, Position, san::San};

use super::{
    agenda::{self, Agenda},
    lesson::Lesson,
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
        exercise::{Attempt, Exercise, Grade, Severity},
        insights::focus::Focus,
        library::{
            entry::Entry,
            filter::Filter,
            summary::Summary,
            tests::{entry, scholar, tobin},
        },
        schedule::PracticeStatus,
        worth::Worth,
    },
};

const DAY_MS: i64 = 86_400_000;

fn game() -> Entry {
    scholar("Mara", "Tobin", "2024.03.09")
}

/// From the position before 3…Nf6.
fn line(eval: Eval, sans: &str) -> Pv {
    line_from(game().game.position(nth_position(5)), eval, sans)
}

fn line_from(mut position: Chess, eval: Eval, sans: &str) -> Pv {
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

fn mistake(entry: &Entry, ply: usize) -> Option<Mistake> {
    Mistake::find(&entry.game, &entry.review(), nth_ply(ply))
}

/// White has missed the fork 1.Nc7+.
pub(crate) fn fork() -> ExerciseState {
    let game = entry("[FEN \"r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1\"] 1. h3 *").game;
    let line = |cp, sans| line_from(game.start().clone(), Eval::Cp(cp), sans);
    let top = vec![
        line(450, "Nc7+ Kd7 Nxa8 Kc6 Kf1 h6 Ke2 h5"),
        line(-300, "g3 Kd7"),
    ];
    let exercise = Exercise::new(top, line(-300, "h3 Kd7 Kf1 Kd6 Ne3 Kc5")).unwrap();
    ExerciseState::new(
        Mistake::new(game, nth_ply(1), Severity::Blunder).unwrap(),
        exercise,
    )
    .unwrap()
}

/// In the position that is asked about.
pub(crate) fn named(state: &ExerciseState, san: &str) -> Move {
    line_from(state.position().clone(), Eval::DRAW, san).moves[0]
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

pub(crate) fn state() -> ExerciseState {
    ExerciseState::new(mistake(&game(), 6).unwrap(), exercise(mated())).unwrap()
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
        [1, 5, 7, 8].map(|ply| mistake(&game(), ply)),
        [None, None, None, None]
    );
    assert_eq!(
        [78, 80].map(|cp| exercise(Eval::Cp(cp)).holds(Color::Black, Severity::Blunder)),
        [false, true]
    );

    let mut contradicted = exercise(mated());
    contradicted.others.push(line(Eval::Cp(-20), "Nf6"));
    assert!(!contradicted.holds(Color::Black, Severity::Blunder));
}

#[test]
fn a_move_is_accepted_if_it_loses_under_two_points() {
    let mut good = state();
    assert_eq!(good.play(first("Qe7")), None);
    assert_eq!(said(&good), "3…Qe7 is about as good as the engine’s 3…g6.");
    assert_eq!(good.progress.grade(), Some(Grade::Solved));

    let mut worse = state();
    worse.play(first("Qf6"));
    assert_eq!(
        said(&worse),
        "After 3…Qf6 4.Nf3 your winning chances are 51%. The best move keeps 53%."
    );
    assert_eq!(
        (worse.progress.grade(), worse.is_over()),
        (Some(Grade::Failed), false)
    );
}

#[test]
fn an_unforeseen_try_goes_to_the_engine_and_is_refuted() {
    let mut state = state();
    let query = state.play(first("a6")).unwrap();
    assert!(query.commands()[1].ends_with("searchmoves a7a6"));
    assert_eq!(state.stage, ExerciseStep::Checking(first("a6")));
    state.judge(&[line(mated(), "a6 Qxf7")]);
    assert_eq!(
        said(&state),
        "This ignores the threat, and allows mate in 1: 4.Qxf7#."
    );
    state.play(first("g6"));
    assert_eq!(state.progress.grade(), Some(Grade::Failed));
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
        [hinted.progress.grade(), shown.progress.grade()],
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
    let mut summaries: Vec<_> = entries.iter().map(Summary::of).collect();
    for (summary, nth) in summaries.iter_mut().zip(0..) {
        summary.sides[1].mistakes[0].key.0 = nth;
    }
    let today = Day::at(10 * DAY_MS);
    let games = Filter::default().own_games(summaries.iter(), &tobin(), today);

    let agenda = Agenda::of(&games, today);
    let (due, new) = agenda.today.exercises.split_at(agenda.due);
    assert_eq!(
        Vec::from_iter(due.iter().map(|it| it.id.game)),
        [entries[2].id(), entries[0].id()]
    );
    assert_eq!((new.len(), agenda.tried, agenda.all), (19, 3, 29));
    assert_eq!(agenda.today.spares.len(), 7);
    assert_eq!(agenda.next, Some((Day::at(11 * DAY_MS), 1)));

    let drill = |key| agenda::drill(&games, Focus::from_key(key).as_ref(), today).exercises;
    assert_eq!(drill("allows-mate")[..2], *due);
    assert_eq!(drill("allows-fork"), []);
    assert_eq!(
        Color::ALL.map(|side| agenda::retry(&game(), side).exercises.len()),
        [0, 1]
    );
}

#[test]
fn a_combination_is_played_to_its_point() {
    let mut state = fork();
    assert_eq!(state.solution.text_from(0), "1.Nc7+ Kd7 2.Nxa8");
    assert_eq!(state.play(named(&state, "Nc7+")), None);
    assert_eq!(
        (&state.stage, state.found, state.progress.grade()),
        (&ExerciseStep::Asking, 2, None)
    );

    let mut slipped = state.clone();
    let query = slipped.play(named(&state, "Nb5")).unwrap();
    assert!(
        query.commands()[0].ends_with("d5c7 e8d7") && query.commands()[1].ends_with("c7b5 c7a8")
    );
    let line = |cp, san| line_from(state.position().clone(), Eval::Cp(cp), san);
    slipped.judge(&[line(450, "Nxa8"), line(-300, "Nb5 Ra1#")]);
    assert_eq!(
        said(&slipped),
        "2.Nb5 lets the chance go. There is a stronger move."
    );
    assert_eq!(
        slipped.progress.wrong_try.as_deref(),
        Some("1.Nc7+ Kd7 2.Nb5")
    );
    let answer = crate::training::homework::result::Answer {
        progress: slipped.progress,
        ..Default::default()
    };
    assert_eq!(
        answer.outcome(),
        "Found 1.Nc7+ Kd7, then tried 2.Nb5 and did not solve it"
    );

    state.play(named(&state, "Nxa8"));
    assert_eq!(
        said(&state),
        "That is the whole combination: 1.Nc7+ Kd7 2.Nxa8."
    );
    assert_eq!(state.progress.grade(), Some(Grade::Solved));
}

#[test]
fn a_lost_position_a_win_that_stays_one_and_the_second_move_are_not_worth_learning() {
    let worth = |moves: &str, [before, after]: [&str; 2]| {
        let (first, last) = moves.rsplit_once(' ').unwrap();
        let entry = entry(&format!(
            "{first} {{[%eval {before}]}} {last} {{[%eval {after}]}} *"
        ));
        Worth::of(&entry.review(), entry.game.end().last_ply().unwrap(), None)
    };
    let late = "e4 e5 Nf3 Nc6 Bc4 Bc5 Ba6";
    assert_eq!(
        [["0", "-3"], ["-7.0", "-15.0"], ["#8", "6"], ["#1", "6"]].map(|evals| worth(late, evals)),
        [Worth::Yes, Worth::No, Worth::No, Worth::Yes]
    );
    assert_eq!(worth("e4 e5 Ba6", ["0", "-3"]), Worth::IfRepeated);
}

#[test]
fn the_same_mistake_is_one_exercise_that_goes_first_and_is_due_when_it_is_made_again() {
    let mut entries = ["2024.03.01", "2024.03.02", "2024.03.20", "2024.03.21"]
        .map(|date| scholar("Mara", "Tobin", date));
    let day = |entry: &Entry| Day::at(Summary::of(entry).time);
    let mut practised = exercise(mated());
    practised.add_attempts([attempt(
        Summary::of(&entries[2]).time / DAY_MS - 1,
        Grade::Solved,
    )]);
    entries[1].add_exercise(nth_ply(6), practised);
    let mut summaries = entries.each_ref().map(Summary::of);
    let costlier = &mut summaries[3].sides[1].mistakes[0];
    (costlier.key.0, costlier.points) = (0, 99.0);
    let games = Filter::default().own_games(summaries.iter(), &tobin(), Day::at(0));
    let found = Lesson::all(&games, None);
    assert_eq!(
        Vec::from_iter(
            found
                .iter()
                .map(|it| (it.id().game, it.times, it.practice.due()))
        ),
        [
            (entries[1].id(), 3, Some(day(&entries[2]))),
            (entries[3].id(), 1, None)
        ]
    );
}
