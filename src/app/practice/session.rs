//! A run of exercises. Each is confirmed by the engine while the user thinks about the one before.

use std::{cell::RefCell, fmt, rc::Rc};

use futures::{
    channel::oneshot,
    future::{join, try_join},
};
use shakmaty::Move;

use super::games::PracticeGames;
use crate::{
    app::{
        platform::{
            database::StoreError,
            engine::Engine,
            engine_error::EngineError,
            task::{Task, detach},
        },
        store::games::LoadError,
        watched::Watched,
    },
    base::text,
    training::{
        day::Day,
        exercise::{Attempt, Exercise, Grade},
        practice::{agenda::ExerciseId, mistake::Mistake, state::ExerciseState},
        schedule::PracticeStatus,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SessionStep {
    Confirming,
    /// With its place in the list.
    Asking(usize),
    /// The engine failed at this place in the list.
    Stuck(usize, EngineError),
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SessionScore {
    pub(crate) answered: usize,
    pub(crate) solved: usize,
    pub(crate) dropped: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PracticeError {
    Engine(EngineError),
    NotLoaded(StoreError),
    AttemptNotSaved(LoadError),
}

impl fmt::Display for PracticeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(error) => error.fmt(f),
            Self::NotLoaded(error) => error.fmt(f),
            Self::AttemptNotSaved(LoadError::Missing) => {
                f.write_str(text::session::attempt_without_game())
            }
            Self::AttemptNotSaved(error) => {
                f.write_str(&text::session::attempt_not_saved(error.to_string()))
            }
        }
    }
}

pub(crate) struct PracticeSession {
    games: PracticeGames,
    engine: Rc<dyn Engine>,
    pub(crate) exercises: Vec<ExerciseId>,
    pub(crate) step: Watched<SessionStep>,
    pub(crate) state: Watched<Option<ExerciseState>>,
    pub(crate) score: Watched<SessionScore>,
    /// When the exercise just answered comes back, once that is saved.
    pub(crate) due: Watched<Option<Day>>,
    pub(crate) error: Watched<Option<PracticeError>>,
    run: Task,
    check: Task,
    /// Dropped when the user moves on.
    staying: RefCell<Option<oneshot::Sender<()>>>,
}

impl PracticeSession {
    pub(super) fn start(games: PracticeGames, exercises: Vec<ExerciseId>) -> Rc<Self> {
        let session = Rc::new(Self {
            games,
            engine: games.host.new_engine(None),
            exercises,
            step: Watched::new(SessionStep::Confirming),
            state: Watched::default(),
            score: Watched::default(),
            due: Watched::default(),
            error: Watched::default(),
            run: Task::default(),
            check: Task::default(),
            staying: RefCell::default(),
        });
        session.resume(0);
        session
    }

    pub(super) fn stop(&self) {
        self.run.cancel();
        self.check.cancel();
    }

    pub(crate) fn resume(self: &Rc<Self>, from: usize) {
        self.step.set(SessionStep::Confirming);
        let session = self.clone();
        self.run.start(self.games.host, async move {
            let mut next = session.first_that_holds(from).await;
            while let Ok((place, state)) = next {
                let (staying, moved_on) = oneshot::channel();
                session.staying.replace(Some(staying));
                session.state.replace(Some(state));
                session.step.set(SessionStep::Asking(place));
                next = join(session.first_that_holds(place + 1), moved_on).await.0;
            }
            _ = next.map_err(|end| session.step.set(end));
        });
    }

    pub(crate) fn next(&self) {
        self.check.cancel();
        self.due.set(None);
        self.step.set(SessionStep::Confirming);
        self.staying.take();
    }

    pub(crate) fn play(self: &Rc<Self>, tried: Move) {
        let Some(query) = self.act(|state| state.play(tried)).flatten() else {
            return;
        };
        let session = self.clone();
        self.check.start(self.games.host, async move {
            let answer = session.engine.search(&query).await;
            let error = answer.as_ref().err().copied();
            session.error.set(error.map(PracticeError::Engine));
            match answer.unwrap_or_default().first() {
                Some(line) => session.act(|state| state.judge(line)),
                None => session.act(ExerciseState::ask_again),
            };
        });
    }

    /// Changes the exercise unless it is over, and records the attempt if that ends it.
    pub(crate) fn act<T>(
        self: &Rc<Self>,
        change: impl FnOnce(&mut ExerciseState) -> T,
    ) -> Option<T> {
        let mut state = self.state.get().filter(|state| state.grade().is_none())?;
        let outcome = change(&mut state);
        if let (Some(grade), SessionStep::Asking(place)) = (state.grade(), self.step.get()) {
            self.record(place, state.exercise.clone(), grade);
        }
        self.state.replace(Some(state));
        Some(outcome)
    }

    fn record(self: &Rc<Self>, place: usize, mut exercise: Exercise, result: Grade) {
        let Some(&id) = self.exercises.get(place) else {
            return;
        };
        self.score.update(|score| {
            score.answered += 1;
            score.solved += usize::from(result == Grade::Solved);
        });
        let (host, session) = (self.games.host, self.clone());
        let (at, zone) = (host.now(), host.zone());
        exercise.add_attempts([Attempt { at, zone, result }]);
        detach(host, async move {
            let saved = session.games.save(id, exercise).await;
            let status = saved.map(|it| PracticeStatus::after(&it.attempts));
            session
                .error
                .set(status.err().map(PracticeError::AttemptNotSaved));
            if let Ok(PracticeStatus::Scheduled { due, .. }) = status
                && session.step.get() == SessionStep::Asking(place)
            {
                session.due.set(Some(due));
            }
        });
    }

    /// Or else the step at which the session ends.
    async fn first_that_holds(&self, from: usize) -> Result<(usize, ExerciseState), SessionStep> {
        for (place, &id) in self.exercises.iter().enumerate().skip(from) {
            let confirmed = self.confirm(id).await;
            if let Some(state) = confirmed.map_err(|error| SessionStep::Stuck(place, error))? {
                return Ok((place, state));
            }
        }
        Err(SessionStep::Over)
    }

    async fn confirm(&self, id: ExerciseId) -> Result<Option<ExerciseState>, EngineError> {
        let found = self.games.load(id.game).await;
        if let Err(LoadError::Store(error)) = found {
            self.error.set(Some(PracticeError::NotLoaded(error)));
        }
        let Ok(mut entry) = found else {
            return Ok(None);
        };
        let Some(mistake) = Mistake::find(&entry, id.ply) else {
            return Ok(None);
        };
        let mut exercise = entry.exercises.remove(&id.ply);
        if exercise.is_none() {
            let (top, played) = (mistake.top_query(), mistake.move_query(mistake.played));
            let searches = try_join(self.engine.search(&top), self.engine.search(&played));
            let (top, played) = searches.await?;
            exercise = played
                .into_iter()
                .next()
                .and_then(|it| Exercise::new(top, it));
            if let Some(searched) = exercise.clone() {
                // If it cannot be saved, it is only searched again next time.
                _ = self.games.save(id, searched).await;
            }
        }
        let state = exercise.and_then(|exercise| ExerciseState::new(mistake, exercise));
        self.score
            .update(|score| score.dropped += usize::from(state.is_none()));
        Ok(state)
    }
}
