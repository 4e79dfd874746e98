//! A run of exercises. Each is confirmed by the engine while the user thinks about the one before.

use std::{cell::RefCell, rc::Rc};

use futures::{channel::oneshot, future::join};
use shakmaty::Move;

use super::{bookmark::PracticeBookmark, error::PracticeError, games::PracticeGames};
use crate::{
    app::{
        platform::{
            engine::Engine,
            task::{Task, detach},
        },
        watched::Watched,
    },
    training::{
        day::Day,
        exercise::{Attempt, Exercise, Grade},
        practice::{agenda::Planned, progress::Progress, state::ExerciseState},
        schedule::PracticeStatus,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SessionStep {
    Confirming,
    Asking(Planned),
    Stuck(PracticeError),
    Over,
}

pub(crate) struct PracticeSession {
    games: PracticeGames,
    engine: Rc<dyn Engine>,
    pub(crate) bookmark: Watched<PracticeBookmark>,
    pub(crate) step: Watched<SessionStep>,
    pub(crate) state: Watched<Option<ExerciseState>>,
    /// When the exercise just answered comes back, once that is saved.
    pub(crate) due: Watched<Option<Day>>,
    pub(crate) error: Watched<Option<PracticeError>>,
    run: Task,
    check: Task,
    /// Dropped when the user moves on.
    staying: RefCell<Option<oneshot::Sender<()>>>,
}

impl PracticeSession {
    pub(super) fn start(games: PracticeGames, bookmark: PracticeBookmark) -> Rc<Self> {
        let session = Rc::new(Self {
            games,
            engine: games.host.new_engine(None),
            bookmark: Watched::new(bookmark),
            step: Watched::new(SessionStep::Confirming),
            state: Watched::default(),
            due: Watched::default(),
            error: Watched::default(),
            run: Task::default(),
            check: Task::default(),
            staying: RefCell::default(),
        });
        session.resume();
        session
    }

    pub(super) fn stop(&self) {
        self.run.cancel();
        self.check.cancel();
    }

    pub(crate) fn resume(self: &Rc<Self>) {
        self.step.set(SessionStep::Confirming);
        let session = self.clone();
        self.run.start(self.games.host, async move {
            let place = || session.bookmark.read().place;
            let mut next = session.first_that_holds(place()).await;
            while let Ok((planned, mut state)) = next {
                let (staying, moved_on) = oneshot::channel();
                session.staying.replace(Some(staying));
                state.resume(session.bookmark.read().progress.clone());
                session.state.replace(Some(state));
                session.step.set(SessionStep::Asking(planned));
                next = join(session.first_that_holds(place() + 1), moved_on)
                    .await
                    .0;
            }
            _ = next.map_err(|end| session.step.set(end));
        });
    }

    pub(crate) fn next(&self) {
        if self.staying.take().is_none() {
            return;
        }
        self.check.cancel();
        self.due.set(None);
        self.step.set(SessionStep::Confirming);
        self.mark(|it| {
            it.score.skipped += usize::from(it.progress.grade().is_none());
            (it.place, it.progress) = (it.place + 1, Progress::default());
        });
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
            session.act(|state| state.judge(&answer.unwrap_or_default()));
        });
    }

    /// Changes the exercise unless it is over, and records the attempt if that settles its grade.
    pub(crate) fn act<T>(
        self: &Rc<Self>,
        change: impl FnOnce(&mut ExerciseState) -> T,
    ) -> Option<T> {
        let SessionStep::Asking(planned) = self.step.get() else {
            return None;
        };
        let mut state = self.state.get().filter(|state| !state.is_over())?;
        let (was_open, outcome) = (state.progress.grade().is_none(), change(&mut state));
        if let Some(grade) = state.progress.grade().filter(|_| was_open) {
            self.record(planned, state.exercise.clone(), grade);
        }
        self.mark(|it| it.progress.clone_from(&state.progress));
        self.state.replace(Some(state));
        Some(outcome)
    }

    fn mark(&self, change: impl FnOnce(&mut PracticeBookmark)) {
        self.bookmark.update(change);
        self.bookmark.read().keep(self.games.host);
    }

    fn record(self: &Rc<Self>, planned: Planned, mut exercise: Exercise, result: Grade) {
        self.mark(|it| {
            it.score.answered += 1;
            it.score.solved += usize::from(result == Grade::Solved);
        });
        let (host, session) = (self.games.host, self.clone());
        let (at, zone) = (host.now(), host.zone());
        exercise.add_attempts([Attempt { at, zone, result }]);
        detach(host, async move {
            let saved = session.games.save(planned.id, exercise).await;
            let due = saved.map(|it| PracticeStatus::after(&it.attempts).due());
            session
                .error
                .set(due.err().map(PracticeError::AttemptNotSaved));
            if session.step.get() == SessionStep::Asking(planned) {
                session.due.set(due.unwrap_or_default());
            }
        });
    }

    /// Drops exercises at `place` until one holds. Or else gives the step at which the session ends.
    async fn first_that_holds(
        &self,
        place: usize,
    ) -> Result<(Planned, ExerciseState), SessionStep> {
        loop {
            let plan = self.bookmark.read().plan.clone();
            let planned = *plan.exercises.get(place).ok_or(SessionStep::Over)?;
            let confirmed = self.games.confirm(&*self.engine, planned.id).await;
            if let Some((state, worth)) = confirmed.map_err(SessionStep::Stuck)?
                && (plan.takes_all
                    || worth.is_enough(planned.times)
                    || !state.exercise.attempts.is_empty())
            {
                return Ok((planned, state));
            }
            self.mark(|it| {
                it.plan.drop_at(place);
                it.score.dropped += 1;
                if it.place == place {
                    it.progress = Progress::default();
                }
            });
        }
    }
}
