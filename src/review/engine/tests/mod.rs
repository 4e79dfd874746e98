mod protocol;
mod schedule;

use shakmaty::{Chess, Move, uci::UciMove};

use crate::chess::{game::Game, pgn};

pub(super) fn game(text: &str) -> Game {
    let (mut games, problems) = pgn::read(text);
    assert_eq!(problems, []);
    games.remove(0)
}

fn uci(position: &Chess, text: &str) -> Move {
    text.parse::<UciMove>().unwrap().to_move(position).unwrap()
}
