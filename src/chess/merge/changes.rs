//! What edits have added to a game and removed from it. The last word on each fact stands.

use std::{cmp::Ordering, collections::BTreeMap};

use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use super::facts::{Fact, Facts, Value};
use crate::chess::game::Game;

/// The later is the greater, and at one time the one that keeps the fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    at: i64,
    is_present: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<StoredEdit>", try_from = "Vec<StoredEdit>")]
pub(crate) struct Changes(BTreeMap<Fact, Change>);

impl Changes {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has_changed_main_line(&self) -> bool {
        self.0.contains_key(&Fact::MAIN_LINE)
    }

    /// Notes how `after` differs from `before`, as later than all that is noted so far.
    pub(crate) fn record(&mut self, before: &Game, after: &Game, now: i64) {
        let at = self.next_time(now);
        let (old, new) = (Facts::of(before), Facts::of(after));
        let (mut added, mut removed) = (vec![Fact::EDITED], Vec::new());

        // The positions whose notes differ, and the fields that have a new value.
        let (mut annotated, mut fields) = (FnvHashSet::default(), FnvHashSet::default());
        for &(position, value) in old.notes.iter().filter(|it| !new.has(it.1.fact)) {
            annotated.insert(position);
            removed.push(value.fact);
            removed.extend(value.field.filter(|&field| !new.has(field)));
        }
        for &(position, value) in new.notes.iter().filter(|it| !old.has(it.1.fact)) {
            annotated.insert(position);
            added.push(value.fact);
            fields.extend(value.field);
        }
        for &(position, value) in &new.notes {
            let is_set = value.field.is_some_and(|field| fields.contains(&field));
            if is_set || (annotated.contains(&position) && self.is_removed(value.fact)) {
                added.push(value.fact);
            }
        }
        added.extend(fields);

        let mut edited: Vec<_> = annotated.into_iter().collect();
        for (own, other, list) in [(&old, &new, &mut removed), (&new, &old, &mut added)] {
            for (&played, &position) in own.moves.iter().filter(|it| !other.has(*it.0)) {
                list.push(played);
                edited.push(position);
            }
        }
        added.extend(reordered(&old, &new).map(Fact::order));
        if !before.moves().eq(after.moves()) {
            added.push(Fact::MAIN_LINE);
            edited.extend(Fact::START.along(after.plies()).last());
        }

        // A deleted move that another's note brought back is wanted, once its line is worked on.
        let mut seen = FnvHashSet::default();
        while let Some(position) = edited.pop() {
            if let Some(&earlier) = new.moves.get(&position).filter(|_| seen.insert(position)) {
                added.extend(Some(position).filter(|&it| self.is_removed(it)));
                edited.push(earlier);
            }
        }
        self.set(removed, at, false);
        self.set(added, at, true);
    }

    /// Makes the main line of `game` the latest, with any of its moves that were deleted.
    pub(crate) fn confirm_main_line(&mut self, game: &Game) {
        let mut moves = Fact::START.along(game.plies());
        moves.retain(|&it| self.is_removed(it));
        moves.extend([Fact::EDITED, Fact::MAIN_LINE]);
        self.set(moves, self.next_time(0), true);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (&fact, &change) in &other.0 {
            let known = self.0.entry(fact).or_insert(change);
            *known = change.max(*known);
        }
    }

    /// The one edited later is the greater, and so is one that has been merged with the other.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        let rank = |it: &Self| {
            let weight = |it: &Change| 2 * i128::from(it.at) + i128::from(it.is_present);
            let total: i128 = it.0.values().map(weight).sum();
            (it.time(Fact::EDITED), it.0.len(), total)
        };
        (rank(self), &self.0).cmp(&(rank(other), &other.0))
    }

    pub(super) fn time(&self, fact: Fact) -> Option<i64> {
        self.0.get(&fact).map(|change| change.at)
    }

    /// Whether an edit took it away, or gave its field another value.
    pub(super) fn is_removed(&self, value: impl Into<Value>) -> bool {
        let Value { fact, field } = value.into();
        let (own, field) = (self.0.get(&fact), field.and_then(|it| self.0.get(&it)));
        own.is_some_and(|it| !it.is_present) || own < field.filter(|it| it.is_present)
    }

    fn next_time(&self, now: i64) -> i64 {
        let last = self.time(Fact::EDITED);
        last.map_or(now, |last| now.max(last.saturating_add(1)))
    }

    fn set(&mut self, facts: Vec<Fact>, at: i64, is_present: bool) {
        let change = Change { at, is_present };
        self.0.extend(facts.into_iter().map(|fact| (fact, change)));
    }
}

/// The positions where a branch has moved ahead of one that was there.
fn reordered(old: &Facts, new: &Facts) -> impl Iterator<Item = Fact> {
    let is_reordered = |(position, moves): &(&Fact, &Vec<Fact>)| {
        let earlier = old.forks.get(position).unwrap_or(moves).iter();
        let kept = earlier.filter(|&&it| old.has(it) && new.has(it));
        kept.zip(*moves).any(|(was, is)| was != is)
    };
    new.forks.iter().filter(is_reordered).map(|it| *it.0)
}

/// The facts that were last changed at one time, in hex with spaces between.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEdit {
    at: i64,
    added: String,
    removed: String,
}

impl From<Changes> for Vec<StoredEdit> {
    fn from(changes: Changes) -> Self {
        let mut edits = BTreeMap::<_, StoredEdit>::new();
        for (fact, Change { at, is_present }) in changes.0 {
            let edit = edits.entry(at).or_default();
            edit.at = at;
            let list = match is_present {
                true => &mut edit.added,
                false => &mut edit.removed,
            };
            let space = if list.is_empty() { "" } else { " " };
            *list += &format!("{space}{:x}", fact.0);
        }
        edits.into_values().collect()
    }
}

impl TryFrom<Vec<StoredEdit>> for Changes {
    type Error = std::num::ParseIntError;

    fn try_from(edits: Vec<StoredEdit>) -> Result<Self, Self::Error> {
        let mut changes = Self::default();
        for StoredEdit { at, added, removed } in edits {
            for (list, is_present) in [(removed, false), (added, true)] {
                let read = |hex| u64::from_str_radix(hex, 16).map(Fact);
                let facts = list.split_whitespace().map(read);
                changes.set(facts.collect::<Result<_, _>>()?, at, is_present);
            }
        }
        Ok(changes)
    }
}
