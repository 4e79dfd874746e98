//! Joins copies of a game by what they mean, and tells which games are copies.

mod choice;
mod correction;
mod identity;
mod notes;
mod tags;
mod text_search;

#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use shakmaty::Outcome;

use self::{choice::is_replaced, text_search::GameText};
pub(crate) use self::{
    correction::corrects,
    identity::{continues, is_same_occasion, occasion},
};
use super::game::Game;
use crate::chess::numbering::PositionIndex;

/// All that two copies with the same start and moves hold. Where only one value fits, a known or a
/// fuller one wins; then `a`'s for `Greater`, `b`'s for `Less`, and for `Equal` a fixed rule decides.
///
/// A copy that holds everything is returned as it is, with its source.
pub(crate) fn merge(a: &Game, b: &Game, precedence: Ordering) -> Game {
    // In a fixed order from here on, so that the order of the arguments cannot matter.
    let (first, second) = match precedence.then_with(|| choice::by_text(a.source(), b.source())) {
        Ordering::Less => (b, a),
        _ => (a, b),
    };
    if first.source() == second.source() {
        return first.clone();
    }
    let lead = if precedence.is_eq() {
        precedence
    } else {
        Ordering::Greater
    };
    let merged = || {
        let (own, other) = (standard(first)?, standard(second)?);
        let joined = join(&own, &other, lead);
        if joined == own {
            None
        } else if join(&other, &own, lead.reverse()) == other {
            Some(second.clone())
        } else {
            joined.rewritten()
        }
    };
    merged().unwrap_or_else(|| first.clone())
}

/// `to`, with the tags of `from` and its notes on the moves that they share. `to` wins a conflict,
/// and keeps its own result and unread text.
pub(crate) fn carry_notes(to: &Game, from: &Game) -> Game {
    let carried = || {
        let shared = identity::shared_plies(to, from)?;
        let (own, other) = (standard(to)?, standard(from)?);
        let mut joined = own.clone();
        let lasting = other
            .tags
            .iter()
            .filter(|tag| !tags::changes_with_moves(tag.0));
        joined.tags = tags::join(&own.tags, &lasting.collect(), Ordering::Greater);
        for position in PositionIndex::through(PositionIndex::after_plies(shared)) {
            notes::join(&mut joined, &other, position, Ordering::Greater);
        }
        (joined != own).then(|| joined.rewritten())?
    };
    carried().unwrap_or_else(|| to.clone())
}

/// With its tags and notes in the one spelling that is written, so that they can be compared.
fn standard(game: &Game) -> Option<Game> {
    let mut read = game.clone();
    let unread = read.unread.take();
    Some(Game {
        unread,
        ..read.rewritten()?
    })
}

/// `own`, with what `other` adds to it.
fn join(own: &Game, other: &Game, precedence: Ordering) -> Game {
    let mut joined = own.clone();
    joined.tags = tags::join(&own.tags, &other.tags, precedence);
    let includes = |a: &Outcome, b: &Outcome| a == b || *b == Outcome::Unknown;
    if is_replaced(&own.result, &other.result, precedence, includes, |it| {
        it.as_str()
    }) {
        joined.result = other.result;
    }
    let shared = identity::shared_plies(own, other).unwrap_or(0);
    for position in PositionIndex::through(PositionIndex::after_plies(shared)) {
        notes::join(&mut joined, other, position, precedence);
    }

    // A copy with no unread text may be the user's correction, or a link that left it out.
    let includes = |a: &Option<Box<str>>, b: &Option<Box<str>>| match (a, b) {
        (Some(a), Some(b)) => a.contains(&**b),
        _ => a == b,
    };
    let rank = |it: &Option<Box<str>>| (it.is_none(), it.clone().map(|text| (text.len(), text)));
    let is_others = is_replaced(&own.unread, &other.unread, precedence, includes, rank);
    let (kept, dropped) = if is_others {
        (other, own)
    } else {
        (own, other)
    };
    joined.unread.clone_from(&kept.unread);
    if dropped.is_cut_short() {
        let lost = GameText::written(&joined).lacks(&dropped.unread_notes());
        joined.notes_mut(own.end()).comments.extend(lost);
    }
    joined
}
