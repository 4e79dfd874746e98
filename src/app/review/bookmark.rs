//! What is open on the review page, kept across a reload. `docs/review.md` describes the format.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};

use serde::{Deserialize, Serialize};

use super::{game_file::GameFile, viewer::ViewPoint};
use crate::{
    app::{
        page::{GameAddress, Page, ReviewParams},
        platform::host::Host,
    },
    base::route::Route,
    chess::{analysis::Analysis, game::Game},
    review::engine::effort::Effort,
    training::library::{edits::Edits, entry::EngineRun, id::GameId, scores::StoredScores},
};

// Each version adds its entries to those before it.
const TEXT: &str = "review.v1.text";
const PLACE: &str = "review.v1.place";
const SOURCE: &str = "review.v2.source";
const REVIEWS: &str = "review.v2.reviews";
const EDITS: &str = "review.v3.edits";
const BOARD: &str = "review.v3.board";
const BOARD_PLACE: &str = "review.v3.board-place";

/// Of a larger file, only the open game is kept.
const MAX_BYTES: usize = 500_000;
/// The earlier ones are still found in the library.
const MAX_REVIEWS: usize = 50;

#[derive(Clone, Serialize, Deserialize)]
struct KeptReview {
    index: usize,
    /// Guards against a text that has changed under it.
    game: String,
    effort: String,
    kept_scores: bool,
    edited: i64,
    scores: StoredScores,
}

/// A game as the user has changed it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct KeptEdit {
    pub(super) pgn: String,
    pub(super) edits: Edits,
    pub(super) saved_as: Option<String>,
    /// It was on its way to the library.
    pub(super) is_due: bool,
    /// It was to be saved only on request.
    #[serde(default)]
    pub(super) is_offered: bool,
}

/// With its place in the text, and the id of the game that stands there.
type KeptEdits = Vec<(usize, String, KeptEdit)>;

pub(super) struct Bookmark {
    host: &'static dyn Host,
    has_whole_file: Cell<bool>,
    reviews: RefCell<VecDeque<KeptReview>>,
    edits: RefCell<KeptEdits>,
}

pub(in crate::app) struct Recalled {
    pub(super) source: Option<GameAddress>,
    pub(super) text: String,
    pub(super) index: usize,
    pub(super) at: ViewPoint,
    reviews: Vec<KeptReview>,
    edits: KeptEdits,
}

impl Bookmark {
    pub(super) fn new(host: &'static dyn Host) -> Self {
        if !host.is_return() {
            // A fresh visit should get the empty page that its address asks for.
            clear(host);
            host.session_set(BOARD, None);
        }
        Self {
            host,
            has_whole_file: Cell::new(true),
            reviews: RefCell::default(),
            edits: RefCell::default(),
        }
    }

    pub(super) fn clear(&self) {
        clear(self.host);
        self.reviews.take();
        self.edits.take();
    }

    pub(super) fn keep_file(&self, file: &GameFile, source: Option<&GameAddress>) {
        self.clear();
        let sources = || file.games().map(Game::source);
        let is_whole = source.is_some() || sources().map(str::len).sum::<usize>() <= MAX_BYTES;
        self.has_whole_file.set(is_whole);
        if source.is_some() {
            let page = Page::Review(ReviewParams {
                game: source.cloned(),
                ..ReviewParams::default()
            });
            self.host.session_set(SOURCE, Some(&page.route().suffix()));
        } else if is_whole {
            let text = sources().collect::<Vec<_>>().join("\n\n");
            self.host.session_set(TEXT, Some(&text));
        }
    }

    /// Gives the game's place in the text that is kept.
    pub(super) fn keep_game(&self, index: usize, game: &Game) -> usize {
        if !self.has_whole_file.get() {
            self.host.session_set(TEXT, Some(game.source()));
        }
        self.index_in_text(index)
    }

    fn index_in_text(&self, index: usize) -> usize {
        if self.has_whole_file.get() { index } else { 0 }
    }

    pub(super) fn keep_place(&self, index: usize, at: &ViewPoint) {
        self.host.session_set(PLACE, Some(&write_place(index, at)));
    }

    /// `given` is the game as the file has it.
    pub(super) fn keep_edit(&self, index: usize, given: &Game, kept: KeptEdit) {
        let (index, id) = (self.index_in_text(index), GameId::of(given).to_string());
        let mut edits = self.edits.borrow_mut();
        edits.retain(|it| (it.0, &it.1) != (index, &id));
        edits.push((index, id, kept));
        let json = serde_json::to_string(&*edits).ok();
        self.host.session_set(EDITS, json.as_deref());
    }

    pub(super) fn keep_board(&self, kept: &KeptEdit) {
        let json = serde_json::to_string(kept).ok();
        self.host.session_set(BOARD, json.as_deref());
    }

    pub(super) fn keep_board_place(&self, at: &ViewPoint) {
        self.host
            .session_set(BOARD_PLACE, Some(&write_place(0, at)));
    }

    pub(super) fn recall_board(&self) -> Option<(KeptEdit, Option<ViewPoint>)> {
        let kept = serde_json::from_str(&self.host.session_get(BOARD)?).ok()?;
        let place = self.host.session_get(BOARD_PLACE);
        Some((kept, place.and_then(|it| Some(read_place(&it)?.1))))
    }

    /// A finished review, with the time at which the user gave its game.
    pub(super) fn keep_review(
        &self,
        index: usize,
        game: &Game,
        (run, analysis, edited): (&EngineRun, &Analysis, i64),
    ) {
        let kept = KeptReview {
            index: self.index_in_text(index),
            game: GameId::of(game).to_string(),
            effort: run.effort().unwrap_or_default().key().to_owned(),
            kept_scores: run.kept_scores,
            edited,
            scores: StoredScores::of(game, analysis),
        };
        let mut reviews = self.reviews.borrow_mut();
        reviews.retain(|it| (it.index, &it.game) != (kept.index, &kept.game));
        reviews.push_front(kept);
        reviews.truncate(MAX_REVIEWS);
        let json = serde_json::to_string(&*reviews).ok();
        self.host.session_set(REVIEWS, json.as_deref());
    }

    pub(super) fn recall(&self) -> Option<Recalled> {
        let get = |name| self.host.session_get(name);
        let (index, at) = read_place(&get(PLACE)?)?;
        let edits = get(EDITS).and_then(|json| serde_json::from_str(&json).ok());
        let source = get(SOURCE).and_then(|it| ReviewParams::read(&Route::parse(&it)).game);
        let text = get(TEXT).unwrap_or_default();
        let reviews = get(REVIEWS).and_then(|json| serde_json::from_str(&json).ok());
        let recalled = Recalled {
            index,
            at,
            edits: edits.unwrap_or_default(),
            reviews: reviews.unwrap_or_default(),
            source,
            text,
        };
        (recalled.source.is_some() || !recalled.text.is_empty()).then_some(recalled)
    }
}

fn write_place(index: usize, at: &ViewPoint) -> String {
    format!("{index} {} {}", at.path, at.orientation)
}

fn read_place(text: &str) -> Option<(usize, ViewPoint)> {
    let mut fields = text.split(' ');
    let index = fields.next()?.parse().ok()?;
    let (path, orientation) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Some((index, ViewPoint { path, orientation }))
}

fn clear(host: &dyn Host) {
    for name in [TEXT, PLACE, SOURCE, REVIEWS, EDITS] {
        host.session_set(name, None);
    }
}

impl Recalled {
    /// The places in the file that have a finished review or an edit, the oldest review first.
    pub(super) fn places(&self) -> Vec<usize> {
        let reviewed = self.reviews.iter().rev().map(|it| it.index);
        let mut places = Vec::new();
        for index in reviewed.chain(self.edits.iter().map(|it| it.0)) {
            if !places.contains(&index) {
                places.push(index);
            }
        }
        places
    }

    /// A saved game has only one, and may have been renamed by it.
    pub(super) fn edit(&self, index: usize, given: &Game) -> Option<KeptEdit> {
        let id = GameId::of(given).to_string();
        let is_it = |it: &&(_, _, _)| it.0 == index && (it.1 == id || self.source.is_some());
        self.edits.iter().rfind(is_it).map(|it| it.2.clone())
    }

    pub(super) fn review(&self, index: usize, game: &Game) -> Option<(EngineRun, Analysis, i64)> {
        let id = GameId::of(game).to_string();
        let mut reviews = self.reviews.iter();
        let kept = reviews.find(|it| it.index == index && it.game == id)?;
        let run = EngineRun::new(Effort::from_key(&kept.effort)?, kept.kept_scores);
        Some((
            run,
            kept.scores.clone().read(&game.positions())?,
            kept.edited,
        ))
    }
}
