//! Three famous games, scored by Stockfish 17.1 at depth 18.

use crate::chess::{game::Game, pgn::Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Classic {
    /// Its name in addresses.
    pub(crate) key: &'static str,
    pub(crate) name: &'static str,
    pub(crate) pgn: &'static str,
}

pub(crate) const ALL: [Classic; 3] = [
    Classic {
        key: "opera",
        name: "The Opera Game",
        pgn: include_str!("classics/opera-depth18.pgn"),
    },
    Classic {
        key: "immortal",
        name: "The Immortal Game",
        pgn: include_str!("classics/immortal-depth18.pgn"),
    },
    Classic {
        key: "evergreen",
        name: "The Evergreen Game",
        pgn: include_str!("classics/evergreen-depth18.pgn"),
    },
];

impl Classic {
    pub(crate) fn game(self) -> Option<Game> {
        Reader::new(self.pgn.to_owned()).next()
    }
}
