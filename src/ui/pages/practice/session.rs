//! A run of exercises. Each is confirmed by the engine while the user thinks about the one before.

use futures::{
    channel::oneshot,
    future::{join, try_join},
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::Move;

use crate::{
    browser::{
        engine::{EngineError, Job, Pool},
        store::{self, StoreError, games},
    },
    training::{
        day::Day,
        exercise::{Attempt, Exercise, Grade},
        library::{entry::Entry, id::GameId},
        practice::{agenda::ExerciseId, mistake::Mistake, state::ExerciseState},
        schedule::PracticeStatus,
    },
    ui::pages::library::shelf::Shelf,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    Confirming,
    /// With its place in the list.
    Asking(usize),
    /// The engine failed at this place in the list.
    Stuck(usize, EngineError),
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Score {
    pub(super) answered: usize,
    pub(super) solved: usize,
    pub(super) dropped: usize,
}

#[derive(Clone, Copy)]
pub(super) struct PracticeSession {
    pub(super) step: RwSignal<Step>,
    pub(super) state: RwSignal<Option<ExerciseState>>,
    pub(super) score: RwSignal<Score>,
    /// When the exercise just answered comes back, once that is saved.
    pub(super) due: RwSignal<Option<Day>>,
    pub(super) problem: RwSignal<Option<String>>,
    pub(super) tasks: StoredValue<Vec<ExerciseId>>,
    pub(super) shelf: Shelf,
    pool: StoredValue<Pool, LocalStorage>,
    run: StoredValue<Option<Job>>,
    check: StoredValue<Option<Job>>,
    move_on: StoredValue<Option<oneshot::Sender<()>>>,
}

/// The saved game, or the one that the review page handed over, or the two as one.
pub(super) async fn entry(shelf: Shelf, id: GameId) -> Result<Option<Entry>, StoreError> {
    let saved = games::load(id).await;
    let Some(mut held) = shelf.held.get_value().filter(|held| held.id() == id) else {
        return saved;
    };
    if let Ok(Some(saved)) = saved {
        held.merge(saved);
    }
    Ok(Some(held))
}

impl PracticeSession {
    /// Its searches stop when the page is left.
    pub(super) fn start(shelf: Shelf, tasks: Vec<ExerciseId>) -> Self {
        let session = Self {
            step: RwSignal::new(Step::Confirming),
            state: RwSignal::new(None),
            score: RwSignal::default(),
            due: RwSignal::new(None),
            problem: RwSignal::new(None),
            tasks: StoredValue::new(tasks),
            shelf,
            pool: StoredValue::new_local(Pool::new(None)),
            run: StoredValue::new(None),
            check: StoredValue::new(None),
            move_on: StoredValue::new(None),
        };
        session.resume(0);
        session
    }

    pub(super) fn resume(self, from: usize) {
        self.step.set(Step::Confirming);
        let run = async move {
            let mut next = self.first_that_holds(from).await;
            while let Ok((place, state)) = next {
                let (sender, moved_on) = oneshot::channel();
                self.move_on.set_value(Some(sender));
                self.state.set(Some(state));
                self.step.set(Step::Asking(place));
                next = join(self.first_that_holds(place + 1), moved_on).await.0;
            }
            _ = next.map_err(|end| self.step.set(end));
        };
        self.run.set_value(Some(Job::start(run)));
    }

    pub(super) fn next(self) {
        self.check.set_value(None);
        self.due.set(None);
        self.step.set(Step::Confirming);
        self.move_on.set_value(None);
    }

    pub(super) fn play(self, tried: Move) {
        let Some(query) = self.act(|state| state.play(tried)).flatten() else {
            return;
        };
        let check = async move {
            let answer = self.pool.get_value().search(&query).await;
            self.problem
                .set(answer.as_ref().err().map(EngineError::to_string));
            match answer.unwrap_or_default().first() {
                Some(line) => self.act(|state| state.judge(line)),
                None => self.act(ExerciseState::ask_again),
            };
        };
        self.check.set_value(Some(Job::start(check)));
    }

    /// Changes the trial unless it is over, and records the attempt if that ends it.
    pub(super) fn act<T>(self, change: impl FnOnce(&mut ExerciseState) -> T) -> Option<T> {
        let mut state = self
            .state
            .get_untracked()
            .filter(|state| state.grade().is_none())?;
        let outcome = change(&mut state);
        if let (Some(grade), Step::Asking(place)) = (state.grade(), self.step.get_untracked()) {
            self.record(place, state.exercise.clone(), grade);
        }
        self.state.set(Some(state));
        Some(outcome)
    }

    pub(super) fn task(self, place: usize) -> Option<ExerciseId> {
        self.tasks.read_value().get(place).copied()
    }

    fn record(self, place: usize, mut exercise: Exercise, result: Grade) {
        let Some(ExerciseId { game, ply }) = self.task(place) else {
            return;
        };
        self.score.update(|score| {
            score.answered += 1;
            score.solved += usize::from(result == Grade::Solved);
        });
        let (at, zone) = (store::now(), store::zone());
        exercise.add_attempts([Attempt { at, zone, result }]);
        spawn_local(async move {
            let saved = games::change(game, |entry| entry.add_exercise(ply, exercise)).await;
            let unsaved = |error| format!("This attempt was not saved. {error}");
            self.problem.try_set(saved.as_ref().err().map(unsaved));
            let exercise = saved
                .ok()
                .flatten()
                .and_then(|mut entry| entry.exercises.remove(&ply));
            if let Some(PracticeStatus::Scheduled { due, .. }) =
                exercise.map(|it| PracticeStatus::after(&it.attempts))
                && self.step.try_get_untracked() == Some(Step::Asking(place))
            {
                self.due.set(Some(due));
            }
        });
    }

    /// Or else the step at which the sitting ends.
    async fn first_that_holds(self, mut place: usize) -> Result<(usize, ExerciseState), Step> {
        loop {
            let task = self.task(place).ok_or(Step::Over)?;
            if let Some(state) = self
                .confirm(task)
                .await
                .map_err(|fault| Step::Stuck(place, fault))?
            {
                return Ok((place, state));
            }
            place += 1;
        }
    }

    async fn confirm(
        self,
        ExerciseId { game, ply }: ExerciseId,
    ) -> Result<Option<ExerciseState>, EngineError> {
        let found = entry(self.shelf, game).await;
        let found = found.inspect_err(|error| self.problem.set(Some(error.to_string())));
        let Ok(Some(mut entry)) = found else {
            return Ok(None);
        };
        let Some(mistake) = Mistake::find(&entry, ply) else {
            return Ok(None);
        };
        let mut exercise = entry.exercises.remove(&ply);
        if exercise.is_none() {
            let pool = self.pool.get_value();
            let queries = (mistake.top_query(), mistake.move_query(mistake.played));
            let (top, played) = try_join(pool.search(&queries.0), pool.search(&queries.1)).await?;
            exercise = played
                .into_iter()
                .next()
                .and_then(|played| Exercise::new(top, played));
            if let Some(searched) = exercise.clone() {
                // If it cannot be saved, it is only searched again next time.
                _ = games::change(game, |entry| entry.add_exercise(ply, searched)).await;
            }
        }
        let state = exercise.and_then(|exercise| ExerciseState::new(mistake, exercise));
        self.score.write().dropped += usize::from(state.is_none());
        Ok(state)
    }
}
