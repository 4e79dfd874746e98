//! Back up, restore and export.

use std::{cell::Cell, fmt, rc::Rc};

use crate::{
    app::{
        platform::{
            database::StoreError,
            file::{FileFormat, InputFile, OutputFile},
            host::Host,
            task::detach,
        },
        store::{Store, backup::Restored},
        watched::Watched,
    },
    training::library::{
        backup::{self, Backup, BackupError},
        id::GameId,
        record::Unreadable,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum BackupState {
    #[default]
    Idle,
    /// With the number of games written.
    Writing(usize),
    /// In percent.
    Restoring(u8),
    Downloaded {
        name: String,
        /// The records that a PGN file lacks the reviews of.
        unreadable: Vec<Unreadable>,
    },
    Restored(Restored),
    WriteFailed(StoreError),
    /// Nothing was changed.
    RestoreFailed(RestoreError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RestoreError {
    File(BackupError),
    Store(StoreError),
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Store(error) => error.fmt(f),
        }
    }
}

type Written = Result<(Box<dyn OutputFile>, Vec<Unreadable>), StoreError>;

pub(crate) struct BackupTask {
    host: &'static dyn Host,
    store: &'static Store,
    pub(crate) state: Watched<BackupState>,
    /// One that was given where games were expected.
    offered: Watched<Option<Rc<dyn InputFile>>>,
    accepted: Cell<Option<Rc<dyn InputFile>>>,
}

impl BackupTask {
    pub(in crate::app) fn new(host: &'static dyn Host, store: &'static Store) -> Self {
        let (state, offered, accepted) = Default::default();
        Self {
            host,
            store,
            state,
            offered,
            accepted,
        }
    }

    pub(crate) fn offer(&self, file: Option<Rc<dyn InputFile>>) {
        self.offered.replace(file);
    }

    pub(crate) fn is_offered(&self) -> bool {
        self.offered.read().is_some()
    }

    /// It is restored once the library's pages are there, whose download has the code for that.
    pub(in crate::app) fn accept_offer(&self) {
        self.accepted.set(self.offered.replace(None));
    }

    pub(in crate::app) fn restore_accepted(&'static self) {
        match self.accepted.take() {
            Some(file) if self.is_busy() => self.offer(Some(file)),
            Some(file) => self.restore(file),
            None => {}
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        let state = self.state.read();
        matches!(*state, BackupState::Writing(_) | BackupState::Restoring(_))
    }

    pub(crate) fn back_up(&'static self) {
        self.download(self.today(), FileFormat::Json, async {
            let file = self.store.back_up(|games| self.wrote(games)).await?;
            Ok((file, Vec::new()))
        });
    }

    pub(crate) fn export_pgn(&'static self) {
        let written = self.store.export_pgn(|games| self.wrote(games));
        self.download(self.today(), FileFormat::Pgn, written);
    }

    /// One record, byte for byte.
    pub(crate) fn download_record(&'static self, id: GameId) {
        self.download(id.to_string(), FileFormat::Json, async move {
            let file = self.host.new_file();
            file.push(&self.store.record(id).await?.ok_or(StoreError::Failed)?);
            Ok((file, Vec::new()))
        });
    }

    pub(crate) fn restore(&'static self, file: Rc<dyn InputFile>) {
        self.start(BackupState::Restoring(0), async move {
            let restored = self.merge_in(&*file).await;
            restored.map_or_else(BackupState::RestoreFailed, BackupState::Restored)
        });
    }

    async fn merge_in(&self, file: &dyn InputFile) -> Result<Restored, RestoreError> {
        if file.size() > backup::MAX_BYTES {
            return Err(RestoreError::File(BackupError::TooLarge));
        }
        let text = file.text().await;
        let text = text.ok_or(RestoreError::File(BackupError::Unreadable))?;
        let backup = Backup::read(&text).map_err(RestoreError::File)?;
        let progress = |share| {
            self.state
                .set(BackupState::Restoring((100.0 * share) as u8))
        };
        let restored = self.store.restore(&backup, progress).await;
        restored.map_err(RestoreError::Store)
    }

    fn today(&self) -> String {
        self.host.today().iso()
    }

    fn wrote(&self, games: usize) {
        self.state.set(BackupState::Writing(games));
    }

    fn download(
        &'static self,
        label: String,
        format: FileFormat,
        written: impl Future<Output = Written> + 'static,
    ) {
        self.start(BackupState::Writing(0), async move {
            let name = format.file_name(&format!("blunderscope-{label}"));
            written
                .await
                .map_or_else(BackupState::WriteFailed, |(file, unreadable)| {
                    file.save(&name, format);
                    BackupState::Downloaded { name, unreadable }
                })
        });
    }

    fn start(&'static self, state: BackupState, work: impl Future<Output = BackupState> + 'static) {
        if !self.is_busy() {
            self.state.set(state);
            detach(self.host, async { self.state.set(work.await) });
        }
    }
}
