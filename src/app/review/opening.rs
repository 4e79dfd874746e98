//! Opening a game: from text, a file, a link, the library, or the bookmark after a reload.

use std::{rc::Rc, sync::Arc};

use shakmaty::Color;

use super::{
    bookmark::Recalled,
    game_file::GameFile,
    game_review::{GameReview, SaveState, SearchState},
    link::Linked,
    session::{Input, ReviewSession},
    viewer::{ViewPoint, Viewer},
};
use crate::{
    app::{
        import::files::Files,
        page::{GameAddress, Page, ReviewParams},
        platform::task::TimeSlice,
        store::games::LoadError,
    },
    base::text,
    chess::{
        game::{path::Path, problem::Problem},
        pgn::{self, ReadStep, Reader},
    },
    training::library::id::GameId,
};

impl ReviewSession {
    /// Reviews the analysis `board`'s game. It is saved only if that one is.
    pub(in crate::app) fn open_from_board(&'static self, board: &GameReview) {
        let Some(game) = board.game().rewritten() else {
            return;
        };
        let mut file = GameFile::default();
        file.push(Arc::new(game), self.host);
        self.loading.cancel();
        self.has_been_visited.set(true);
        self.open_file(file, None);
        let Some(review) = self.review_of_file(0) else {
            return;
        };
        review
            .viewer
            .orientation
            .set(board.viewer.orientation.get());
        review.set_edits(board.edits(self.host.now()));
        review.stored_as.set(board.stored_as.get());
        review.save.set(board.save.get());
        self.show(&review);
        self.keep_edits(&review);
        self.carry_on(&review);
    }

    /// Shows another game of the file, as it was left if it has been shown before.
    pub(crate) fn choose_game(&'static self, index: usize) {
        let known = self.reviews.borrow().get(&index).cloned();
        if let Some(review) = known.or_else(|| self.review_of_file(index)) {
            self.show(&review);
            self.carry_on(&review);
        }
    }

    /// The user has come to the review page, at this address.
    pub(in crate::app) fn arrive(&'static self, params: &ReviewParams) {
        self.scale.set(params.scale.unwrap_or(self.scale.get()));
        self.effort.set(params.effort.unwrap_or(self.effort.get()));
        if matches!(*self.input.read(), Input::BadAddress(_)) {
            self.input.set(Input::Settled);
        }
        let is_first = !self.has_been_visited.replace(true) && self.is_empty();
        let recalled = is_first.then(|| self.bookmark.recall()).flatten();
        let recalled = recalled.filter(|it| params.game.is_none() || it.source == params.game);
        let named = params.game.clone();
        match named.or_else(|| recalled.as_ref()?.source.clone()) {
            Some(source) if self.is_open(&source) => {
                self.cancel_reading();
                if let (GameAddress::Saved(_), Some(position), Some(review)) =
                    (source, &params.position, self.current())
                {
                    review.viewer.go_to(position);
                    params
                        .orientation
                        .inspect(|&side| review.viewer.orientation.set(side));
                }
            }
            Some(GameAddress::Link(fragment)) => self.open_link(fragment, params, recalled),
            Some(GameAddress::Saved(id)) => self.load(self.open_saved(
                id,
                params.position.clone(),
                params.orientation,
                recalled,
            )),
            None => match recalled {
                Some(it) => self.load(async move {
                    self.read(&mut Files::of_text(it.text.clone()), Some(it))
                        .await
                }),
                None if self.is_empty() => self.warm_up(),
                None => {}
            },
        }
        // Or Back and a reload would return to that position, and not to where the game was left.
        let is_saved = matches!(params.game, Some(GameAddress::Saved(_)));
        self.write_address(|params| params.position = params.position.take().filter(|_| !is_saved));
    }

    fn is_empty(&self) -> bool {
        self.shown.read().is_none() && !self.input.read().is_loading()
    }

    fn is_named_in_address(&self) -> bool {
        matches!(&*self.address.page.read(), Page::Review(params) if params.game.is_some())
    }

    /// Back finds such a game as it was left.
    fn is_open(&self, source: &GameAddress) -> bool {
        self.source.borrow().as_ref() == Some(source)
    }

    pub(in crate::app) fn load(&'static self, work: impl Future<Output = ()> + 'static) {
        self.input.set(Input::Loading);
        self.loading.start(self.host, work);
    }

    pub(in crate::app) fn refuse(&self, why: &str) {
        self.loading.cancel();
        self.input.set(Input::Refused(vec![Problem::of_file(why)]));
    }

    /// Opens the games of all the files as one list.
    pub(in crate::app) async fn read(&'static self, files: &mut Files, recalled: Option<Recalled>) {
        let (mut file, mut slice) = (GameFile::default(), TimeSlice::new(self.host));
        let mut bytes = 0;
        while let Some(mut part) = files.next().await {
            if bytes > 0 && pgn::check_size((bytes + part.bytes) as u64).is_err() {
                part.reader = Reader::of(Err(Problem::of_file(text::format::too_much())));
            } else {
                bytes += part.bytes;
            }
            let earlier = file.len();
            self.read_games(&mut part.reader, &mut file, &mut slice)
                .await;
            let renumbered = |it: Problem| Problem {
                game: it.game.map(|number| earlier + number),
                ..it
            };
            file.problems.extend(part.problems().map(renumbered));
        }
        // Only a backup was given.
        if file.len() == 0 && file.problems.is_empty() {
            return self.input.set(Input::Settled);
        }
        let playable = file.first_playable();
        let is_worse = playable.is_none()
            && self.shown.read().is_some()
            && !file.game(0).is_some_and(|it| it.starts_with_slip());
        if is_worse && file.problems.is_empty() {
            file.problems
                .push(Problem::of_file(text::session::no_moves()));
        }
        if file.len() == 0 || is_worse {
            return self.input.set(Input::Refused(file.problems));
        }
        let index = recalled
            .as_ref()
            .map(|it| it.index)
            .filter(|&it| it < file.len());
        self.open_file(file, None);
        // Every game that was finished keeps its scores, for the list and for a download.
        for index in recalled.iter().flat_map(Recalled::places) {
            self.review_of_file(index)
                .inspect(|review| self.recall(review, recalled.as_ref()));
        }
        self.choose_game(index.or(playable).unwrap_or(0));
        if let (Some(review), Some(recalled)) = (self.current(), recalled) {
            review.viewer.show(&recalled.at);
        }
    }

    async fn read_games(
        &self,
        reader: &mut Reader,
        file: &mut GameFile,
        slice: &mut TimeSlice<'_>,
    ) {
        loop {
            match reader.step() {
                ReadStep::Game(game) => file.push(Arc::new(game), self.host),
                ReadStep::Nothing => {}
                ReadStep::End => return,
            }
            if slice.is_over() && reader.progress() < 1.0 {
                let (share, games) = (reader.progress(), file.len());
                self.input.set(Input::Reading { share, games });
                slice.next().await;
            }
        }
    }

    fn open_link(
        &'static self,
        fragment: String,
        params: &ReviewParams,
        recalled: Option<Recalled>,
    ) {
        self.loading.cancel();
        let linked = match Linked::read(&fragment, params) {
            Ok(linked) => linked,
            Err(error) => return self.refuse_address(&error),
        };
        self.scale.set(linked.scale);
        self.link_scale.set(Some(linked.scale));
        let review = GameReview::new(0, linked.viewer, self.effort.get(), 0);
        review.search.set(SearchState::Shared);
        review.save.set(SaveState::Offered);
        self.open_one(
            &review,
            GameAddress::Link(fragment),
            recalled,
            params.position.is_some(),
        );
    }

    async fn open_saved(
        &'static self,
        id: Option<GameId>,
        position: Option<Path>,
        orientation: Option<Color>,
        recalled: Option<Recalled>,
    ) {
        let loaded = async {
            let found = self.store.load(id.ok_or(LoadError::Missing)?).await?;
            let names = self.store.names_in(&found.1.game).await?;
            Ok::<_, LoadError>((found, names))
        };
        let ((stored_as, entry), names) = match loaded.await {
            Ok(loaded) => loaded,
            // Only the bookmark named it.
            Err(LoadError::Missing) if !self.is_named_in_address() => return self.close(),
            Err(error) => return self.refuse_address(&error),
        };
        let at = ViewPoint {
            path: position.clone().unwrap_or_default(),
            orientation: orientation.unwrap_or(Color::from_black(
                names.has(entry.game.player(Color::Black)),
            )),
        };
        let viewer = Viewer::new(Arc::new(entry.game), entry.analysis.clone(), at);
        let review = GameReview::new(0, viewer, self.effort.get(), entry.edited);
        review.mark_saved(stored_as);
        review.set_edits(entry.edits);
        if let Some(run) = entry.engine_run {
            review.adopt(run, entry.analysis);
            review.search.set(SearchState::Done);
        }
        let recalled = recalled.filter(|_| position.is_none());
        self.open_one(
            &review,
            GameAddress::Saved(id),
            recalled,
            position.is_some(),
        );
    }

    fn open_one(
        &'static self,
        review: &Rc<GameReview>,
        source: GameAddress,
        recalled: Option<Recalled>,
        names_position: bool,
    ) {
        // A reload outranks the address, which outranks where the game was left earlier.
        let left_at = self.left_at(&source).filter(|_| !names_position);
        let at = recalled.as_ref().map(|it| it.at.clone()).or(left_at);
        let mut file = GameFile::default();
        file.push(review.game(), self.host);
        self.open_file(file, Some(source));
        self.recall(review, recalled.as_ref());
        at.inspect(|at| review.viewer.show(at));
        self.show(review);
        self.carry_on(review);
    }

    fn open_file(&self, file: GameFile, source: Option<GameAddress>) {
        self.bookmark.keep_file(&file, source.as_ref());
        self.replace_file(file, source);
    }

    fn refuse_address(&self, error: &dyn std::fmt::Display) {
        let problem = Problem::of_file(error.to_string());
        self.input.set(Input::BadAddress(problem));
    }

    fn review_of_file(&self, index: usize) -> Option<Rc<GameReview>> {
        let game = self.file.read().game(index)?.clone();
        let viewer = Viewer::new(game.clone(), game.analysis(), ViewPoint::START);
        let (effort, now) = (self.effort.get(), self.host.now());
        Some(GameReview::new(index, viewer, effort, now))
    }

    /// Takes up the edits and the review that this game had before the reload.
    fn recall(&'static self, review: &Rc<GameReview>, recalled: Option<&Recalled>) {
        self.reviews
            .borrow_mut()
            .insert(review.index, review.clone());
        if let Some(kept) = recalled.and_then(|it| it.edit(review.index, &review.game())) {
            self.recall_edits(review, kept);
        }
        let finished = recalled.and_then(|it| it.review(review.index, &review.game()));
        if let Some((run, analysis, edited)) = finished {
            self.bookmark
                .keep_review(review.index, &review.game(), (&run, &analysis, edited));
            review.adopt(run, analysis);
            review.edited.set(edited);
            review.search.set(SearchState::Done);
            self.save_if_in_library(review);
        }
    }
}
