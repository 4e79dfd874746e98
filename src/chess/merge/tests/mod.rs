mod examples;
mod properties;

use crate::chess::{game::Game, pgn};

/// The one game of `text`, broken or not.
#[track_caller]
fn game(text: &str) -> Game {
    let mut games = pgn::read(text).0;
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}
