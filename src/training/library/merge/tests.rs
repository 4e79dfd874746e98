use proptest::{collection::vec, option, prelude::*, sample::select};

use super::*;
use crate::{
    base::score::eval::Eval,
    chess::numbering::{PlyNumber, nth_ply},
    review::engine::effort::Effort,
    training::{
        exercise::{Attempt, Grade},
        library::{record, settings::Settings, tests::entry},
    },
};

const MOVES: [(&str, &str); 4] = [("e4", "d4"), ("e5", "c5"), ("Ba6", "Nf3"), ("Nxa6", "bxa6")];

fn scored(entry: &Entry, scores: &[Option<i32>]) -> Analysis {
    let positions = (0..=entry.game.plies().len())
        .map(|at| scores[at].map(Eval::Cp).map(PositionEval::score_only));
    Analysis {
        positions: positions.collect(),
    }
}

fn exercise(entry: &Entry, ply: PlyNumber, cp: i32, times: &[i64]) -> Exercise {
    let line = Pv {
        eval: Eval::Cp(cp),
        moves: vec![entry.game.ply(ply).unwrap().played],
    };
    let mut exercise = Exercise::new(vec![line.clone()], line).unwrap();
    exercise.add_attempts(times.iter().map(|&at| Attempt {
        at,
        zone: 0,
        result: Grade::Solved,
    }));
    exercise
}

prop_compose! {
    /// One of many copies of one game. The values are few, so that ties are common.
    fn copy()(
        notes in vec((option::of(select(&["Good.", "Bad.", "Odd."][..])), any::<bool>()), MOVES.len()),
        event in select(&["?", "Club", "League"][..]),
        run in option::of((select(&Effort::ALL[..]), any::<bool>())),
        scores in vec(option::of(0..3), MOVES.len() + 1),
        exercises in vec(((1..=MOVES.len()).prop_map(nth_ply), 0..2, vec(0..5_i64, 0..3)), 0..3),
        (added, edited) in (0..3_i64, 0..3_i64),
    ) -> Entry {
        let mut text = format!("[Event \"{event}\"] 1.");
        for ((played, other), (comment, has_variation)) in MOVES.into_iter().zip(notes) {
            text += &format!(" {played}");
            text.extend(comment.map(|comment| format!(" {{{comment}}}")));
            text.extend(has_variation.then(|| format!(" ({other})")));
        }
        let mut copy = Entry { added, edited, ..entry(&(text + " *")) };
        copy.analysis = scored(&copy, &scores);
        copy.engine_run = run.map(|(effort, kept_scores)| EngineRun::new(effort, kept_scores));
        for (ply, cp, times) in exercises {
            copy.add_exercise(ply, exercise(&copy, ply, cp, &times));
        }
        copy
    }
}

fn merged(one: &Entry, other: &Entry) -> Entry {
    let mut merged = one.clone();
    merged.merge(other.clone());
    merged
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn it_is_the_same_in_either_order_and_twice(one in copy(), other in copy()) {
        let both = merged(&one, &other);
        prop_assert_eq!(&merged(&other, &one), &both);
        for again in [&one, &other, &both] {
            prop_assert_eq!(&merged(&both, again), &both);
        }
        prop_assert_eq!(record::read(&record::write(&both)), Ok(both));
    }

    #[test]
    fn no_note_variation_deeper_score_or_attempt_is_lost(one in copy(), other in copy()) {
        let both = merged(&one, &other);
        for (copy, rival) in [(&one, &other), (&other, &one)] {
            for ply in (1..=MOVES.len()).map(nth_ply) {
                let notes = |it: &Entry| [it.game.ply(ply).unwrap().notes().comments.clone(), it.game.variations(ply)].concat();
                prop_assert!(notes(copy).iter().all(|note| notes(&both).contains(note)));
                let attempts = |it: &Entry| it.exercises.get(&ply).map_or(Vec::new(), |it| it.attempts.clone());
                prop_assert!(attempts(copy).iter().all(|it| attempts(&both).contains(it)));
                let is_dropped = copy.analysis.at(ply.after()).is_some() && both.analysis.at(ply.after()).is_none();
                prop_assert!(!is_dropped || both.engine_run.is_some());
            }
            let is_deeper = match (&copy.engine_run, &rival.engine_run) {
                (Some(own), Some(its)) if own.kept_scores == its.kept_scores => own.effort() > its.effort(),
                (Some(own), Some(_)) => !own.kept_scores,
                (own, _) => own.is_some(),
            };
            if is_deeper {
                prop_assert_eq!((&both.analysis, &both.engine_run), (&copy.analysis, &copy.engine_run));
            }
        }
    }

    #[test]
    fn settings_merge_the_same_in_either_order_and_twice(
        texts in [0, 1].map(|_| r#"\{"names":\["[aAb]","[cC]"\],("pupils":\{"[pPq]":\{"names":\["[cC]","[de]"\],"results":\["[12]"\]\}\},)?"imports":\{"[xy]":[12]\},"later":[12]\}?"#),
    ) {
        let [one, other] = texts.map(|text| Settings::read(&text));
        let merged = |one: &Settings, other: &Settings| {
            let mut merged = one.clone();
            merged.merge(other.clone());
            merged
        };
        let both = merged(&one, &other);
        prop_assert_eq!(&merged(&other, &one), &both);
        prop_assert_eq!(&merged(&both, &one), &both);
        let has = |name: &str| both.players.all().iter().any(|it| both.players.names(it).has(name));
        for player in one.players.all() {
            prop_assert!(one.players.names(&player).all().iter().all(|name| has(name)));
        }
        prop_assert!(both.players.pupils.is_empty() || !both.players.owner.has("c"));
        prop_assert_eq!(Settings::read(&both.write()), both);
    }
}

#[test]
fn a_longer_game_takes_its_drafts_deeper_scores() {
    let reviewed = |text, effort, cp| {
        let mut entry = entry(text);
        entry.analysis = scored(&entry, &[Some(cp); 4]);
        entry.engine_run = Some(EngineRun::new(effort, false));
        entry
    };
    for (effort, expected) in [(Effort::Deep, [1, 1, 1, 2]), (Effort::Quick, [2; 4])] {
        let mut longer = reviewed("1. e4 e5 2. Nf3 *", Effort::Standard, 2);
        longer.replace(reviewed("1. e4 e5 *", effort, 1));
        assert_eq!(longer.analysis, scored(&longer, &expected.map(Some)));
    }
}

#[test]
fn a_game_that_is_not_reviewed_yet_takes_its_drafts_scores() {
    let (mut draft, mut longer) = (entry("1. e4 e5 *"), entry("1. e4 e5 2. Nf3 *"));
    draft.analysis = scored(&draft, &[Some(1); 3]);
    draft.engine_run = Some(EngineRun::new(Effort::Deep, false));
    longer.replace(draft);
    assert_eq!(
        longer.analysis,
        scored(&longer, &[Some(1), Some(1), Some(1), None])
    );
}

#[test]
fn a_correction_leaves_a_game_whose_attempts_it_has_no_place_for() {
    let moves = "2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *";
    let fixed = entry(&format!("1. e4 e5 {moves}"));
    let mut broken = entry(&format!("1. e4 e5 {}", moves.replace("Nc6", "Nf6")));
    assert!(fixed.can_replace(&broken));
    broken.add_exercise(nth_ply(4), exercise(&broken, nth_ply(4), 0, &[1]));
    assert!(!fixed.can_replace(&broken));
}
