mod edits;
mod examples;
mod properties;

use std::cmp::Ordering;

use super::Changes;
use crate::chess::{
    game::Game,
    pgn::{self, write::as_given},
};

/// Of copies that nobody has edited.
pub(crate) fn merge(a: &Game, b: &Game, precedence: Ordering) -> Game {
    let none = Changes::default();
    super::merge((a, &none), (b, &none), precedence)
}

/// The one game of `text`, broken or not.
#[track_caller]
fn game(text: &str) -> Game {
    let mut games = pgn::read(text).0;
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

fn movetext(game: &Game) -> String {
    let text = as_given(game);
    let words = text.split_once("\n\n").unwrap().1.split_whitespace();
    words.collect::<Vec<_>>().join(" ")
}
