//! The review page's state: the open file, and which of its games is shown.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::Arc,
};

use futures::future::select;
use shakmaty::Chess;

use super::{
    bookmark::Bookmark,
    game_file::GameFile,
    game_review::{GameReview, SearchState},
    viewer::ViewPoint,
};
use crate::{
    app::{
        address::Address,
        page::{GameAddress, Page, ReviewParams},
        platform::{engine::Engine, host::Host, task::Task},
        store::Store,
        watched::Watched,
    },
    base::score::scale::Scale,
    chess::game::{Game, path::Path, problem::Problem},
    review::engine::effort::Effort,
};

/// How far the review has come: the value of `data-review`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Idle,
    Running,
    Provisional,
    Done,
    Failed,
}

impl Status {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Running => "running",
            Self::Provisional => "provisional",
            Self::Done => "done",
            Self::Failed => "failed",
        }
    }
}

/// What became of the latest thing that the page was given to open.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Input {
    #[default]
    Settled,
    Loading,
    /// A file that is long enough to be worth a progress bar.
    Reading {
        share: f64,
        games: usize,
    },
    /// It held no game. What was open stays.
    Refused(Vec<Problem>),
    /// The address names a game that cannot be opened. What was open waits behind the message.
    BadAddress(Problem),
}

impl Input {
    pub(crate) fn is_loading(&self) -> bool {
        matches!(self, Self::Loading | Self::Reading { .. })
    }
}

pub(crate) struct ReviewSession {
    pub(super) host: &'static dyn Host,
    pub(super) store: &'static Store,
    pub(super) address: &'static Address,
    pub(super) engine: Rc<dyn Engine>,
    pub(super) bookmark: Bookmark,
    pub(crate) scale: Watched<Scale>,
    /// What the next game gets.
    pub(super) effort: Cell<Effort>,
    /// Of the shared review that is open.
    pub(super) link_scale: Cell<Option<Scale>>,
    pub(crate) input: Watched<Input>,
    pub(crate) file: Watched<GameFile>,
    /// Its games that no longer stop where the file's do.
    pub(crate) mended: Watched<Vec<usize>>,
    /// The link or saved game that the file is, if it is one.
    pub(super) source: RefCell<Option<GameAddress>>,
    /// Where each link and saved game was left, for Back.
    places: RefCell<Vec<(GameAddress, ViewPoint)>>,
    /// The games of the file that have been shown, by their place in it.
    pub(super) reviews: RefCell<BTreeMap<usize, Rc<GameReview>>>,
    pub(super) shown: Watched<Option<Rc<GameReview>>>,
    /// The game of the analysis board, which is no part of the file.
    pub(crate) board: Watched<Rc<GameReview>>,
    /// In percent, while a download is being written.
    pub(crate) exporting: Watched<Option<u8>>,
    pub(super) has_been_visited: Cell<bool>,
    pub(super) loading: Task,
    pub(super) warming: Task,
    pub(super) export: Task,
    following: Task,
}

impl ReviewSession {
    pub(in crate::app) fn new(
        host: &'static dyn Host,
        store: &'static Store,
        address: &'static Address,
    ) -> Self {
        let workers = match &*address.page.read() {
            Page::Review(params) => params.workers,
            _ => None,
        };
        Self {
            host,
            store,
            address,
            engine: host.new_engine(workers),
            bookmark: Bookmark::new(host),
            scale: Watched::new(host.preferred_scale()),
            effort: Cell::new(host.preferred_effort()),
            link_scale: Cell::default(),
            input: Watched::default(),
            file: Watched::default(),
            mended: Watched::default(),
            source: RefCell::default(),
            places: RefCell::default(),
            reviews: RefCell::default(),
            shown: Watched::default(),
            board: Watched::new(GameReview::board(
                Arc::new(Game::from_position(Chess::new())),
                ViewPoint::START,
            )),
            exporting: Watched::default(),
            has_been_visited: Cell::new(false),
            loading: Task::default(),
            warming: Task::default(),
            export: Task::default(),
            following: Task::default(),
        }
    }

    /// The analysis board's game while that is the page, and else [`Self::current`].
    pub(crate) fn on_page(&self) -> Option<Rc<GameReview>> {
        match *self.address.page.read() {
            Page::Analysis(_) => Some(self.board.get()),
            _ => self.current(),
        }
    }

    /// Those of the file that have been shown, and the analysis board's.
    pub(super) fn open_reviews(&self) -> Vec<Rc<GameReview>> {
        let mut reviews: Vec<_> = self.reviews.borrow().values().cloned().collect();
        reviews.push(self.board.get());
        reviews
    }

    pub(super) fn is_shown(&self, review: &Rc<GameReview>) -> bool {
        self.shown
            .read()
            .as_ref()
            .is_some_and(|it| Rc::ptr_eq(it, review))
    }

    /// The game of the file that is open.
    pub(crate) fn current(&self) -> Option<Rc<GameReview>> {
        let is_hidden = matches!(*self.input.read(), Input::BadAddress(_));
        self.shown.get().filter(|_| !is_hidden)
    }

    pub(crate) fn status(&self) -> Status {
        let search = self.current().map(|review| review.search.get());
        match (&*self.input.read(), search) {
            (Input::Loading | Input::Reading { .. }, _) => Status::Running,
            (Input::Settled, None) | (_, Some(SearchState::Stopped | SearchState::Live)) => {
                Status::Idle
            }
            (_, None | Some(SearchState::Failed(_))) => Status::Failed,
            (_, Some(SearchState::Scoring)) => Status::Running,
            (_, Some(SearchState::Refining)) => Status::Provisional,
            (_, Some(SearchState::Done | SearchState::Shared)) => Status::Done,
        }
    }

    /// Those of what was last given, or else of the open file.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        match &*self.input.read() {
            Input::Refused(problems) => problems.clone(),
            Input::BadAddress(problem) => vec![problem.clone()],
            _ => self.file_problems(),
        }
    }

    pub(super) fn file_problems(&self) -> Vec<Problem> {
        let (file, mended) = (self.file.read(), self.mended.read());
        let is_left = |it: &&Problem| it.game.is_none_or(|number| !mended.contains(&(number - 1)));
        file.problems.iter().filter(is_left).cloned().collect()
    }

    pub(super) fn note_mended(&self, review: &GameReview) {
        let given = self.file.read().game(review.index).cloned();
        if let Some(given) = given.filter(|_| !review.is_board()) {
            let (game, mut mended) = (review.game(), self.mended.get());
            let is_as_given = game.unread() == given.unread() && game.moves().eq(given.moves());
            if mended.contains(&review.index) == is_as_given {
                mended.retain(|&it| it != review.index);
                mended.extend((!is_as_given).then_some(review.index));
                self.mended.set(mended);
            }
        }
    }

    pub(crate) fn choose_scale(&self, scale: Scale) {
        self.scale.set(scale);
        self.write_address(|_| {});
    }

    /// Stops reading a file. What was open stays.
    pub(crate) fn cancel_reading(&self) {
        self.loading.cancel();
        self.input.set(Input::Settled);
    }

    pub(crate) fn close(&'static self) {
        self.cancel_reading();
        self.replace_file(GameFile::default(), None);
        self.bookmark.clear();
        self.warm_up();
    }

    /// The address follows the user's choices, and leaves out a default that it never named.
    pub(super) fn write_address(&self, edit: impl FnOnce(&mut ReviewParams)) {
        fn named<T: PartialEq>(was: Option<T>, chosen: T, preferred: T) -> Option<T> {
            (was.is_some() || chosen != preferred).then_some(chosen)
        }
        if let Page::Review(mut params) = self.address.page.get() {
            let usual = self.link_scale.get().unwrap_or(self.host.preferred_scale());
            params.scale = named(params.scale, self.scale.get(), usual);
            params.effort = named(
                params.effort,
                self.effort.get(),
                self.host.preferred_effort(),
            );
            edit(&mut params);
            self.address.replace(Page::Review(params));
        }
    }

    pub(super) fn left_at(&self, source: &GameAddress) -> Option<ViewPoint> {
        let places = self.places.borrow();
        Some(places.iter().find(|(other, _)| other == source)?.1.clone())
    }

    /// Ends all work on the old file, so that no answer can land on the new one.
    pub(super) fn replace_file(&self, file: GameFile, source: Option<GameAddress>) {
        for review in self.reviews.take().into_values() {
            review.task.cancel();
        }
        self.following.cancel();
        self.export.cancel();
        self.exporting.set(None);
        // A link's scale is its own, and does not pass to the next game.
        let is_link = matches!(source, Some(GameAddress::Link(_)));
        if !is_link
            && self.link_scale.take().is_some()
            && let Page::Review(params) = self.address.page.get()
        {
            self.scale
                .set(params.scale.unwrap_or(self.host.preferred_scale()));
        }
        if let (Some(left), Some(source)) = (self.shown.replace(None), self.source.take()) {
            let mut places = self.places.borrow_mut();
            places.retain(|(other, _)| *other != source);
            places.push((source, left.viewer.view_point()));
        }
        self.mended.set(Vec::new());
        self.file.replace(file);
        if source.is_none() {
            self.write_address(|params| {
                (params.game, params.position, params.orientation) = (None, None, None);
            });
        }
        self.source.replace(source);
    }

    /// Puts a game on the page, and keeps the bookmark at its place from then on.
    pub(super) fn show(&'static self, review: &Rc<GameReview>) {
        self.reviews
            .borrow_mut()
            .insert(review.index, review.clone());
        if let Some(left) = self.shown.replace(Some(review.clone())) {
            left.task.cancel();
        }
        self.input.set(Input::Settled);
        if review.slip.read().is_none() {
            review.find_slip();
        }
        if review.viewer.view_point().path == Path::START
            && review.search.get() != SearchState::Shared
        {
            review.show_slip();
        }
        let given = self.file.read().game(review.index).cloned();
        let index =
            (self.bookmark).keep_game(review.index, &given.unwrap_or_else(|| review.game()));
        // A link is someone else's, and opens no library.
        if review.search.get() != SearchState::Shared {
            self.find_own_side(review);
        }
        let viewer = review.viewer.clone();
        self.following.start(self.host, async move {
            loop {
                self.bookmark.keep_place(index, &viewer.view_point());
                select(viewer.cursor.changed(), viewer.orientation.changed()).await;
            }
        });
    }

    /// Has the workers ready while the page waits for a game.
    pub(super) fn warm_up(&'static self) {
        let build = self.effort.get().build();
        self.warming.start(self.host, self.engine.warm_up(build));
    }

    /// A search that is under way carries on behind the other page.
    pub(in crate::app) fn leave(&self) {
        self.warming.cancel();
        self.engine.rest();
    }
}
