use proptest::prelude::*;

use super::{marks, result::HomeworkResult, set::Homework, solver::Solver};
use crate::{
    review::share::{envelope::Envelope, error::LinkError},
    training::{
        exercise::Grade,
        library::players::Pupil,
        practice::{
            state::ExerciseState,
            tests::{fork, named, state},
        },
    },
};

const FROZEN_SET: &str = include_str!("../../../tests/fixtures/homework-v1.txt");
const FROZEN_RESULT: &str = include_str!("../../../tests/fixtures/homework-result-v1.txt");

fn homework() -> Homework {
    let (mut defence, mut fork) = (state(), fork());
    defence.alternatives = vec![vec![named(&defence, "Qe7"), named(&defence, "Nh6")]];
    fork.alternatives = vec![Vec::new(); 2];
    Homework::new(
        [" Week 3 ", "Checks first.\n<b>Åsa</b> too ♞", "Tobin"],
        0,
        vec![defence, fork],
    )
}

fn play(solver: &mut Solver, seconds: i64, san: &str) -> String {
    solver.act((seconds * 1000, -300), &|it| {
        assert_eq!(it.play(named(it, san)), None)
    });
    let feedback = solver.open.as_ref().unwrap().1.stage.feedback();
    feedback.map(|it| it.text.clone()).unwrap_or_default()
}

/// A wrong try and then another good move; a hint and then the combination.
fn solved(homework: Homework, seconds: i64) -> Solver {
    let mut solver = Solver::new(homework);
    solver.show(solver.next());
    assert_eq!(
        play(&mut solver, seconds, "a6"),
        "3…a6 is not the answer. Try another move."
    );
    assert!(play(&mut solver, seconds + 1, "Nf6").contains("allows mate in 1"));
    assert!(play(&mut solver, seconds + 2, "Nh6").contains("about as good"));
    solver.show(solver.next());
    solver.act((0, 0), &ExerciseState::give_hint);
    for san in ["Nc7+", "Nxa8"] {
        play(&mut solver, seconds + 60, san);
    }
    assert_eq!(solver.next(), None);
    solver
}

#[test]
fn the_frozen_links_open_whole_and_need_no_engine() {
    let set = Homework::read(FROZEN_SET).unwrap();
    assert_eq!(
        [&*set.title, &set.notes, &set.pupil],
        ["Week 3", "Checks first.\n<b>Åsa</b> too ♞", "Tobin"]
    );
    let answers = Vec::from_iter(set.exercises.iter().map(|it| it.answer().text));
    assert_eq!(
        answers,
        [
            "The best move is 3…g6.",
            "The combination is 1.Nc7+ Kd7 2.Nxa8."
        ]
    );
    assert!(set.exercises[1].reason().unwrap().text.contains("fork"));

    let result = HomeworkResult::read(FROZEN_RESULT).unwrap();
    assert_eq!(result, solved(set, 1_718_000_000).result);
    let attempt = result.answers[0].attempt().unwrap();
    assert_eq!(
        (attempt.at, attempt.zone, attempt.result),
        (1_718_000_000_000, -300, Grade::Failed)
    );
    assert_eq!(
        Vec::from_iter(result.answers.iter().map(|it| it.outcome())),
        ["Solved after trying 3…a6", "Solved with a hint"]
    );
}

#[test]
fn a_set_and_a_result_survive_their_links() {
    let (made, link) = (homework(), homework().write());
    let read = Homework::read(&link).unwrap();
    assert_eq!((read.id, read.write()), (made.id, link.clone()));
    let result = solved(read, 5).result;
    assert_eq!(HomeworkResult::read(&result.write()).as_ref(), Ok(&result));
    assert_eq!(
        [
            &link[..link.len() - 9],
            &link.replacen("h1", "h2", 1),
            &result.write()
        ]
        .map(|it| Homework::read(it).err()),
        [LinkError::Truncated, LinkError::Newer, LinkError::Damaged].map(Some)
    );
}

#[test]
fn the_first_go_counts_through_a_reload_a_second_go_and_a_second_link() {
    let mut first = Solver::new(homework());
    first.show(Some(0));
    play(&mut first, 10, "a6");
    let mut reloaded = Solver::new(homework());
    reloaded.recall(&first.result.write());
    for _ in 0..2 {
        reloaded.show(Some(0));
        play(&mut reloaded, 20, "g6");
    }
    assert_eq!(
        reloaded.result.answers[0].outcome(),
        "Solved after trying 3…a6"
    );
    assert_eq!(
        reloaded.result.score(),
        "0 of 2 solved without help, and 1 not answered."
    );

    let mut other_tab = Solver::new(homework());
    other_tab.show(Some(0));
    other_tab.recall(&first.result.write());
    play(&mut other_tab, 20, "g6");
    assert_eq!(other_tab.result, reloaded.result);

    let mut afresh = Solver::new(homework());
    afresh.show(Some(0));
    play(&mut afresh, 30, "g6");
    let results = [&first, &reloaded, &afresh]
        .map(|it| it.result.write())
        .into();
    assert_eq!(
        marks::results(&Pupil {
            results,
            ..Pupil::default()
        }),
        [reloaded.result]
    );
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn no_altered_link_causes_a_panic(changes in prop::collection::vec((0..400_usize, 0..40_u8), 1..3)) {
        for (letter, frozen) in [('h', FROZEN_SET), ('r', FROZEN_RESULT)] {
            let envelope = Envelope { letter, version: 1 };
            let mut bytes = envelope.unseal(frozen).unwrap();
            for &(at, byte) in &changes {
                let at = at % bytes.len();
                bytes[at] = byte;
            }
            let link = envelope.seal(&bytes);
            for mut exercise in Homework::read(&link).into_iter().flat_map(|it| it.exercises) {
                exercise.reason();
                exercise.play(exercise.mistake.played);
                exercise.show_answer();
                prop_assert!(exercise.is_over());
            }
            if let Ok(result) = HomeworkResult::read(&link) {
                prop_assert_eq!(HomeworkResult::read(&result.write()).map(|it| it.score()), Ok(result.score()));
            }
        }
    }
}
