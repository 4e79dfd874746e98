//! Joins copies of a game by what they mean, and tells which games are copies.

mod changes;
mod choice;
mod correction;
mod facts;
mod identity;
mod notes;
mod removal;
mod tags;
mod text_search;
mod tree;

#[cfg(test)]
pub(crate) mod tests;

use std::cmp::Ordering;

use shakmaty::{Move, Outcome};

pub(crate) use self::{
    changes::Changes,
    correction::corrects,
    identity::{continues, is_same_occasion, occasion},
};
use self::{choice::is_replaced, facts::Fact, text_search::GameText};
use super::game::Game;

/// A copy of a game, and the edits that it has been through.
pub(crate) type Edited<'a> = (&'a Game, &'a Changes);

/// All that two copies with the same start hold, but for what an edit of either has removed.
/// Where only one value fits, an edited, a known or a fuller one wins; then `a`'s for `Greater`,
/// `b`'s for `Less`, and for `Equal` a fixed rule decides.
///
/// A copy that holds everything is returned as it is, with its source.
pub(crate) fn merge(a: Edited, b: Edited, precedence: Ordering) -> Game {
    if !a.0.source().is_empty() && a.0.source() == b.0.source() {
        return a.0.clone();
    }
    // In a fixed order from here on, so that the order of the arguments cannot matter.
    let by_edits = a.1.compare(b.1);
    let by_text = || choice::by_text(a.0.source(), b.0.source());
    let (first, second, precedence) = match by_edits.then(precedence).then_with(by_text) {
        Ordering::Less => (b, a, precedence.reverse()),
        _ => (a, b, precedence),
    };
    let mut changes = first.1.clone();
    changes.merge(second.1);
    let moves = main_line(first, second, &changes);
    let merged = || {
        let standards = [standard(first.0)?, standard(second.0)?];
        let [own, other] = standards.clone().map(|mut game| {
            removal::apply(&mut game, &changes, &moves);
            game
        });
        let takes_order = |at: Fact| second.1.time(at.order()) > first.1.time(at.order());
        let joined = join(&own, &other, &moves, precedence, &takes_order);
        let reversed = || join(&other, &own, &moves, precedence.reverse(), &|_| false);
        if joined == standards[0] {
            None
        } else if by_edits.is_eq() && reversed() == standards[1] {
            Some(second.0.clone())
        } else {
            rewritten(&joined)
        }
    };
    merged().unwrap_or_else(|| first.0.clone())
}

/// The one that was changed last, unless it runs through a deleted move.
fn main_line(first: Edited, second: Edited, changes: &Changes) -> Vec<Move> {
    let ranked = |(game, own): Edited, is_first| {
        let moves = removal::remaining_moves(game, changes);
        let is_whole = moves.len() == game.plies().len();
        let time = own.time(Fact::MAIN_LINE);
        // The first has the later edits, or else neither has any that the other lacks.
        let length = (first.1 == second.1).then_some(moves.len());
        ((is_whole, !moves.is_empty(), time, length, is_first), moves)
    };
    let (first, second) = (ranked(first, true), ranked(second, false));
    if first.0 > second.0 {
        first.1
    } else {
        second.1
    }
}

/// `to`, with the tags of `from` and its notes on the moves that they share, but for what
/// `changes` have removed. `to` wins a conflict, and keeps its own moves and unread text.
pub(crate) fn carry_notes(to: &Game, from: &Game, changes: &Changes) -> Game {
    let carried = || {
        let (own, mut other) = (standard(to)?, standard(from)?);
        other.plies.truncate(to.last_shared_with(from)?.get());
        other.unread = None;
        let (mut joined, moves) = (own.clone(), Vec::from_iter(to.moves()));
        removal::apply(&mut joined, changes, &moves);
        removal::apply(&mut other, changes, &moves);
        let lasting = other
            .tags
            .iter()
            .filter(|tag| !tags::changes_with_moves(tag.0));
        joined.tags = tags::join(&joined.tags, &lasting.collect(), Ordering::Greater);
        tree::join(&mut joined, &other, Ordering::Greater, &|_| false);
        tree::set_main_line(&mut joined, &moves);
        (joined != own && joined.moves().eq(moves)).then(|| rewritten(&joined))?
    };
    carried().unwrap_or_else(|| to.clone())
}

/// `None` if no move is left, or if the reader would not take all of it.
fn rewritten(game: &Game) -> Option<Game> {
    (!game.plies.is_empty() && game.is_within_limits()).then(|| game.rewritten())?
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

/// `own`, with what `other` adds to it, and `moves` as its main line.
fn join(
    own: &Game,
    other: &Game,
    moves: &[Move],
    precedence: Ordering,
    takes_order: &dyn Fn(Fact) -> bool,
) -> Game {
    let mut joined = own.clone();
    joined.tags = tags::join(&own.tags, &other.tags, precedence);
    let includes = |a: &Outcome, b: &Outcome| a == b || *b == Outcome::Unknown;
    if is_replaced(&own.result, &other.result, precedence, includes, |it| {
        it.as_str()
    }) {
        joined.result = other.result;
    }
    joined.unread = None;
    tree::join(&mut joined, other, precedence, takes_order);
    tree::set_main_line(&mut joined, moves);
    if own.moves().eq(other.moves()) {
        join_unread(&mut joined, own, other, precedence);
    } else {
        joined.unread = own.unread.clone().or(other.unread.clone());
    }
    joined
}

fn join_unread(joined: &mut Game, own: &Game, other: &Game, precedence: Ordering) {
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
        let lost = GameText::written(joined).lacks(dropped.unread_notes());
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
