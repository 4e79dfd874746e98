//! The pupil's way through a set.

use super::{result::HomeworkResult, set::Homework};
use crate::training::practice::state::ExerciseState;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solver {
    pub(crate) homework: Homework,
    pub(crate) result: HomeworkResult,
    /// The exercise on the board, with its place in the set.
    pub(crate) open: Option<(usize, ExerciseState)>,
}

impl Solver {
    pub(crate) fn new(homework: Homework) -> Self {
        Self {
            result: HomeworkResult::blank(&homework),
            homework,
            open: None,
        }
    }

    /// Takes in what an earlier visit, or another tab, has done.
    pub(crate) fn recall(&mut self, kept: &str) {
        if let Some(kept) = HomeworkResult::read(kept)
            .ok()
            .filter(|it| it.homework == self.homework.id)
        {
            if self.result.pupil == self.homework.pupil {
                self.result.pupil.clone_from(&kept.pupil);
            }
            self.result.merge(kept);
        }
    }

    /// One that is finished can be done again, for practice alone.
    pub(crate) fn show(&mut self, place: Option<usize>) {
        self.open = place.and_then(|place| {
            let mut state = self.homework.exercises.get(place)?.clone();
            let progress = &self.result.answers.get(place)?.progress;
            if progress.end.is_none() {
                state.resume(progress.clone());
            }
            Some((place, state))
        });
    }

    /// The first that is not finished, after the one on the board.
    pub(crate) fn next(&self) -> Option<usize> {
        let from = self.open.as_ref().map_or(0, |it| it.0 + 1);
        let mut answers = self.result.answers.iter().enumerate().skip(from);
        answers
            .find(|it| it.1.progress.end.is_none())
            .map(|it| it.0)
    }

    /// `clock` is the time in milliseconds, and the minutes that the pupil's is ahead of UTC.
    pub(crate) fn act(&mut self, clock: (i64, i32), change: &dyn Fn(&mut ExerciseState)) {
        if let Some((place, state)) = self.open.as_mut().filter(|it| !it.1.is_over()) {
            change(state);
            self.result.note(*place, &state.progress, clock);
        }
    }
}
