//! Fits `weights.txt` to the moves of real games.

use shakmaty::Position;

use super::{
    features::{Context, SIZES},
    likelihood::{Node, WEIGHT_UNIT, score},
};
use crate::chess::pgn::Reader;

const PASSES: usize = 3;
const RATE: f32 = 0.1;

/// The text of `weights.txt`, a line for each feature. It is AdaGrad on the log-likelihood.
pub fn fit_weights(pgn: String) -> String {
    let games: Vec<_> = Reader::new(pgn).collect();
    let count = SIZES.iter().sum();
    let (mut weights, mut squares) = (vec![0.0; count], vec![0.5_f32; count]);
    let mut gradient = vec![0.0; count];
    for game in games.iter().cycle().take(PASSES * games.len()) {
        let mut node = Node::new(game.start().clone());
        for played in game.moves() {
            let (context, moves) = (
                Context::new(&node.position, node.recent),
                node.position.legal_moves(),
            );
            let features: Vec<_> = moves.iter().map(|&it| context.features(it)).collect();
            let odds: Vec<_> = features
                .iter()
                .map(|it| score(&weights, it).exp())
                .collect();
            let total: f32 = odds.iter().sum();
            for ((&candidate, features), odds) in moves.iter().zip(&features).zip(odds) {
                let error = f32::from(candidate == played) - odds / total;
                features.iter().for_each(|&it| gradient[it] += error);
            }
            for &it in features.iter().flatten() {
                let slope = std::mem::take(&mut gradient[it]);
                squares[it] += slope * slope;
                weights[it] += RATE * slope / squares[it].sqrt();
            }
            node.play(played);
        }
    }
    let mut numbers = weights
        .iter()
        .map(|it| ((it / WEIGHT_UNIT).round() as i16).to_string());
    let line = |size| Vec::from_iter(numbers.by_ref().take(size)).join(" ") + "\n";
    SIZES.map(line).concat()
}
