mod annotations;
mod files;
mod positions;
mod problems;
mod properties;
mod spellings;
mod writing;

use crate::chess::{game::Game, pgn};

/// The one game of `text`, which must have no problem.
#[track_caller]
fn game(text: &str) -> Game {
    let (mut games, problems) = pgn::read(text);
    assert_eq!((games.len(), problems), (1, vec![]), "{text}");
    games.remove(0)
}

fn sans(game: &Game) -> String {
    let sans: Vec<_> = game.sans().iter().map(ToString::to_string).collect();
    sans.join(" ")
}

fn from(fen: &str, moves: &str) -> String {
    format!("[FEN \"{fen}\"]\n\n{moves}")
}
