//! "Play it out". The whole game is in the address, so a reload or Back finds it as it was.

use std::{cell::RefCell, hash::BuildHasher, rc::Rc, sync::Arc, time::Duration};

use futures::future::join;
use rustc_hash::FxBuildHasher;
use shakmaty::Move;

use super::{
    address::Address,
    page::{Page, PlayParams},
    platform::{
        engine::Engine,
        host::Host,
        task::{Task, detach},
    },
    practice::error::PracticeError,
    review::{game_review::GameReview, session::ReviewSession, viewer::ViewPoint},
    store::Store,
    watched::Watched,
};
use crate::training::{
    day::Day,
    exercise::{Attempt, Grade},
    library::id::GameId,
    play_out::PlayOut,
    schedule::PracticeStatus,
};

/// An answer that came at once could not be followed on the board.
const LEAST_THOUGHT: Duration = Duration::from_millis(400);

pub(crate) struct Play {
    host: &'static dyn Host,
    store: &'static Store,
    address: &'static Address,
    review: &'static ReviewSession,
    pub(crate) error: Watched<Option<PracticeError>>,
    /// When the won position that was just played comes back.
    pub(crate) due: Watched<Option<Day>>,
    engine: RefCell<Option<Rc<dyn Engine>>>,
    thinking: Task,
}

impl Play {
    pub(super) fn new(
        host: &'static dyn Host,
        store: &'static Store,
        address: &'static Address,
        review: &'static ReviewSession,
    ) -> Self {
        Self {
            host,
            store,
            address,
            review,
            error: Watched::default(),
            due: Watched::default(),
            engine: RefCell::default(),
            thinking: Task::default(),
        }
    }

    pub(super) fn leave(&self) {
        self.thinking.cancel();
        self.engine.take();
        self.error.set(None);
        self.due.set(None);
    }

    pub(crate) fn current(&self) -> Option<PlayParams> {
        match &*self.address.page.read() {
            Page::Play(params) => params.clone().ok(),
            _ => None,
        }
    }

    pub(crate) fn play(&'static self, played: Move) {
        self.change(|it| {
            if it.turn() == Some(it.side) {
                it.play(played);
            }
        });
    }

    /// An ending that this brings about is the attempt at a won position.
    pub(crate) fn change(&'static self, edit: impl FnOnce(&mut PlayOut)) {
        let Some(mut params) = self.current() else {
            return;
        };
        let was_over = params.play.end().is_some();
        edit(&mut params.play);
        match (params.play.grade(), params.source) {
            (Some(grade), Some(id)) if !was_over => self.record(id, &params.play, grade),
            (Some(_), _) => {}
            (None, _) => self.due.set(None),
        }
        self.address.replace(Page::Play(Ok(params)));
        self.answer();
    }

    /// If the engine is to move.
    pub(crate) fn answer(&'static self) {
        self.thinking.cancel();
        self.error.set(None);
        let Some(query) = self.current().and_then(|it| it.play.query()) else {
            return;
        };
        let engine = self
            .engine
            .borrow_mut()
            .get_or_insert_with(|| self.host.new_engine(Some(1)))
            .clone();
        self.thinking.start(self.host, async move {
            match join(engine.search(&query), self.host.sleep(LEAST_THOUGHT))
                .await
                .0
            {
                Ok(lines) => {
                    let chance = (FxBuildHasher.hash_one(self.host.now()) % 1009) as f64 / 1009.0;
                    self.change(|it| it.answer(&lines, chance));
                }
                Err(error) => self.error.set(Some(PracticeError::Engine(error))),
            }
        });
    }

    pub(crate) fn review(&'static self) {
        let Some(PlayParams { play, .. }) = self.current() else {
            return;
        };
        let at = ViewPoint {
            orientation: play.side,
            ..ViewPoint::START
        };
        self.review
            .open_from_board(&GameReview::board(Arc::new(play.game()), at));
        self.review
            .current()
            .inspect(|it| it.own_side.set(Some(play.side)));
        self.address.go_to(&Page::review());
    }

    fn record(&'static self, id: GameId, play: &PlayOut, result: Grade) {
        let (side, attempt) = (
            play.side,
            Attempt {
                at: self.host.now(),
                zone: self.host.zone(),
                result,
            },
        );
        detach(self.host, async move {
            match self
                .store
                .change(id, |it| _ = it.conversions[side].insert(attempt))
                .await
            {
                Ok(saved) => self
                    .due
                    .set(PracticeStatus::after(&saved.conversions[side]).due()),
                Err(error) => self.error.set(Some(PracticeError::AttemptNotSaved(error))),
            }
        });
    }
}
