//! Sums over a group of games or moves. A figure is `None` where the sample is too small for it.

use crate::training::library::summary::{GameResult, MistakeSummary, SideSummary};

pub(crate) const MIN_GAMES: usize = 5;
pub(crate) const MIN_MOVES: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub(crate) games: usize,
    pub(crate) moves: usize,
    /// Mistakes, Blunders and Misses.
    pub(crate) mistakes: usize,
    pub(crate) blunders: usize,
    /// The Win% that the mistakes lost.
    pub(crate) points: f64,
    /// The games that those mistakes lost, or failed to win.
    pub(crate) decided: usize,
    accuracy_sum: f64,
    accuracies: usize,
    results: [usize; 3],
}

impl Tally {
    pub(super) fn add_game(&mut self, side: &SideSummary) {
        self.add_part(side.moves(), side.accuracy, side.mistakes.iter());
        if let Some(result) = side.result.filter(|_| side.moves() > 0) {
            self.results[result as usize] += 1;
        }
    }

    /// Some of one game's moves.
    pub(super) fn add_part<'a>(
        &mut self,
        moves: u32,
        accuracy: Option<u32>,
        mistakes: impl Iterator<Item = &'a MistakeSummary>,
    ) {
        self.games += usize::from(moves > 0);
        self.moves += moves as usize;
        if let Some(accuracy) = accuracy {
            self.accuracy_sum += f64::from(accuracy);
            self.accuracies += 1;
        }
        mistakes.for_each(|mistake| self.add_mistake(mistake));
    }

    pub(super) fn add_mistake(&mut self, mistake: &MistakeSummary) {
        self.mistakes += 1;
        self.decided += usize::from(mistake.is_decisive);
        self.blunders += usize::from(mistake.is_blunder);
        self.points += f64::from(mistake.points);
    }

    pub(crate) fn is_enough(&self) -> bool {
        self.games >= MIN_GAMES && self.moves >= MIN_MOVES
    }

    /// The mean of the games' accuracies.
    pub(crate) fn accuracy(&self) -> Option<f64> {
        self.mean_accuracy()
            .filter(|_| self.accuracies >= MIN_GAMES)
    }

    /// Of however few games, for where their number stands beside it.
    pub(crate) fn mean_accuracy(&self) -> Option<f64> {
        (self.accuracies > 0).then(|| self.accuracy_sum / self.accuracies as f64)
    }

    /// Blunders in 100 moves.
    pub(crate) fn blunder_rate(&self) -> Option<f64> {
        self.is_enough()
            .then(|| 100.0 * self.blunders as f64 / self.moves as f64)
    }

    pub(crate) fn count(&self, result: GameResult) -> usize {
        self.results[result as usize]
    }

    /// The games that have a result.
    pub(crate) fn finished(&self) -> usize {
        self.results.iter().sum()
    }

    /// The percentage of the points, over the games that have a result.
    pub(crate) fn score(&self) -> Option<f64> {
        let ([won, drawn, _], games) = (self.results, self.finished());
        (games >= MIN_GAMES).then(|| 50.0 * (2 * won + drawn) as f64 / games as f64)
    }
}
