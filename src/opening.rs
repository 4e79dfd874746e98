//! Opening names, found by position. The list is Lichess's (CC0); `build.rs` packs it.

use std::sync::LazyLock;

use shakmaty::{Chess, Position, Role, san::SanPlus};

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::unpack(include_str!(concat!(env!("OUT_DIR"), "/openings.tsv"))));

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
    /// For this many plies every position was on the way to a named one.
    pub(crate) book_plies: usize,
}

impl Theory {
    /// From every position of a game, the start included. Only the standard start has theory.
    pub(crate) fn of(positions: &[Chess]) -> Self {
        let mut theory = Self::default();
        if positions.first() != Some(&Chess::new()) {
            return theory;
        }
        let catalogue = &*CATALOGUE;
        let early = positions.iter().enumerate().take(catalogue.longest + 1);
        for (plies, position) in early.skip(1) {
            let Some(named) = catalogue.find(position) else {
                continue;
            };
            if theory.book_plies + 1 == plies {
                theory.book_plies = plies;
            }
            theory.opening = named.or(theory.opening);
        }
        theory
    }
}

#[derive(Default)]
struct Catalogue {
    openings: Vec<Opening>,
    /// Sorted. Every position on the way to an opening, with the index of its name if it has one.
    positions: Vec<(u64, Option<u16>)>,
    /// Where the positions of each [`bucket`] start, and where the last ends.
    buckets: Vec<u16>,
    /// In plies.
    longest: usize,
}

impl Catalogue {
    fn unpack(packed: &'static str) -> Self {
        let mut catalogue = Self::default();
        let (mut path, mut words) = (vec![Chess::new()], Vec::new());
        for line in packed.lines() {
            // The tests show that every line of the packed list reads.
            catalogue.add(line, &mut path, &mut words);
        }
        // Of the entries for one position, a named one sorts first and is kept.
        let order = |&(key, name): &(u64, Option<u16>)| (key, name.unwrap_or(u16::MAX));
        catalogue.positions.sort_unstable_by_key(order);
        catalogue.positions.dedup_by_key(|entry| entry.0);
        let start = |of| {
            catalogue
                .positions
                .partition_point(|entry| bucket(entry.0) < of) as u16
        };
        catalogue.buckets = (0..=bucket(u64::MAX) + 1).map(start).collect();
        catalogue
    }

    fn add(
        &mut self,
        line: &'static str,
        path: &mut Vec<Chess>,
        words: &mut Vec<&'static str>,
    ) -> Option<()> {
        let mut fields = line.split('\t');
        path.truncate(fields.next()?.parse::<usize>().ok()? + 1);
        for san in fields.next()?.split_ascii_whitespace() {
            let mut position = path.last()?.clone();
            let m = san.parse::<SanPlus>().ok()?.san.to_move(&position).ok()?;
            position.play_unchecked(m);
            self.positions.push((key(&position), None));
            path.push(position);
        }
        let eco = fields.next()?;
        words.truncate(fields.next()?.parse().ok()?);
        words.extend(fields.next()?.split_ascii_whitespace());

        let index = self.openings.len().try_into().ok()?;
        self.positions.push((key(path.last()?), Some(index)));
        let name = words.join(" ");
        self.openings.push(Opening { eco, name });
        self.longest = self.longest.max(path.len() - 1);
        Some(())
    }

    /// `Some(None)` for a position that is on the way to an opening, but has no name of its own.
    fn find(&self, position: &Chess) -> Option<Option<&Opening>> {
        let key = key(position);
        let start = |bucket: usize| usize::from(self.buckets[bucket]);
        let near = start(bucket(key))..start(bucket(key) + 1);
        let (_, name) = self.positions[near].iter().find(|entry| entry.0 == key)?;
        Some(name.and_then(|index| self.openings.get(usize::from(index))))
    }
}

/// Enough of a key's top bits that most buckets hold no position, or one.
fn bucket(key: u64) -> usize {
    (key >> 50) as usize
}

/// Several times quicker than a Zobrist hash. En passant is left out, so that two move orders meet.
fn key(position: &Chess) -> u64 {
    let board = position.board();
    let others = [board.white(), position.castles().castling_rights()];
    let sets = Role::ALL
        .map(|role| board.by_role(role))
        .into_iter()
        .chain(others);
    sets.fold(position.turn().fold_wb(1, 2), |key: u64, set| {
        let mixed = (key ^ set.0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32)
            .wrapping_mul(0xbf58_476d_1ce4_e5b9)
            .rotate_left(27)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reason::tests::playout;

    fn theory(moves: &str) -> (Option<String>, usize) {
        let found = Theory::of(playout(&Chess::new(), moves).positions());
        let name = found.opening.map(|it| format!("{} {}", it.eco, it.name));
        (name, found.book_plies)
    }

    #[test]
    fn every_packed_line_reads() {
        let packed = include_str!(concat!(env!("OUT_DIR"), "/openings.tsv"));
        assert_eq!(CATALOGUE.openings.len(), packed.lines().count());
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
    fn book_does_not_resume_after_a_position_outside_it() {
        assert_eq!(
            theory("e3 e6 e4 e5 Nf3 Nc6 Bb5"),
            (Some("C60 Ruy Lopez".to_owned()), 1)
        );
    }

    #[test]
    fn a_set_up_position_has_no_theory() {
        let game = playout(&Chess::new(), "e4 e5 Nf3");
        assert_eq!(Theory::of(&game.positions()[1..]), Theory::default());
    }
}
