//! Opening, middlegame and endgame, as Lichess divides them.

use crate::{
    base::text,
    chess::numbering::{PlyNumber, PositionIndex},
};
use std::ops::Range;

use shakmaty::{Board, Color};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub(crate) const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Endgame];

    /// Its name in addresses.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Middlegame => "middlegame",
            Self::Endgame => "endgame",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Opening => text::words::opening(),
            Self::Middlegame => text::words::middlegame(),
            Self::Endgame => text::words::endgame(),
        }
    }
}

/// The position at which each later phase starts, if the game has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Phases {
    pub(crate) middlegame: Option<PositionIndex>,
    pub(crate) endgame: Option<PositionIndex>,
}

impl Phases {
    pub(crate) fn of_ply(self, ply: PlyNumber) -> Phase {
        let has_begun = |start: Option<_>| start.is_some_and(|start| ply.after() >= start);
        if has_begun(self.endgame) {
            Phase::Endgame
        } else if has_begun(self.middlegame) {
            Phase::Middlegame
        } else {
            Phase::Opening
        }
    }

    /// The positions in which the moves of `phase` are played, in a game that ends at `last`.
    /// The move that leads to a phase's start is its first.
    pub(crate) fn span(self, phase: Phase, last: PositionIndex) -> Range<PositionIndex> {
        let endgame = self.endgame.map_or(last, |start| start.stepped(-1));
        let middlegame = self.middlegame.map_or(endgame, |start| start.stepped(-1));
        let (first, next) = match phase {
            Phase::Opening => (PositionIndex::START, middlegame),
            Phase::Middlegame => (middlegame, endgame),
            Phase::Endgame => (endgame, last),
        };
        first..last.min(next)
    }
}

/// Finds the phases, given each position of a game but the last, in order.
#[derive(Default)]
pub(super) struct Divider(Phases);

impl Divider {
    /// `pieces` is what [`pieces`] gives for `board`.
    pub(super) fn see(&mut self, position: PositionIndex, board: &Board, pieces: usize) {
        let found = &mut self.0;
        if found.endgame.is_none() && pieces <= 6 {
            found.endgame = Some(position);
        }
        let is_developed = || pieces <= 10 || has_left_home(board) || mixedness(board) > 150;
        if found.middlegame.is_none() && is_developed() {
            found.middlegame = Some(position);
        }
    }

    pub(super) fn phases(self) -> Phases {
        let Self(mut found) = self;
        found
            .middlegame
            .take_if(|start| Some(*start) == found.endgame);
        found
    }
}

/// The knights, bishops, rooks and queens of both sides.
pub(crate) fn pieces(board: &Board) -> usize {
    (board.occupied() & !board.pawns() & !board.kings()).count()
}

fn has_left_home(board: &Board) -> bool {
    let at_home = |side: Color| (board.by_color(side) & side.backrank()).count();
    Color::ALL.into_iter().any(|side| at_home(side) < 4)
}

/// How far the two armies have advanced into each other, summed over every 2×2 block.
fn mixedness(board: &Board) -> u32 {
    let [white, black] = [board.white(), board.black()].map(|pieces| pieces.0.to_le_bytes());
    let rank =
        |rank: usize| SPREAD[usize::from(white[rank])] | SPREAD[usize::from(black[rank])] << 2;
    let of_two_ranks = |lower: usize| {
        // Four bits a file, so that a block is a byte.
        let pieces = rank(lower) | rank(lower + 1) << 1;
        (0..7).map(move |file| u32::from(BLOCKS[lower][(pieces >> (4 * file) & 0xff) as usize]))
    };
    (0..7).map(|lower| of_two_ranks(lower).sum::<u32>()).sum()
}

/// A byte with its bits four places apart.
static SPREAD: [u32; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte / 2] << 4 | byte as u32 & 1;
        byte += 1;
    }
    table
};

/// What a block adds, by its lower rank and its pieces: for each file, White's two, then Black's.
static BLOCKS: [[u8; 256]; 7] = {
    let mut table = [[0; 256]; 7];
    let mut entry = 0;
    while entry < 7 * 256 {
        let (rank, pieces) = (entry / 256, entry % 256);
        let (white, black) = (
            (pieces & 0x33usize).count_ones(),
            (pieces & 0xcc).count_ones(),
        );
        let y = rank as u8 + 1;
        table[rank][pieces] = if black > white {
            block_score(black, white, 8 - y)
        } else {
            block_score(white, black, y)
        };
        entry += 1;
    }
    table
};

/// `y` counts ranks from the home of the side that has `more`.
const fn block_score(more: u32, fewer: u32, y: u8) -> u8 {
    match (more, fewer) {
        (1, 0) => 9 - y,
        (2, 0) if y >= 3 => y,
        (3 | 4, 0) if y >= 2 => y + 2,
        (1, 1) => 5 + y.abs_diff(4),
        (2, 1) => y + 3,
        (3, 1) => y + 4,
        (2, 2) => 7,
        _ => 0,
    }
}
