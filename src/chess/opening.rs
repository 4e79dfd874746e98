//! Opening names, found by position. The list is Lichess's (CC0); `build/openings.rs` packs it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use shakmaty::{Chess, Position};

use crate::chess::numbering::{PlyNumber, PositionIndex};

static CATALOGUE: LazyLock<OpeningBook> =
    LazyLock::new(|| OpeningBook::unpack(include_str!(concat!(env!("OUT_DIR"), "/openings.tsv"))));

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    /// `C41`.
    pub(crate) eco: &'static str,
    /// `Philidor Defense: Exchange Variation`.
    pub(crate) name: String,
}

impl Opening {
    /// The name without its variation: `Philidor Defense`.
    pub(crate) fn family(&self) -> &str {
        self.name.split([':', ',']).next().unwrap_or(&self.name)
    }
}

/// How a game stands to the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theory {
    /// Of the last named position that the game reached.
    pub(crate) opening: Option<&'static Opening>,
    /// The last position that was on the way to a named one.
    pub(crate) book_end: PositionIndex,
    /// A bit for each ply that led to such a position.
    plies: u64,
}

impl Theory {
    /// Only the standard start has theory.
    pub(crate) fn applies_to(start: &Chess) -> bool {
        *start == Chess::new()
    }

    pub(crate) fn is_book(self, ply: PlyNumber) -> bool {
        self.plies & bit(ply) != 0
    }

    /// Takes in the position that `ply` leads to. Each must be given, in order.
    pub(crate) fn follow(&mut self, ply: PlyNumber, position: &Chess) {
        let catalogue = &*CATALOGUE;
        if ply.get() <= catalogue.longest
            && let Some(name) = catalogue.positions.get(&key(position))
        {
            self.book_end = ply.after();
            self.plies |= bit(ply);
            let named = name.and_then(|index| catalogue.openings.get(usize::from(index)));
            self.opening = named.or(self.opening);
        }
    }
}

fn bit(ply: PlyNumber) -> u64 {
    1u64.checked_shl(ply.index() as u32).unwrap_or(0)
}

/// Whether it is on the way to a named opening.
pub(crate) fn is_in_book(position: &Chess) -> bool {
    CATALOGUE.positions.contains_key(&key(position))
}

#[derive(Default)]
struct OpeningBook {
    openings: Vec<Opening>,
    /// Every position on the way to an opening, with the index of its name if it has one.
    positions: FxHashMap<u64, Option<u16>>,
    /// In plies.
    longest: usize,
}

impl OpeningBook {
    fn unpack(packed: &'static str) -> Self {
        let mut catalogue = Self::default();
        let (mut path, mut words) = (vec![Chess::new()], Vec::new());
        let mut columns = Vec::from_iter(packed.split('\t').map(str::lines));
        let mut add_next = || {
            let mut row = columns.iter_mut().map_while(Iterator::next);
            catalogue.add(&mut row, &mut path, &mut words)
        };
        // The tests show that every row of the packed list reads.
        while add_next().is_some() {}
        catalogue
    }

    fn add(
        &mut self,
        fields: &mut dyn Iterator<Item = &'static str>,
        path: &mut Vec<Chess>,
        words: &mut Vec<&'static str>,
    ) -> Option<()> {
        path.truncate(fields.next()?.parse::<usize>().ok()? + 1);
        for letter in fields.next()?.bytes() {
            let mut position = path.last()?.clone();
            let m = *position
                .legal_moves()
                .get(usize::from(letter.checked_sub(b'0')?))?;
            position.play_unchecked(m);
            self.positions.entry(key(&position)).or_default();
            path.push(position);
        }
        let eco = fields.next()?;
        words.truncate(fields.next()?.parse().ok()?);
        words.extend(fields.next()?.split_ascii_whitespace());

        let index = self.openings.len().try_into().ok()?;
        let named = self.positions.entry(key(path.last()?)).or_default();
        named.get_or_insert(index);
        let name = words.join(" ");
        self.openings.push(Opening { eco, name });
        self.longest = self.longest.max(path.len() - 1);
        Some(())
    }
}

/// Several times quicker than a Zobrist hash. En passant is left out, so that two move orders meet.
pub(crate) fn key(position: &Chess) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let board = position.board();
    // The first three tell the six kinds of men apart.
    let sets = [
        board.pawns() | board.bishops_and_queens(),
        board.knights() | board.bishops() | board.kings(),
        board.rooks_and_queens() | board.kings(),
        board.white(),
        position.castles().castling_rights(),
    ];
    // Each is mixed apart from the others, so that the processor can do them side by side.
    let mixed = sets.into_iter().zip(1u64..).map(|(set, nth)| {
        let mixed = (set.0 ^ nth.wrapping_mul(GOLDEN)).wrapping_mul(GOLDEN);
        (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    });
    mixed.fold(position.turn().fold_wb(1, 2), |key: u64, set| {
        key.rotate_left(27) ^ set
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::score::scale::Scale,
        chess::{analysis::Analysis, game::Game},
        review::{reason::tests::playout, scoring::Review},
    };

    /// Of the game that starts `skipped` plies into `moves`.
    fn theory_from(skipped: usize, moves: &str) -> Theory {
        let line = playout(&Chess::new(), moves);
        let moves = line.moves()[skipped..].iter().copied();
        let game = Game::new(line.positions()[skipped].clone(), moves);
        Review::new(&game, &Analysis::default(), Scale::Lichess).theory
    }

    fn theory(moves: &str) -> (Option<String>, usize) {
        let found = theory_from(0, moves);
        let name = found.opening.map(|it| format!("{} {}", it.eco, it.name));
        (name, found.book_end.get())
    }

    #[test]
    fn every_packed_line_reads() {
        let packed = include_str!(concat!(env!("OUT_DIR"), "/openings.tsv"));
        assert_eq!(5 * CATALOGUE.openings.len(), packed.lines().count());
        assert!(CATALOGUE.openings.len() > 3000);
    }

    #[test]
    fn the_last_named_position_names_the_game() {
        let ruy_lopez = Some("C60 Ruy Lopez".to_owned());
        assert_eq!(theory("e4 e5 Nf3 Nc6 Bb5"), (ruy_lopez.clone(), 5));
        assert_eq!(theory("e4 e5 Nf3 Nc6 Bb5 h5 a4"), (ruy_lopez, 5));
    }

    #[test]
    fn another_move_order_finds_the_same_name() {
        let usual = theory("d4 Nf6 c4 e6 Nc3 Bb4");
        assert_eq!(usual, (Some("E20 Nimzo-Indian Defense".to_owned()), 6));
        assert_eq!(theory("c4 e6 Nc3 Nf6 d4 Bb4").0, usual.0);
    }

    #[test]
    fn book_resumes_after_a_position_outside_it() {
        let found = theory_from(0, "e3 e6 e4 e5 Nf3 Nc6 Bb5 h5");
        let book = PlyNumber::all().take(8).map(|ply| found.is_book(ply));
        assert_eq!(
            Vec::from_iter(book),
            [true, false, false, true, true, true, true, false]
        );
    }

    #[test]
    fn a_set_up_position_has_no_theory() {
        assert_eq!(theory_from(1, "e4 e5 Nf3"), Theory::default());
    }
}
