//! A player's games with one colour, as a tree of positions.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use shakmaty::{Chess, Color, Move, Position};

use super::library::{filter::OwnGame, id::GameId, summary::GameResult};
use crate::{
    base::order::Order,
    chess::{game::uci_line, opening},
};

/// How many places each list names.
const LISTED: usize = 5;

/// What the tree needs of a game.
pub(crate) struct OpeningLine {
    game: GameId,
    moves: String,
    result: Option<GameResult>,
    /// Each is the index of a move.
    first_out_of_book: usize,
    first_error: Option<usize>,
}

impl OpeningLine {
    pub(crate) fn of(own: &OwnGame<'_>) -> Option<Self> {
        (!own.game.first_moves.is_empty()).then(|| Self {
            game: own.game.id,
            moves: own.game.first_moves.clone(),
            result: own.side().result,
            first_out_of_book: own.game.book_plies,
            first_error: own.side().first_error.map(|ply| ply.index()),
        })
    }
}

/// One move in one position, however that was reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Branch {
    pub(crate) played: Move,
    pub(crate) games: u32,
    /// In the order of [`GameResult`], for the player.
    pub(crate) results: [u32; 3],
    /// The games in which it was the player's first error.
    pub(crate) errors: u32,
    /// The newest, and how many plies of it lead up to and through this move.
    pub(crate) latest: (GameId, u8),
}

impl Branch {
    /// The percentage of the points, over the games that have a result.
    pub(crate) fn score(&self) -> Option<f64> {
        let [won, drawn, lost] = self.results.map(f64::from);
        let games = won + drawn + lost;
        (games > 0.0).then(|| 100.0 * (won + drawn / 2.0) / games)
    }
}

/// A move of the player's that stands out, with a line that ends in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Landmark {
    pub(crate) line: Vec<Move>,
    pub(crate) games: u32,
}

/// By the position before the move, and the one after.
#[derive(Default)]
struct Landmarks(FxHashMap<(u64, u64), Landmark>);

impl Landmarks {
    fn add(&mut self, key: (u64, u64), line: &[Move]) {
        let new = || Landmark {
            line: line.to_vec(),
            games: 0,
        };
        self.0.entry(key).or_insert_with(new).games += 1;
    }

    /// The commonest first, and of those the earliest.
    fn commonest(&self) -> Vec<Landmark> {
        let mut all = Vec::from_iter(&self.0);
        all.order_by_key(|&(&key, it)| (Reverse(it.games), it.line.len(), key));
        all.into_iter()
            .take(LISTED)
            .map(|it| it.1.clone())
            .collect()
    }
}

pub(crate) struct OpeningTree {
    pub(crate) side: Color,
    pub(crate) games: usize,
    positions: FxHashMap<u64, Vec<Branch>>,
    departures: Landmarks,
    errors: Landmarks,
}

impl OpeningTree {
    pub(crate) fn new(side: Color) -> Self {
        Self {
            side,
            games: 0,
            positions: FxHashMap::default(),
            departures: Landmarks::default(),
            errors: Landmarks::default(),
        }
    }

    /// The oldest game first.
    pub(crate) fn add(&mut self, game: &OpeningLine) {
        self.games += 1;
        let mut position = Chess::new();
        let moves = Vec::from_iter(uci_line::read(&position, &game.moves).map_while(|it| it));
        let mut before = opening::key(&position);
        for (index, &played) in moves.iter().enumerate() {
            let is_own = position.turn() == self.side;
            position.play_unchecked(played);
            let (after, is_error) = (opening::key(&position), game.first_error == Some(index));
            if is_own && index == game.first_out_of_book {
                self.departures.add((before, after), &moves[..=index]);
            }
            if is_error {
                self.errors.add((before, after), &moves[..=index]);
            }
            let branches = self
                .positions
                .entry(std::mem::replace(&mut before, after))
                .or_default();
            let latest = (game.game, index as u8 + 1);
            let known = branches.iter().position(|it| it.played == played);
            let at = known.unwrap_or_else(|| {
                // Most positions come up in one game.
                branches.reserve_exact(1);
                branches.push(Branch {
                    played,
                    games: 0,
                    results: [0; 3],
                    errors: 0,
                    latest,
                });
                branches.len() - 1
            });
            let branch = &mut branches[at];
            branch.errors += u32::from(is_error);
            // A game that repeats a position counts once.
            if known.is_none() || branch.latest.0 != game.game {
                (branch.games, branch.latest) = (branch.games + 1, latest);
                game.result.inspect(|&it| branch.results[it as usize] += 1);
            }
        }
    }

    /// The commonest first.
    pub(crate) fn branches(&self, position: &Chess) -> Vec<Branch> {
        let mut branches = self
            .positions
            .get(&opening::key(position))
            .cloned()
            .unwrap_or_default();
        // A position's key leaves out the right to take en passant.
        branches.retain(|it| position.is_legal(it.played));
        branches.order_by_key(|it| Reverse(it.games));
        branches
    }

    /// The moves with which the player leaves the book.
    pub(crate) fn departures(&self) -> Vec<Landmark> {
        self.departures.commonest()
    }

    pub(crate) fn first_errors(&self) -> Vec<Landmark> {
        self.errors.commonest()
    }
}

/// How a move stands to the list of named openings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BookStatus {
    In,
    Leaves,
    Out,
}

impl BookStatus {
    /// `played` is legal in `position`.
    pub(crate) fn of(position: &Chess, played: Move) -> Self {
        let mut after = position.clone();
        after.play_unchecked(played);
        match opening::is_in_book(&after) {
            true => Self::In,
            false if opening::is_in_book(position) || *position == Chess::new() => Self::Leaves,
            false => Self::Out,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        review::reason::playout::{Playout, numbered},
        training::library::{
            summary::Summary,
            tests::{entry, scholar},
        },
    };

    fn tree(games: &[Summary]) -> OpeningTree {
        let mut tree = OpeningTree::new(Color::Black);
        let own = games.iter().map(|game| OwnGame {
            game,
            colour: Color::Black,
        });
        own.filter_map(|it| OpeningLine::of(&it))
            .for_each(|it| tree.add(&it));
        tree
    }

    fn rows(tree: &OpeningTree, moves: &str) -> Vec<(String, u32, Option<f64>)> {
        let game = entry(moves).game;
        let position = game.position(game.end());
        let row = |it: &Branch| (numbered(&position, it.played), it.games, it.score());
        tree.branches(&position).iter().map(row).collect()
    }

    #[test]
    fn move_orders_meet_and_a_repetition_counts_once() {
        let tree = tree(
            &[
                "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 0-1",
                "1. c4 e6 2. d4 Nf6 3. Nc3 Bb4 1/2-1/2",
                "1. c4 Nf6 2. Nc3 e6 3. d4 d5 *",
                "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 1-0",
                "[FEN \"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1\"] 1. Qg7# 1-0",
            ]
            .map(|text| Summary::of(&entry(text))),
        );
        assert_eq!(tree.games, 4);
        assert_eq!(
            rows(&tree, "1. d4 e6 2. c4 Nf6 3. Nc3"),
            [
                ("3…Bb4".to_owned(), 2, Some(75.0)),
                ("3…d5".to_owned(), 1, None)
            ]
        );
        assert_eq!(rows(&tree, "1. Nf3"), [("1…Nf6".to_owned(), 1, Some(0.0))]);
    }

    #[test]
    fn it_names_the_players_own_departures_and_first_errors() {
        let mut games =
            Vec::from_iter(["A", "B"].map(|white| Summary::of(&scholar(white, "Tobin", "?"))));
        games.extend(
            ["1. e4 e5 2. Nf3 Ke7 *", "1. e4 e5 2. Nf3 Nc6 3. Rg1 a5 *"]
                .map(|it| Summary::of(&entry(it))),
        );
        let tree = tree(&games);
        let said = |it: &Landmark| {
            (
                Playout::new(&Chess::new(), it.line.clone()).text_from(it.line.len() - 1),
                it.games,
            )
        };
        assert_eq!(
            Vec::from_iter(tree.first_errors().iter().map(said)),
            [("3…Nf6".to_owned(), 2)]
        );
        let departures = Vec::from_iter(tree.departures().iter().map(said));
        assert!(
            departures.contains(&("2…Ke7".to_owned(), 1))
                && departures
                    .iter()
                    .all(|it| it.0.contains('…') && it.0 != "3…a5")
        );
    }
}
