//! Copies of a game that have been edited.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use proptest::{collection::vec, prelude::*};

use super::{game, movetext};
use crate::chess::{
    game::{
        Game,
        edit::Edit,
        ply::{Notes, Ply},
        tests::{AnyEdit, any_edit, any_tree},
    },
    merge::{
        self, Changes,
        facts::{Fact, Facts},
    },
    pgn::write::as_given,
};

#[derive(Clone, Debug, PartialEq)]
struct EditedGame {
    game: Game,
    changes: Changes,
}

impl EditedGame {
    fn new(game: Game) -> Self {
        let (game, changes) = (game.with_source().unwrap(), Changes::default());
        Self { game, changes }
    }

    fn read(text: &str) -> Self {
        Self::new(game(text))
    }

    fn changed_to(&self, game: Game, now: i64) -> Self {
        let mut changes = self.changes.clone();
        changes.record(&self.game, &game, now);
        let game = game.with_source().unwrap();
        Self { game, changes }
    }

    fn edited(&self, path: &str, edit: Edit, now: i64) -> Self {
        let (game, _) = self.game.edited(&path.parse().unwrap(), edit).unwrap();
        self.changed_to(game, now)
    }

    /// Itself, and each later state. `None` is an undo. The clock goes back and forth.
    fn history(&self, steps: &[(Option<AnyEdit>, i64)]) -> Vec<Self> {
        let mut states = vec![self.clone()];
        for (edit, now) in steps {
            let last = &states[states.len() - 1];
            let game = match edit {
                Some(edit) => edit.applied_to(last.game.clone()),
                None => states[states.len().saturating_sub(2)].game.clone(),
            };
            if !game.plies().is_empty() && game != last.game {
                states.push(last.changed_to(game, *now));
            }
        }
        states
    }

    /// It is checked to be the same in either order, and to settle.
    #[track_caller]
    fn merged(&self, other: &Self, precedence: Ordering) -> Self {
        let once = |a: &Self, b: &Self, precedence| {
            let game = merge::merge((&a.game, &a.changes), (&b.game, &b.changes), precedence);
            let mut changes = a.changes.clone();
            changes.merge(&b.changes);
            Self { game, changes }
        };
        let both = once(self, other, precedence);
        assert!(
            once(other, self, precedence.reverse()) == both,
            "not symmetric"
        );
        for again in [self, other] {
            assert_eq!(
                once(&both, again, Greater).game.source(),
                both.game.source()
            );
        }
        both
    }

    /// With the other copy given later.
    #[track_caller]
    fn assert_merges_to(&self, other: &Self, expected: &str) {
        assert_eq!(movetext(&self.merged(other, Less).game), expected);
    }
}

fn comment(text: &str) -> Edit {
    Edit::Comment(text.to_owned())
}

#[test]
fn a_reworded_note_stays_reworded_in_whatever_form_the_old_one_returns() {
    let edited =
        EditedGame::read("1. e4 {Best. By test.} {Sure.} *").edited("1", comment("Fine."), 1);
    for old in ["{Best. By test.}", "{Best.}", "{Best.  By test. Sure.}"] {
        edited.assert_merges_to(
            &EditedGame::read(&format!("1. e4 {old} *")),
            "1. e4 { Fine. } *",
        );
    }
    let coachs = EditedGame::read("1. e4 {Sure.} {Try d4.} *");
    edited.assert_merges_to(&coachs, "1. e4 { Fine. } { Try d4. } *");
}

#[test]
fn a_mark_that_was_set_outranks_a_later_copys() {
    let marked = EditedGame::read("1. e4 e5?! *").edited("1", Edit::Glyph(1), 1);
    let cleared = marked.edited("2", Edit::Glyph(6), 1);
    cleared.assert_merges_to(&EditedGame::read("1. e4? e5?! *"), "1. e4 $1 e5 *");
    cleared.assert_merges_to(&EditedGame::read("1. e4 e5?? *"), "1. e4 $1 e5 $4 *");
}

#[test]
fn deleted_moves_return_only_as_the_way_to_a_new_note() {
    let cut = EditedGame::read("1. e4 e5 2. Nf3 {Mine.} Nc6 3. Bb5 *").edited("3", Edit::Delete, 1);
    let coachs = EditedGame::read("1. e4 e5 2. Nf3 {Mine.} Nc6 {Solid.} 3. Bb5 *");
    cut.assert_merges_to(&coachs, "1. e4 e5 ( 1... e5 2. Nf3 Nc6 { Solid. } ) *");

    let both = cut.merged(&coachs, Less);
    let deleted = both.edited("1.1.0", Edit::Delete, 2);
    deleted.assert_merges_to(&coachs, "1. e4 e5 *");
    let cleared = both.edited("1.1.2", comment(""), 2);
    cleared.assert_merges_to(&coachs, "1. e4 e5 ( 1... e5 2. Nf3 Nc6 ) *");
    let promoted = both.edited("1.1.0", Edit::Promote, 2);
    promoted.assert_merges_to(&cut, "1. e4 e5 2. Nf3 Nc6 { Solid. } *");
}

#[test]
fn promotions_in_two_copies_both_stand() {
    let original = EditedGame::read("1. e4 (1. d4) (1. c4) e5 (1... c5) 2. Nf3 *");
    let one = original.edited("1.1.0", Edit::MakeMainLine, 1);
    let other = original.edited("0.2.0", Edit::Promote, 2);
    let expected = "1. e4 ( 1. c4 ) ( 1. d4 ) 1... c5 ( 1... e5 2. Nf3 ) *";
    one.assert_merges_to(&other, expected);
    let later = one.edited("1", Edit::Glyph(1), 3);
    later.assert_merges_to(&other, &expected.replace("e4", "e4 $1"));
}

#[test]
fn text_that_could_not_be_read_stays_deleted() {
    let broken = EditedGame::read("1. e4 e5 2. Ke3 {Mine.} d5 *");
    let cut = broken.edited("2", Edit::Delete, 1);
    let cleared = cut.edited("1", comment(""), 2);
    cleared.assert_merges_to(&broken, "1. e4 *");
    let undone = cut.changed_to(broken.game.clone(), 2);
    assert_eq!(undone.merged(&cut, Less).game, broken.game);
}

fn steps() -> impl Strategy<Value = Vec<(Option<AnyEdit>, i64)>> {
    vec((prop::option::weighted(0.9, any_edit()), 0..20_i64), 1..10)
}

fn all_facts(game: &Game) -> Vec<Fact> {
    let facts = Facts::of(game);
    let notes = facts.notes.iter().map(|it| it.1.fact);
    notes.chain(facts.moves.keys().copied()).collect()
}

/// Facts that stand for several comments read as one. A new comment between them ends that.
fn joined_comments(start: Fact, line: &[Ply]) -> Vec<Fact> {
    let joined = |position: Fact, notes: &Notes| {
        (notes.comments.len() > 1).then(|| position.comment(&notes.comments.join(" ")))
    };
    let mut facts = Vec::new();
    for (ply, before) in line.iter().zip(start.along(line)) {
        facts.extend(joined(before.then(ply.played), ply.notes()));
        for it in ply.variations() {
            facts.extend(joined(before.then(it.first_move()), &it.intro));
            facts.extend(joined_comments(before, it.plies()));
        }
    }
    facts
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn an_edited_game_stands_against_every_earlier_state(game in any_tree(), steps in steps()) {
        let states = EditedGame::new(game).history(&steps);
        let last = &states[states.len() - 1];
        for earlier in &states {
            // As a backup has it, and as a link or a file does.
            for earlier in [earlier, &EditedGame::new(earlier.game.clone())] {
                let both = last.merged(earlier, Less);
                prop_assert_eq!(as_given(&both.game), as_given(&last.game));
            }
        }
        let stored = serde_json::to_string(&last.changes).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Changes>(&stored).unwrap(), &last.changes);
    }

    #[test]
    fn edits_in_two_copies_both_stand(game in any_tree(), steps in [steps(), steps()]) {
        let original = EditedGame::new(game);
        let copies = steps.map(|it| original.history(&it).pop().unwrap());
        let both = copies[0].merged(&copies[1], Equal);
        let is = Facts::of(&both.game);
        for (own, other) in [(&copies[0], &copies[1]), (&copies[1], &copies[0])] {
            let facts = Facts::of(&own.game);
            // Where both have touched one thing, the later edit decides.
            let is_own = |fact| other.changes.time(fact).is_none();
            let joined = joined_comments(Fact::START, own.game.plies());
            let notes = facts.notes.iter().filter(|it| !joined.contains(&it.1.fact));
            let notes = notes.filter(|it| it.1.field.is_none_or(is_own));
            for fact in notes.map(|it| it.1.fact).chain(facts.moves.keys().copied()) {
                prop_assert!(!is_own(fact) || is.has(fact), "{}lost in {}", own.game.source(), both.game.source());
            }
            for fact in all_facts(&original.game) {
                let leads_on = |position| is.moves.values().any(|it| *it == position)
                    || is.notes.iter().any(|it| it.0 == position);
                let is_back = !facts.has(fact) && is_own(fact) && is.has(fact);
                prop_assert!(!is_back || leads_on(fact), "back in {}", both.game.source());
            }
            let keeps_main_line = own.game.moves().eq(both.game.moves());
            let moves = Fact::START.along(own.game.plies());
            prop_assert!(keeps_main_line || !is_own(Fact::MAIN_LINE) || !moves.into_iter().all(is_own));
        }
        prop_assert_eq!(as_given(&both.merged(&original, Less).game), as_given(&both.game));
    }
}
