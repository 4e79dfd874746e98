//! Three famous games, scored by Stockfish 17.1 at depth 18.

use crate::{
    base::text,
    chess::{game::Game, pgn::Reader},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Classic {
    /// Of its name.
    pub(crate) key: &'static str,
    pub(crate) pgn: &'static str,
}

pub(crate) const ALL: [Classic; 3] = [
    Classic {
        key: "opera",
        pgn: include_str!("classics/opera-depth18.pgn"),
    },
    Classic {
        key: "immortal",
        pgn: include_str!("classics/immortal-depth18.pgn"),
    },
    Classic {
        key: "evergreen",
        pgn: include_str!("classics/evergreen-depth18.pgn"),
    },
];

impl Classic {
    pub(crate) fn name(self) -> String {
        text::chess::classic(self.key)
    }

    pub(crate) fn game(self) -> Option<Game> {
        Reader::new(self.pgn.to_owned()).next()
    }
}
