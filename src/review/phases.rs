//! Opening, middlegame and endgame, as Lichess divides them.

use std::ops::RangeInclusive;

use shakmaty::{Board, Chess, Color, Position};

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

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Opening => "Opening",
            Self::Middlegame => "Middlegame",
            Self::Endgame => "Endgame",
        }
    }
}

/// The position at which each later phase starts, if the game has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Phases {
    pub(crate) middlegame: Option<usize>,
    pub(crate) endgame: Option<usize>,
}

impl Phases {
    /// From every position of a game.
    pub(crate) fn of(positions: &[Chess]) -> Self {
        let but_last = positions.len().saturating_sub(1);
        let boards = || positions.iter().take(but_last).map(Position::board);
        let endgame = boards().position(|board| pieces(board) <= 6);
        let mut mixedness = Mixedness::default();
        let middlegame =
            boards().position(|board| is_developed(board) || mixedness.of(board) > 150);
        Self {
            middlegame: middlegame.filter(|start| Some(*start) != endgame),
            endgame,
        }
    }

    pub(crate) fn of_ply(self, ply: usize) -> Phase {
        let has_begun = |start: Option<usize>| start.is_some_and(|start| ply >= start);
        if has_begun(self.endgame) {
            Phase::Endgame
        } else if has_begun(self.middlegame) {
            Phase::Middlegame
        } else {
            Phase::Opening
        }
    }

    /// The plies of `phase` in a game of `last` plies; an empty range if it has none.
    pub(crate) fn plies(self, phase: Phase, last: usize) -> RangeInclusive<usize> {
        let endgame = self.endgame.unwrap_or(last + 1).max(1);
        let middlegame = self.middlegame.unwrap_or(endgame).max(1);
        let (first, next) = match phase {
            Phase::Opening => (1, middlegame),
            Phase::Middlegame => (middlegame, endgame),
            Phase::Endgame => (endgame, last + 1),
        };
        first..=last.min(next - 1)
    }
}

/// The knights, bishops, rooks and queens of both sides.
pub(super) fn pieces(board: &Board) -> usize {
    (board.occupied() & !board.pawns() & !board.kings()).count()
}

fn is_developed(board: &Board) -> bool {
    let has_left_home = |side: Color| (board.by_color(side) & side.backrank()).count() < 4;
    pieces(board) <= 10 || Color::ALL.into_iter().any(has_left_home)
}

/// How far the two armies have advanced into each other, summed over every 2×2 block.
///
/// It remembers the men and the sum of each two ranks, as a move leaves most of them alone.
#[derive(Default)]
struct Mixedness([(u64, u32); 7]);

impl Mixedness {
    fn of(&mut self, board: &Board) -> u32 {
        for (rank, (known, sum)) in self.0.iter_mut().enumerate() {
            let [white, black] =
                [board.white(), board.black()].map(|men| men.0 >> (8 * rank) & 0xffff);
            // Two ranks of each colour, a byte apart; a block is then two bits of every byte.
            let men = white | black << 16;
            let adds = |file: u32| {
                let block = (men >> file) & 0x0303_0303;
                let index = (block | block >> 6 | block >> 12 | block >> 18) & 0xff;
                u32::from(BLOCKS[rank][index as usize])
            };
            if *known != men {
                (*known, *sum) = (men, (0..7).map(adds).sum());
            }
        }
        self.0.iter().map(|(_, sum)| sum).sum()
    }
}

/// What a block adds, by its lower rank and its men: White's four squares, then Black's.
static BLOCKS: [[u8; 256]; 7] = {
    let mut table = [[0; 256]; 7];
    let mut entry = 0;
    while entry < 7 * 256 {
        let (rank, men) = (entry / 256, entry % 256);
        let (white, black) = ((men & 15usize).count_ones(), (men >> 4).count_ones());
        let y = rank as u8 + 1;
        table[rank][men] = if black > white {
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
