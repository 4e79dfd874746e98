//! The file that is open, and which of its games is on the page.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    bookmark::{self, Bookmark},
    engines::Engines,
};
use crate::{
    base::score::scale::Scale,
    browser::{files, history, pace::Pace},
    chess::{
        game::{Game, problem::Problem},
        pgn::{self, ReadStep, Reader},
    },
    review::view::game_file::GameFile,
    ui::{
        pages::library::{saved::SAVED, shelf::Shelf},
        widgets::game::open_game::{Showing, Status},
    },
};

/// A game on the page. `serial` tells one opening of a game from the next.
#[derive(Clone)]
pub(super) struct Opened {
    pub(super) serial: u32,
    pub(super) index: usize,
    pub(super) showing: Showing,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Reading {
    pub(super) share: f64,
    pub(super) games: usize,
}

/// It lasts as long as the app, and every heavy page can hand it a game.
#[derive(Clone, Copy)]
pub(crate) struct Desk {
    pub(super) catalogue: RwSignal<GameFile>,
    pub(super) opened: RwSignal<Option<Opened>>,
    /// Set while a file is long enough in the reading to be worth a progress bar.
    pub(super) reading: RwSignal<Option<Reading>>,
    pub(crate) scale: RwSignal<Scale>,
    pub(super) status: RwSignal<Status>,
    pub(super) engines: Engines,
    pub(crate) shelf: Shelf,
    /// Rises with each change of file or game. Work begun under an older one is dropped.
    serial: StoredValue<u32>,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self {
            catalogue: RwSignal::default(),
            opened: RwSignal::new(None),
            reading: RwSignal::new(None),
            scale: RwSignal::default(),
            status: RwSignal::new(Status::Idle),
            engines: Engines::new(),
            shelf: Shelf::new(),
            serial: StoredValue::new(0),
        }
    }

    /// Puts a game and its scores on the review page, without going to that page.
    pub(crate) fn open(self, showing: Showing) {
        self.next_serial();
        let mut catalogue = GameFile::default();
        catalogue.push(showing.game.clone());
        catalogue.keep(0, showing.analysis.clone());
        catalogue.settle(0, showing.origin);
        self.catalogue.set(catalogue);
        self.reading.set(None);
        bookmark::keep_file(&self.catalogue.read_untracked());
        self.show(0, showing);
    }

    /// The game on the page.
    pub(crate) fn game(self) -> Option<Arc<Game>> {
        let opened = self.opened.read_untracked();
        opened.as_ref().map(|opened| opened.showing.game.clone())
    }

    /// Reads PGN, and opens its first game.
    pub(crate) fn open_text(self, text: String) {
        let serial = self.begin();
        spawn_local(self.read(Reader::new(text), serial, None));
    }

    pub(crate) fn open_files(self, files: Vec<File>) {
        let file = match <[File; 1]>::try_from(files) {
            Ok([file]) => file,
            Err(files) if files.is_empty() => return,
            Err(_) => return self.refuse(Problem::of_file("Open one file at a time.")),
        };
        if let Err(problem) = pgn::check_size(file.size() as u64) {
            return self.refuse(problem);
        }
        let serial = self.begin();
        spawn_local(async move {
            match files::bytes(&file).await {
                _ if self.serial.get_value() != serial => {}
                Some(bytes) => self.read(Reader::from_bytes(bytes), serial, None).await,
                None => self.refuse(Problem::of_file("That file could not be read.")),
            }
        });
    }

    /// Takes up what was open before the page was reloaded.
    pub(super) fn resume(self) {
        if let Some((text, bookmark)) = bookmark::recall() {
            self.status.set(Status::Running);
            spawn_local(self.read(Reader::new(text), self.next_serial(), Some(bookmark)));
        }
    }

    /// Opens another game of the file.
    pub(super) fn choose(self, index: usize) {
        if let Some(showing) = self.showing(index) {
            self.show(index, showing);
        }
    }

    /// Closes the file, or stops reading it.
    pub(super) fn close(self) {
        self.begin();
        self.opened.set(None);
        self.catalogue.set(GameFile::default());
        self.status.set(Status::Idle);
        bookmark::forget();
    }

    /// Shows the problem in place of a game.
    pub(crate) fn refuse(self, problem: Problem) {
        self.close();
        self.catalogue.write().problems.push(problem);
        self.status.set(Status::Failed);
    }

    fn next_serial(self) -> u32 {
        self.serial
            .update_value(|serial| *serial = serial.wrapping_add(1));
        self.serial.get_value()
    }

    fn begin(self) -> u32 {
        // The address may hold or name the game that is being replaced.
        let mut route = history::current();
        if !std::mem::take(&mut route.fragment).is_empty() || route.get(SAVED).is_some() {
            history::replace(&route.without(SAVED));
        }
        self.reading.set(None);
        self.status.set(Status::Running);
        self.next_serial()
    }

    async fn read(self, mut reader: Reader, serial: u32, bookmark: Option<Bookmark>) {
        let mut catalogue = GameFile::default();
        let mut pace = Pace::new();
        loop {
            match reader.step() {
                ReadStep::Game(game) => catalogue.push(Arc::new(game)),
                ReadStep::Nothing => {}
                ReadStep::End => break,
            }
            if self.serial.get_value() != serial {
                return;
            }
            if pace.needs_rest() && reader.progress() < 1.0 {
                if self.opened.read_untracked().is_some() {
                    self.opened.set(None);
                }
                let (share, games) = (reader.progress(), catalogue.len());
                self.reading.set(Some(Reading { share, games }));
                pace.rest().await;
            }
        }
        if self.serial.get_value() != serial {
            return;
        }
        catalogue.problems = reader.problems().to_vec();
        bookmark::keep_file(&catalogue);
        let index = bookmark.map_or(catalogue.first_playable(), |it| it.index);
        self.catalogue.set(catalogue);
        self.reading.set(None);
        match (self.showing(index), bookmark) {
            (Some(showing), Some(bookmark)) => self.show(index, bookmark.applied_to(showing)),
            (Some(showing), None) => self.show(index, showing),
            (None, _) => {
                self.opened.set(None);
                self.status.set(Status::Failed);
            }
        }
    }

    fn showing(self, index: usize) -> Option<Showing> {
        let catalogue = self.catalogue.read_untracked();
        let (game, analysis) = catalogue.scored(index)?;
        Some(Showing {
            origin: catalogue.origin(index),
            ..Showing::of(game, analysis)
        })
    }

    fn show(self, index: usize, showing: Showing) {
        self.status.set(Status::Running);
        self.opened.set(Some(Opened {
            serial: self.next_serial(),
            index,
            showing,
        }));
    }

    pub(super) fn is_showing(self, serial: u32) -> bool {
        self.serial.get_value() == serial
    }
}
