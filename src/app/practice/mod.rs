//! The practice page: which exercises an address asks for.

pub(crate) mod bookmark;
pub(crate) mod error;
pub(super) mod games;
pub(crate) mod session;

use std::{cell::RefCell, rc::Rc};

use self::{
    bookmark::{Occasion, PracticeBookmark},
    games::PracticeGames,
    session::PracticeSession,
};
use super::{
    library::state::LibraryState,
    page::{Drill, Page, PracticeParams},
    platform::task::Task,
    store::games::LoadError,
    watched::Watched,
};
use crate::training::practice::agenda::{self, Agenda};

pub(crate) struct Practice {
    library: &'static LibraryState,
    games: PracticeGames,
    /// `None` until its exercises are known.
    pub(crate) session: Watched<Option<Result<Rc<PracticeSession>, LoadError>>>,
    asked: RefCell<Option<PracticeParams>>,
    choosing: Task,
}

impl Practice {
    pub(super) fn new(library: &'static LibraryState, games: PracticeGames) -> Self {
        Self {
            library,
            games,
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
        self.choosing.start(self.games.host, async move {
            let start = |bookmark| PracticeSession::start(self.games, bookmark);
            let session = self.bookmark(params).await.transpose();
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
    async fn bookmark(
        &self,
        params: PracticeParams,
    ) -> Result<Option<PracticeBookmark>, LoadError> {
        let (host, address) = (
            self.games.host,
            Page::Practice(params.clone()).route().suffix(),
        );
        let day = host.today();
        let (plan, player) = match params {
            PracticeParams::Overview => return Ok(None),
            PracticeParams::Retry(id, side) => {
                let game = id.ok_or(LoadError::Missing)?;
                let mut plan = agenda::retry(&self.games.load(game).await?, side);
                plan.exercises.iter_mut().for_each(|it| it.id.game = game);
                (plan, String::new())
            }
            PracticeParams::Drill(drill, filter) => {
                while self.library.missing().is_some() {
                    self.library.changed().await;
                }
                let plan = self.library.with_own_games(filter, |games| match &drill {
                    Drill::Today => Agenda::of(games, day).today,
                    Drill::Everything => agenda::drill(games, None, day),
                    Drill::Focus(focus) => agenda::drill(games, Some(focus), day),
                });
                (plan, self.library.player().key().to_owned())
            }
        };
        let occasion = Occasion {
            address,
            player,
            day,
        };
        let recalled = PracticeBookmark::recall(host, &occasion);
        Ok(recalled.or_else(|| Some(PracticeBookmark::new(occasion, plan))))
    }
}
