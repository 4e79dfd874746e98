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
    training::library::{entry::EngineRun, id::GameId, scores::StoredScores},
};

// Version 2 adds its entries to those of version 1.
const TEXT: &str = "review.v1.text";
const PLACE: &str = "review.v1.place";
const SOURCE: &str = "review.v2.source";
const REVIEWS: &str = "review.v2.reviews";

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

pub(super) struct Bookmark {
    host: &'static dyn Host,
    has_whole_file: Cell<bool>,
    reviews: RefCell<VecDeque<KeptReview>>,
}

pub(super) struct Recalled {
    pub(super) source: Option<GameAddress>,
    pub(super) text: String,
    pub(super) index: usize,
    pub(super) at: ViewPoint,
    reviews: Vec<KeptReview>,
}

impl Bookmark {
    pub(super) fn new(host: &'static dyn Host) -> Self {
        if !host.is_return() {
            // A fresh visit should get the empty page that its address asks for.
            clear(host);
        }
        Self {
            host,
            has_whole_file: Cell::new(true),
            reviews: RefCell::default(),
        }
    }

    pub(super) fn clear(&self) {
        clear(self.host);
        self.reviews.take();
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

    pub(super) fn keep_place(&self, index: usize, at: ViewPoint) {
        let place = format!("{index} {} {}", at.position, at.orientation);
        self.host.session_set(PLACE, Some(&place));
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
        let place = get(PLACE)?;
        let mut fields = place.split(' ');
        let source = get(SOURCE).and_then(|it| ReviewParams::read(&Route::parse(&it)).game);
        let text = get(TEXT).unwrap_or_default();
        let reviews = get(REVIEWS).and_then(|json| serde_json::from_str(&json).ok());
        let recalled = Recalled {
            index: fields.next()?.parse().ok()?,
            at: ViewPoint {
                position: fields.next()?.parse().ok()?,
                orientation: fields.next()?.parse().ok()?,
            },
            reviews: reviews.unwrap_or_default(),
            source,
            text,
        };
        (recalled.source.is_some() || !recalled.text.is_empty()).then_some(recalled)
    }
}

fn clear(host: &dyn Host) {
    for name in [TEXT, PLACE, SOURCE, REVIEWS] {
        host.session_set(name, None);
    }
}

impl Recalled {
    /// The places in the file that have a finished review, the oldest review first.
    pub(super) fn reviewed(&self) -> Vec<usize> {
        let mut places: Vec<_> = self.reviews.iter().rev().map(|it| it.index).collect();
        places.dedup();
        places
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
