//! The practice page: which exercises an address asks for.

pub(crate) mod session;

mod games;

use std::{cell::RefCell, rc::Rc};

use self::{games::PracticeGames, session::PracticeSession};
use super::{
    library::state::LibraryState,
    page::{Drill, PracticeParams},
    platform::{host::Host, task::Task},
    review::session::ReviewSession,
    store::{Store, games::LoadError},
    watched::Watched,
};
use crate::training::practice::agenda::{self, Agenda, ExerciseId};

pub(crate) struct Practice {
    host: &'static dyn Host,
    library: &'static LibraryState,
    games: PracticeGames,
    /// `None` until its exercises are known.
    pub(crate) session: Watched<Option<Result<Rc<PracticeSession>, LoadError>>>,
    asked: RefCell<Option<PracticeParams>>,
    choosing: Task,
}

impl Practice {
    pub(super) fn new(
        host: &'static dyn Host,
        store: &'static Store,
        library: &'static LibraryState,
        review: &'static ReviewSession,
    ) -> Self {
        Self {
            host,
            library,
            games: PracticeGames {
                host,
                store,
                review,
            },
            session: Watched::default(),
            asked: RefCell::default(),
            choosing: Task::default(),
        }
    }

    pub(super) fn arrive(&'static self, params: &PracticeParams) {
        if self.asked.borrow().as_ref() == Some(params) {
            return;
        }
        self.leave();
        self.asked.replace(Some(params.clone()));
        let params = params.clone();
        self.choosing.start(self.host, async move {
            let start = |exercises| PracticeSession::start(self.games, exercises);
            let session = self.exercises(params).await.transpose();
            self.session.replace(session.map(|it| it.map(start)));
        });
    }

    /// Its searches stop.
    pub(super) fn leave(&self) {
        self.asked.take();
        self.choosing.cancel();
        if let Some(Ok(session)) = self.session.replace(None) {
            session.stop();
        }
    }

    /// Chosen once: the list must not shift under the user as their answers are saved.
    async fn exercises(
        &self,
        params: PracticeParams,
    ) -> Result<Option<Vec<ExerciseId>>, LoadError> {
        match params {
            PracticeParams::Overview => Ok(None),
            PracticeParams::Retry(id, side) => {
                let game = id.ok_or(LoadError::Missing)?;
                let mistakes = agenda::retry(&self.games.load(game).await?, side).into_iter();
                Ok(Some(mistakes.map(|it| ExerciseId { game, ..it }).collect()))
            }
            PracticeParams::Drill(drill, filter) => {
                while self.library.missing().is_some() {
                    self.library.changed().await;
                }
                let today = self.host.today();
                Ok(Some(self.library.with_own_games(
                    filter,
                    |games| match &drill {
                        Drill::Today => Agenda::of(games, today).today(),
                        Drill::Everything => agenda::drill(games, None, today),
                        Drill::Focus(focus) => agenda::drill(games, Some(focus), today),
                    },
                )))
            }
        }
    }
}
