//! The import form's state, and the import that is under way.

use super::intake::{ImportError, Intake};
use crate::{
    app::{
        library::state::LibraryState,
        platform::{file::InputFile, host::Host, task::Task},
        store::Store,
        watched::Watched,
    },
    base::text,
    chess::pgn::Reader,
    training::import::{
        GameRange, Service,
        count::ImportCount,
        error::FetchError,
        source::{self, ImportSource},
    },
};

pub(crate) const USUAL_COUNT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ImportForm {
    pub(crate) text: String,
    pub(crate) service: Service,
    /// Whose archives to search for a Chess.com game.
    pub(crate) player: String,
    /// `None` asks for the new games of an account that was imported before.
    pub(crate) count: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum ImportState {
    #[default]
    Idle,
    Running,
    /// With the sentences that must be said besides the count.
    Ended(Vec<String>),
    Failed {
        sentences: Vec<String>,
        /// Asking again can help.
        may_pass: bool,
    },
}

impl ImportState {
    fn refused(sentence: impl ToString) -> Self {
        Self::Failed {
            sentences: vec![sentence.to_string()],
            may_pass: false,
        }
    }
}

pub(crate) struct Importer {
    host: &'static dyn Host,
    store: &'static Store,
    library: &'static LibraryState,
    pub(crate) form: Watched<ImportForm>,
    pub(crate) state: Watched<ImportState>,
    pub(crate) count: Watched<ImportCount>,
    task: Task,
}

impl Importer {
    pub(in crate::app) fn new(
        host: &'static dyn Host,
        store: &'static Store,
        library: &'static LibraryState,
    ) -> Self {
        Self {
            host,
            store,
            library,
            form: Watched::default(),
            state: Watched::default(),
            count: Watched::default(),
            task: Task::default(),
        }
    }

    pub(crate) fn edit(&self, edit: impl FnOnce(&mut ImportForm)) {
        self.form.update(edit);
    }

    pub(crate) fn source(&self) -> Option<ImportSource> {
        let form = self.form.read();
        ImportSource::read(&form.text, form.service)
    }

    /// The time of the newest game that was imported from the player in the field.
    pub(crate) fn newest(&self) -> Option<i64> {
        let ImportSource::Player(service, name) = self.source()? else {
            return None;
        };
        let settings = self.library.settings.read();
        settings.imports.get(&service.account(&name)).copied()
    }

    /// Fills an untouched form with an account of the user's that was imported before.
    pub(crate) fn recall_account(&self) {
        let settings = self.library.settings.read();
        let names = settings.names.all().iter();
        let mut accounts = names.flat_map(|name| Service::ALL.map(|service| (service, name)));
        let known = accounts.find(|(it, name)| settings.imports.contains_key(&it.account(name)));
        if let Some((service, name)) = known.filter(|_| self.form.read().text.is_empty()) {
            self.edit(|form| (form.service, form.text) = (service, name.clone()));
        }
    }

    pub(crate) fn fetch(&'static self) {
        let (form, source, newest) = (self.form.get(), self.source(), self.newest());
        let range = match (form.count, newest) {
            (None, Some(time)) => GameRange::After(time),
            (count, _) => GameRange::Latest(count.unwrap_or(USUAL_COUNT)),
        };
        self.start(async move {
            match (source, source::user_name(&form.player)) {
                (None, _) => ImportState::refused(text::importer::expected()),
                (Some(ImportSource::ChesscomGame(_, None)), None) => {
                    ImportState::refused(text::importer::needs_player())
                }
                (Some(ImportSource::ChesscomGame(game, None)), player) => {
                    self.fetch_from(&ImportSource::ChesscomGame(game, player), range)
                        .await
                }
                (Some(source), _) => self.fetch_from(&source, range).await,
            }
        });
    }

    pub(crate) fn add_files(&'static self, files: Vec<Box<dyn InputFile>>) {
        self.start(async move {
            let report = |count| self.count.set(count);
            let mut intake = Intake::new(self.host, self.store, &report);
            let mut problems = Vec::new();
            for file in files {
                let mut reader = Reader::of(file.pgn().await);
                if let Err(error) = intake.read(&mut reader).await {
                    return ImportState::refused(error);
                }
                problems.extend_from_slice(reader.problems());
            }
            match &problems[..] {
                [] => ImportState::Ended(Vec::new()),
                [only] => ImportState::refused(only),
                [first, others @ ..] => ImportState::Failed {
                    sentences: vec![
                        first.to_string(),
                        text::importer::more_problems(others.len()),
                    ],
                    may_pass: false,
                },
            }
        });
    }

    pub(crate) fn cancel(&self) {
        self.task.cancel();
        let sentence = text::importer::cancelled().to_owned();
        self.state.set(ImportState::Ended(vec![sentence]));
    }

    fn start(&'static self, work: impl Future<Output = ImportState> + 'static) {
        if self.state.get() != ImportState::Running {
            self.count.set(ImportCount::default());
            self.state.set(ImportState::Running);
            self.task
                .start(self.host, async { self.state.set(work.await) });
        }
    }

    async fn fetch_from(&self, source: &ImportSource, range: GameRange) -> ImportState {
        let report = |count| self.count.set(count);
        let mut intake = Intake::new(self.host, self.store, &report);
        let fetched = intake.fetch(source, range).await;
        let adopted = self.adopt_name(source).await;
        let service = source.service();
        let delay = (service == Service::Chesscom).then(|| text::importer::chesscom_delay().into());
        match fetched {
            Ok(()) => ImportState::Ended(adopted.into_iter().chain(delay).collect()),
            Err(ImportError::Store(error)) => ImportState::refused(error),
            Err(ImportError::Service(error)) => {
                let delay = delay.filter(|_| error == FetchError::NoGames);
                ImportState::Failed {
                    sentences: [error.message(source)].into_iter().chain(delay).collect(),
                    may_pass: error.may_pass(service),
                }
            }
        }
    }

    /// Someone who has given no name yet is most likely importing their own games.
    async fn adopt_name(&self, source: &ImportSource) -> Option<String> {
        let ImportSource::Player(_, name) = source else {
            return None;
        };
        let has_names = !self.library.settings.read().names.all().is_empty();
        if has_names || self.count.get().saved() == 0 {
            return None;
        }
        let adopted = self.library.change_settings(|it| it.names.add(name)).await;
        adopted.ok().map(|()| text::importer::name_adopted(name))
    }
}
