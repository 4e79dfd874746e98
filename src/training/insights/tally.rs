//! Sums over a group of games or moves. A figure is `None` where the sample is too small for it.

use crate::training::library::summary::{GameResult, Side, Slip};

pub(crate) const LEAST_GAMES: usize = 5;
pub(crate) const LEAST_MOVES: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub(crate) games: usize,
    pub(crate) moves: usize,
    /// Mistakes, Blunders and Misses.
    pub(crate) slips: usize,
    pub(crate) blunders: usize,
    /// The Win% that the slips lost.
    pub(crate) points: f64,
    accuracy_sum: f64,
    accuracies: usize,
    results: [usize; 3],
}

impl Tally {
    pub(super) fn add_game(&mut self, side: &Side) {
        self.add_part(side.moves(), side.accuracy, side.slips.iter());
        if let Some(result) = side.result.filter(|_| side.moves() > 0) {
            self.results[result as usize] += 1;
        }
    }

    /// Some of one game's moves.
    pub(super) fn add_part<'a>(
        &mut self,
        moves: u32,
        accuracy: Option<u32>,
        slips: impl Iterator<Item = &'a Slip>,
    ) {
        self.games += usize::from(moves > 0);
        self.moves += moves as usize;
        if let Some(accuracy) = accuracy {
            self.accuracy_sum += f64::from(accuracy);
            self.accuracies += 1;
        }
        slips.for_each(|slip| self.add_slip(slip));
    }

    pub(super) fn add_slip(&mut self, slip: &Slip) {
        self.slips += 1;
        self.blunders += usize::from(slip.is_blunder);
        self.points += f64::from(slip.points);
    }

    pub(crate) fn is_enough(&self) -> bool {
        self.games >= LEAST_GAMES && self.moves >= LEAST_MOVES
    }

    /// The mean of the games' accuracies.
    pub(crate) fn accuracy(&self) -> Option<f64> {
        (self.accuracies >= LEAST_GAMES).then(|| self.accuracy_sum / self.accuracies as f64)
    }

    /// Blunders in 100 moves.
    pub(crate) fn blunder_rate(&self) -> Option<f64> {
        self.is_enough()
            .then(|| 100.0 * self.blunders as f64 / self.moves as f64)
    }

    pub(crate) fn count(&self, result: GameResult) -> usize {
        self.results[result as usize]
    }

    /// The percentage of the points, over the games that have a result.
    pub(crate) fn score(&self) -> Option<f64> {
        let [won, drawn, lost] = self.results;
        let games = won + drawn + lost;
        (games >= LEAST_GAMES).then(|| 50.0 * (2 * won + drawn) as f64 / games as f64)
    }
}
