//! The import form's state, and the import that is under way.

use shakmaty::Color;

use super::{
    files::Files,
    intake::{ImportError, Intake},
};
use crate::{
    app::{
        library::{backup::BackupTask, state::LibraryState},
        page::{GameAddress, Page, ReviewParams},
        platform::{
            file::{InputFile, TextFile},
            host::Host,
            task::Task,
        },
        store::Store,
        watched::Watched,
    },
    base::text,
    chess::{game::path::Path, numbering::PositionIndex},
    training::import::{
        GameRange, Service,
        address::{self, SiteAddress},
        count::ImportCount,
        given::Given,
        source::{self, Account, ImportSource},
    },
};

pub(crate) const USUAL_COUNT: usize = 20;
const NAMED_PROBLEMS: usize = 3;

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
    backup: &'static BackupTask,
    /// The move and the side that the last address named.
    view: Watched<(Option<PositionIndex>, Option<Color>)>,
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
        backup: &'static BackupTask,
    ) -> Self {
        Self {
            host,
            store,
            library,
            backup,
            view: Watched::default(),
            form: Watched::default(),
            state: Watched::default(),
            count: Watched::default(),
            task: Task::default(),
        }
    }

    pub(crate) fn edit(&self, edit: impl FnOnce(&mut ImportForm)) {
        self.form.update(edit);
    }

    /// A bare name is taken to be on the chosen site.
    fn address(&self) -> Option<SiteAddress> {
        let form = self.form.read();
        let player = |name| {
            ImportSource::Player(Account {
                service: form.service,
                name,
            })
            .into()
        };
        SiteAddress::find(&form.text).or_else(|| source::user_name(&form.text).map(player))
    }

    pub(crate) fn source(&self) -> Option<ImportSource> {
        Some(match self.address()?.source {
            // A study's address nearly always names a chapter, since the browser's bar does.
            ImportSource::LichessStudy(study, _) => ImportSource::LichessStudy(study, None),
            source => source,
        })
    }

    /// The time of the newest game that was imported from the player in the field, and is still here.
    pub(crate) fn newest(&self) -> Option<i64> {
        /// A game's tags may give only its day.
        const DAY_MS: i64 = 86_400_000;
        let ImportSource::Player(Account { service, name }) = self.source()? else {
            return None;
        };
        let imported = *self
            .library
            .settings
            .read()
            .imports
            .get(&service.account(&name))?;
        if !self.library.is_complete() {
            return Some(imported);
        }
        let games = self.library.games.read();
        let own = games.values().filter(|it| {
            it.sides
                .iter()
                .any(|side| side.player.eq_ignore_ascii_case(&name))
        });
        let kept = own.map(|it| it.time).max()?;
        Some(if kept.saturating_add(DAY_MS) < imported {
            kept
        } else {
            imported
        })
    }

    /// The one game that was imported, at the move and side that its address named.
    pub(crate) fn only_game(&self) -> Option<Page> {
        let id = Some(self.count.get()).filter(|it| it.saved() == 1)?.last?;
        let (position, orientation) = self.view.get();
        Some(Page::Review(ReviewParams {
            game: Some(GameAddress::Saved(Some(id))),
            position: position.map(Path::main),
            orientation,
            ..ReviewParams::default()
        }))
    }

    /// Fills an untouched form with an account of the user's that was imported before.
    pub(crate) fn recall_account(&self) {
        let settings = self.library.settings.read();
        let names = self.library.names();
        let names = names.all().iter();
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
        let (address, player) = (self.address(), source::user_name(&form.player));
        if let Some(public) = address::without_secret(&form.text) {
            self.edit(|form| form.text = public);
        }
        self.start(async move {
            let state = match source {
                None => ImportState::refused(text::importer::expected()),
                Some(ImportSource::ChesscomGame(game, None)) => {
                    self.fetch_from(&ImportSource::ChesscomGame(game, player), range)
                        .await
                }
                Some(source) => self.fetch_from(&source, range).await,
            };
            if let (Some(address), Some(id)) = (address, self.count.get().last)
                && let Ok((_, entry)) = self.store.load(id).await
            {
                self.view.set((
                    address.position_in(&entry.game),
                    address.side_in(&entry.game),
                ));
            }
            state
        });
    }

    /// Dropped or pasted on the page. Games are added, and anything else waits in the form.
    pub(crate) fn take_text(&'static self, text: String) {
        let text = address::without_secret(&text).unwrap_or(text);
        match Given::read(&text) {
            Given::Document => self.add_files(vec![Box::new(TextFile {
                name: String::new(),
                text,
            })]),
            _ => self.edit(|form| form.text = text),
        }
    }

    pub(crate) fn add_files(&'static self, files: Vec<Box<dyn InputFile>>) {
        self.start(async move {
            let report = |count| self.count.set(count);
            let mut intake = Intake::new(self.host, self.store, &report);
            let (mut files, mut problems) = (Files::new(files), Vec::new());
            while let Some(mut part) = files.next().await {
                if let Err(error) = intake.read(&mut part.reader).await {
                    return ImportState::refused(error);
                }
                problems.extend(part.problems());
            }
            let is_only_backup = files.backup.is_some() && self.count.get().seen() == 0;
            self.backup.offer(files.backup);
            match &problems[..] {
                [] if is_only_backup => ImportState::Idle,
                [] => ImportState::Ended(Vec::new()),
                all => {
                    let (named, others) = all.split_at(all.len().min(NAMED_PROBLEMS));
                    let more =
                        (!others.is_empty()).then(|| text::importer::more_problems(others.len()));
                    let sentences = named.iter().map(ToString::to_string).chain(more).collect();
                    ImportState::Failed {
                        sentences,
                        may_pass: false,
                    }
                }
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
            self.view.set((None, None));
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
            Err(ImportError::Service(error)) => ImportState::Failed {
                sentences: error.sentences(source),
                may_pass: error.may_pass(service),
            },
        }
    }

    /// Someone who has given no name yet is most likely importing their own games.
    async fn adopt_name(&self, source: &ImportSource) -> Option<String> {
        let ImportSource::Player(Account { name, .. }) = source else {
            return None;
        };
        let players = self.library.settings.read().players.clone();
        let has_names = !players.owner.all().is_empty() || !players.pupils.is_empty();
        if has_names || self.count.get().saved() == 0 {
            return None;
        }
        let adopted = self
            .library
            .change_settings(|it| it.players.owner.add(name))
            .await;
        adopted.ok().map(|()| text::importer::name_adopted(name))
    }
}
