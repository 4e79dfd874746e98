//! What the user has done to a game, kept beside it so that no other copy can undo it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::id::{GameId, Identity, names_a_player};
use crate::chess::{
    game::Game,
    merge::{self, Changes},
};

/// It belongs with the game as it is after them: take both from a merge, or neither.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Edits {
    pub(super) changes: Changes,
    /// What the game was known by before its names, date, round or main line were edited.
    pub(super) former: BTreeSet<Identity>,
}

impl Edits {
    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.former.is_empty()
    }

    /// Notes how `after` differs from `before`. Each call counts as later than the last.
    pub(crate) fn record(&mut self, before: &Game, after: &Game, now: i64) {
        if before == after {
            return;
        }
        if self.changes.is_empty() {
            self.former.insert(Identity::of_first_edit(after, now));
        }
        let identity = Identity::of(before);
        if identity != Identity::of(after) && !self.is_being_entered(before, after) {
            self.former.insert(identity);
        }
        self.changes.record(before, after, now);
    }

    /// Whether they are entering a nameless game, which may pass through another one's moves.
    pub(crate) fn are_entering(&self, game: &Game) -> bool {
        self.changes.has_changed_main_line() && !game.result.is_known() && !names_a_player(game)
    }

    /// Whether `before` is only a stage in entering moves, which other games pass through too.
    fn is_being_entered(&self, before: &Game, after: &Game) -> bool {
        let was_played_on = !before.result.is_known() && self.changes.has_changed_main_line();
        let is_continued = merge::continues(after, before);
        before.plies().is_empty()
            || match names_a_player(before) {
                true => was_played_on && is_continued,
                false => is_continued || (was_played_on && !before.moves().eq(after.moves())),
            }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.changes.merge(&other.changes);
        self.former.extend(other.former.iter().cloned());
    }

    /// The ids, with no suffix, that other copies of the game may be found by.
    pub(crate) fn former_ids(&self) -> BTreeSet<GameId> {
        self.former.iter().map(Identity::id).collect()
    }
}

/// Whether one game was edited from the other, or both from a third.
pub(crate) fn are_related(a: (&Game, &Edits), b: (&Game, &Edits)) -> bool {
    let was = |(game, edits): (&Game, &Edits), other: &Game| {
        let (own, other) = (Identity::of(game), Identity::of(other));
        edits.former.iter().any(|it| it.was(&other, &own))
    };
    a.0.start_fen() == b.0.start_fen()
        && (was(a, b.0) || was(b, a.0) || !a.1.former.is_disjoint(&b.1.former))
}
