//! Moves that are typed beside a board.

use shakmaty::{Chess, Move};

use super::{read, write};
use crate::chess::game::Game;

/// Moves as a scoresheet has them, from `position`. `None` unless all of them can be played.
pub(crate) fn read_moves(position: &Chess, text: &str) -> Option<Vec<Move>> {
    let here = Game::from_position(position.clone());
    let empty = write::as_given(&here);
    let (games, problems) = read(&format!("{}\n\n{text}", empty.split_once("\n\n")?.0));
    let [game] = &games[..] else { return None };
    let is_sound = problems.is_empty() && !game.plies().is_empty() && game.start() == position;
    is_sound.then(|| game.moves().collect())
}
