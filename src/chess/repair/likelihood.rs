//! How likely a club player is to make a move: a softmax over the legal moves' features.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use shakmaty::{Chess, Move, Position, Square};

use super::features::{Context, Recent};
use crate::chess::{game::null_move, opening};

/// `weights.txt` holds them in whole numbers of this unit.
pub(super) const WEIGHT_UNIT: f32 = 0.1;

static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let numbers = include_str!("weights.txt").split_ascii_whitespace();
    let weight = |text: &str| f32::from(text.parse::<i16>().unwrap_or(0)) * WEIGHT_UNIT;
    numbers.map(weight).collect()
});

pub(super) fn score(weights: &[f32], features: &[usize]) -> f32 {
    features.iter().filter_map(|&it| weights.get(it)).sum()
}

/// A position in a line, with the moves that led to it.
#[derive(Clone)]
pub(super) struct Node {
    pub(super) position: Chess,
    pub(super) recent: Recent,
}

impl Node {
    pub(super) fn new(position: Chess) -> Self {
        let recent = [None; 2];
        Self { position, recent }
    }

    pub(super) fn play(&mut self, played: Move) {
        null_move::play(&mut self.position, played);
        self.recent = [Some(played), self.recent[0]];
    }

    pub(super) fn after(&self, played: Move) -> Self {
        let mut next = self.clone();
        next.play(played);
        next
    }
}

/// Remembers each position's total, since rival repairs transpose into one another.
#[derive(Default)]
pub(super) struct Likelihood(FxHashMap<(u64, [Option<Square>; 2]), f32>);

impl Likelihood {
    /// The negative logarithm of the move's probability.
    pub(super) fn cost(&mut self, node: &Node, played: Move) -> f32 {
        if null_move::is_null(played) {
            return 0.0;
        }
        let context = Context::new(&node.position, node.recent);
        let score = |played| score(&WEIGHTS, &context.features(played));
        let key = (
            opening::key(&node.position),
            node.recent.map(|it| it.map(Move::to)),
        );
        let total = self.0.entry(key).or_insert_with(|| {
            let moves = node.position.legal_moves().into_iter();
            moves.map(|it| score(it).exp()).sum::<f32>().ln()
        });
        (*total - score(played)).max(0.0)
    }
}
