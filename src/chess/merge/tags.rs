//! Joins and compares the tags of two games.

use std::cmp::Ordering;

use super::choice::is_replaced;
use crate::chess::game::tags::{Tags, is_among, is_known};

/// They repeat the game's own start and result, from which they are written.
const RESTATED: [&str; 3] = ["Result", "FEN", "SetUp"];

/// Those that a site rewrites as a game goes on.
const PROGRESS: [&str; 16] = [
    "Result",
    "PlyCount",
    "Termination",
    "CurrentPosition",
    "EndDate",
    "EndTime",
    "ECO",
    "ECOUrl",
    "Opening",
    "Variation",
    "SubVariation",
    "WhiteClock",
    "BlackClock",
    "Clock",
    "WhiteRatingDiff",
    "BlackRatingDiff",
];

pub(super) fn changes_with_moves(name: &str) -> bool {
    is_among(name, &PROGRESS)
}

/// Whether the tag says something of its own.
pub(super) fn is_stated(name: &str, value: &str) -> bool {
    is_known(value) && !is_among(name, &RESTATED)
}

pub(super) fn join(own: &Tags, other: &Tags, precedence: Ordering) -> Tags {
    let mut joined: Vec<_> = own.iter().collect();
    let others: Vec<_> = other
        .iter()
        .filter(|&(name, value)| is_stated(name, value))
        .collect();
    for (index, &(name, value)) in others.iter().enumerate() {
        let is_named = |tag: &(&str, &str)| tag.0.eq_ignore_ascii_case(name);
        if joined.iter().any(|tag| is_named(tag) && tag.1 == value) {
            continue;
        }
        // A name can come more than once.
        let nth = others[..index].iter().filter(|tag| is_named(tag)).count();
        match joined.iter_mut().filter(|tag| is_named(tag)).nth(nth) {
            Some(tag) if is_replaced(tag.1, value, precedence, includes, rank) => tag.1 = value,
            Some(_) => {}
            None => joined.push((name, value)),
        }
    }
    joined.into_iter().collect()
}

/// `2024.03.09` includes `2024.??.??`, and any value includes a placeholder.
fn includes(a: &str, b: &str) -> bool {
    let fits = |(a, b)| a == b || b == b'?';
    !is_known(b) || (a.len() == b.len() && a.bytes().zip(b.bytes()).all(fits))
}

fn rank(value: &str) -> (usize, String) {
    (
        value.chars().filter(|&c| c != '?').count(),
        value.to_owned(),
    )
}

fn lasting(tags: &Tags) -> impl Iterator<Item = &str> {
    let is_lasting =
        |name| !changes_with_moves(name) && !is_among(name, &["FEN", "SetUp", "Variant"]);
    tags.iter()
        .map(|tag| tag.0)
        .filter(move |&name| is_lasting(name))
}

/// Whether `a` knows every tag that `b` does, leaving aside the start and the game's progress.
pub(super) fn knows_all(a: &Tags, b: &Tags) -> bool {
    lasting(b).all(|name| b.known(name).is_none() || a.known(name).is_some())
}

/// Whether no tag that both know differs, leaving aside the start and the game's progress.
pub(super) fn agree(a: &Tags, b: &Tags) -> bool {
    lasting(a).all(|name| {
        let both = plain(a, name).zip(plain(b, name));
        both.is_none_or(|(a, b)| includes(&a, &b) || includes(&b, &a))
    })
}

/// A known value, in lower case and without spaces.
pub(super) fn plain(tags: &Tags, name: &str) -> Option<String> {
    Some(
        tags.known(name)?
            .to_lowercase()
            .replace(char::is_whitespace, ""),
    )
}
