//! The import form's state, and the import that is under way.

use leptos::prelude::*;
use web_sys::File;

use crate::{
    browser::{
        engine::Job,
        files,
        import::{Intake, Stop},
    },
    chess::pgn::{self, Reader},
    training::import::{
        Service, Span,
        chesscom::STALE,
        count::ImportCount,
        error::FetchError,
        source::{self, ImportSource},
    },
    ui::pages::library::shelf::Shelf,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Progress {
    Idle,
    Running,
    /// With whatever must be said besides the tally.
    Ended(String),
    Failed {
        message: String,
        may_pass: bool,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Importer {
    pub(super) text: RwSignal<String>,
    pub(super) service: RwSignal<Service>,
    /// Whose archives to search for a Chess.com game.
    pub(super) player: RwSignal<String>,
    /// `None` asks for the new games of an account that was imported before.
    pub(super) count: RwSignal<Option<usize>>,
    pub(super) source: Memo<Option<ImportSource>>,
    /// The time of the newest game that was imported from the player in the field.
    pub(super) newest: Memo<Option<i64>>,
    pub(super) progress: RwSignal<Progress>,
    pub(super) tally: RwSignal<ImportCount>,
    pub(super) shelf: Shelf,
    job: StoredValue<Option<Job>>,
}

pub(super) const USUAL_COUNT: usize = 20;

impl Importer {
    pub(crate) fn new(shelf: Shelf) -> Self {
        let (text, service) = (RwSignal::new(String::new()), RwSignal::default());
        let source = Memo::new(move |_| ImportSource::read(&text.read(), service.get()));
        Self {
            text,
            service,
            player: RwSignal::default(),
            count: RwSignal::new(None),
            source,
            newest: Memo::new(move |_| match source.get()? {
                ImportSource::Player(service, name) => shelf.newest_import(&service.account(&name)),
                _ => None,
            }),
            progress: RwSignal::new(Progress::Idle),
            tally: RwSignal::default(),
            shelf,
            job: StoredValue::new(None),
        }
    }

    pub(super) fn fetch(self) {
        let source =
            match self.source.get_untracked() {
                None => return self.refuse(source::EXPECTED),
                Some(ImportSource::ChesscomGame(game, None)) => {
                    match source::user_name(&self.player.read_untracked()) {
                        None => return self.refuse(
                            "Chess.com finds a game only by its player. Give the name of either.",
                        ),
                        player => ImportSource::ChesscomGame(game, player),
                    }
                }
                Some(source) => source,
            };
        let span = match (self.count.get_untracked(), self.newest.get_untracked()) {
            (None, Some(time)) => Span::After(time),
            (count, _) => Span::Latest(count.unwrap_or(USUAL_COUNT)),
        };
        self.start(async move {
            let fetched = Intake::new(&|tally| self.tally.set(tally))
                .fetch(&source, span)
                .await;
            let adopted = self.adopt(&source).await.unwrap_or_default();
            let service = source.service();
            let stale = if service == Service::Chesscom {
                STALE
            } else {
                ""
            };
            let (message, may_pass) = match fetched {
                Ok(()) => return Progress::Ended(format!("{adopted} {stale}")),
                Err(Stop::Service(failure @ FetchError::NoGames)) => {
                    (format!("{} {stale}", failure.message(&source)), false)
                }
                Err(Stop::Service(failure)) => {
                    (failure.message(&source), failure.may_pass(service))
                }
                Err(Stop::Store(error)) => (error.to_string(), false),
            };
            Progress::Failed { message, may_pass }
        });
    }

    pub(super) fn add_files(self, chosen: Vec<File>) {
        self.start(async move {
            match self.read_files(chosen).await {
                Ok(problems) => Progress::Ended(problems),
                Err(message) => Progress::Failed {
                    message,
                    may_pass: false,
                },
            }
        });
    }

    pub(super) fn cancel(self) {
        self.job.set_value(None);
        self.progress
            .set(Progress::Ended("The import was cancelled.".to_owned()));
    }

    fn refuse(self, message: &str) {
        let message = message.to_owned();
        self.tally.set(ImportCount::default());
        self.progress.set(Progress::Failed {
            message,
            may_pass: false,
        });
    }

    fn start(self, work: impl Future<Output = Progress> + 'static) {
        if *self.progress.read_untracked() == Progress::Running {
            return;
        }
        self.tally.set(ImportCount::default());
        self.progress.set(Progress::Running);
        self.job.set_value(Some(Job::start(
            async move { self.progress.set(work.await) },
        )));
    }

    /// Someone who has given no name yet is most likely importing their own games.
    async fn adopt(self, source: &ImportSource) -> Option<String> {
        let ImportSource::Player(_, name) = source else {
            return None;
        };
        let has_names = !self.shelf.names.read_untracked().all().is_empty();
        if has_names || self.tally.get_untracked().saved() == 0 {
            return None;
        }
        self.shelf
            .change_settings(|it| it.names.add(name))
            .await
            .ok()?;
        Some(format!("{name} now counts as your name."))
    }

    /// Gives what the reader had to say.
    async fn read_files(self, chosen: Vec<File>) -> Result<String, String> {
        let report = |tally| self.tally.set(tally);
        let (mut intake, mut problems) = (Intake::new(&report), Vec::new());
        for file in chosen {
            pgn::check_size(file.size() as u64).map_err(|problem| problem.message)?;
            let bytes = files::bytes(&file)
                .await
                .ok_or("That file could not be read.")?;
            let mut reader = Reader::from_bytes(bytes);
            intake
                .read(&mut reader)
                .await
                .map_err(|error| error.to_string())?;
            problems.extend_from_slice(reader.problems());
        }
        match &problems[..] {
            [] => Ok(String::new()),
            [only] => Err(only.to_string()),
            [first, others @ ..] => Err(format!(
                "{first} Open the file under Review to see this problem and {} more.",
                others.len()
            )),
        }
    }
}
