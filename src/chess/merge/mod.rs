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

    // A copy that stops at the error is a link or an export, unless the error was the last move:
    // then the user may have taken it out.
    let includes = |a: &Game, b: &Game| match (&a.unread, &b.unread) {
        (Some(a), Some(b)) => a.contains(&**b),
        (Some(_), None) => a.written_moves().count() > a.plies.len() + 1,
        (None, b) => b.is_none(),
    };
    let rank = |it: &Game| {
        (
            !it.is_cut_short(),
            it.unread.clone().map(|text| (text.len(), text)),
        )
    };
    let is_others = is_replaced(own, other, precedence, includes, rank);
    let (kept, dropped) = if is_others {
        (other, own)
    } else {
        (own, other)
    };
    joined.unread.clone_from(&kept.unread);
    if dropped.is_cut_short() {
        let lost = GameText::written(&joined).lacks(dropped.unread_notes());
        joined.notes_mut(own.end()).comments.extend(lost);
    } else if let Some(unread) = &kept.unread {
        // An export has the unread text as a comment.
        let last = own.end();
        let is_repeat =
            |it: &String| repeats(it, unread) && !kept.notes(last).comments.contains(it);
        if joined.notes(last).comments.iter().any(is_repeat) {
            joined.notes_mut(last).comments.retain(|it| !is_repeat(it));
        }
    }
    joined
}

/// Whether `comment` starts as `text` does, and has no word that `text` lacks at that place or later.
fn repeats(comment: &str, text: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        let words = text.split(|it: char| it.is_whitespace() || "{}()".contains(it));
        words.filter(|word| !word.is_empty())
    }
    let mut rest = words(text);
    words(comment).next() == words(text).next()
        && words(comment).all(|word| rest.any(|it| it == word))
}
