//! A result link that the coach has opened, on its way to a pupil's record.

use crate::{
    app::{
        address::Address,
        library::state::LibraryState,
        page::Page,
        platform::{
            database::StoreError,
            host::Host,
            task::{Task, detach},
        },
        store::{Store, games::LoadError},
        watched::Watched,
    },
    review::share::error::LinkError,
    training::{
        homework::{marks, result::HomeworkResult},
        library::entry::Entry,
        practice::lesson::ExerciseId,
    },
};

/// An attempt from a clock that is further ahead than this would hold its exercise back.
const CLOCK_ERROR_MS: i64 = 86_400_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Received {
    Unreadable(LinkError),
    /// The coach has to say whose it is. With why it could not be filed, if that was tried.
    Waiting(HomeworkResult, Option<StoreError>),
    Filed(HomeworkResult, String),
}

pub(crate) struct Inbox {
    host: &'static dyn Host,
    store: &'static Store,
    library: &'static LibraryState,
    address: &'static Address,
    pub(crate) received: Watched<Option<Received>>,
    reading: Task,
}

impl Inbox {
    pub(in crate::app) fn new(
        host: &'static dyn Host,
        store: &'static Store,
        library: &'static LibraryState,
        address: &'static Address,
    ) -> Self {
        Self {
            host,
            store,
            library,
            address,
            received: Watched::default(),
            reading: Task::default(),
        }
    }

    pub(in crate::app) fn leave(&self) {
        self.reading.cancel();
        self.received.set(None);
    }

    pub(in crate::app) fn receive(&'static self, fragment: &str) {
        let result = match HomeworkResult::read(fragment) {
            Ok(result) => result,
            Err(error) => return self.received.set(Some(Received::Unreadable(error))),
        };
        self.reading.start(self.host, async move {
            let error = self.library.completed().await.err();
            let sender = marks::sender(&self.library.settings.read(), &result);
            match sender {
                Some(pupil) => self.file(result, pupil),
                None => self.received.set(Some(Received::Waiting(result, error))),
            }
        });
    }

    /// The pupil is added if there is none of that name. Filing a result again changes nothing.
    pub(crate) fn file(&'static self, result: HomeworkResult, pupil: String) {
        let page = self.address.page.get();
        detach(self.host, async move {
            let filed = self.write(&result, &pupil).await;
            if *self.address.page.read() == page {
                if filed.is_ok() {
                    self.address.replace(Page::Players(None));
                }
                self.received.set(Some(match filed {
                    Ok(()) => Received::Filed(result, pupil),
                    Err(error) => Received::Waiting(result, Some(error)),
                }));
            }
        });
    }

    /// An exercise from the pupil's own game also takes the attempt into their practice.
    async fn write(&self, result: &HomeworkResult, pupil: &str) -> Result<(), StoreError> {
        let link = result.write();
        self.library
            .change_settings(|it| _ = it.players.pupil(pupil).results.insert(link.clone()))
            .await?;
        let mut settings = self.library.settings.get();
        let names = settings.players.pupil(pupil).names.clone();
        let (Some(homework), Some(saved)) = (
            marks::answered(&settings, result),
            settings.homework.get(&result.homework.to_string()),
        ) else {
            return Ok(());
        };
        for ((source, set), answer) in saved
            .sources
            .iter()
            .zip(&homework.exercises)
            .zip(&result.answers)
        {
            let attempt = answer
                .attempt()
                .filter(|it| it.at < self.host.now() + CLOCK_ERROR_MS);
            let Some((id, attempt)) = ExerciseId::read(source).zip(attempt) else {
                continue;
            };
            let add = |entry: &mut Entry| {
                let is_theirs = names.has(entry.game.player(set.mistake.mover()));
                let is_same = entry.game.position(id.ply.before()) == set.mistake.position;
                if let Some(exercise) = entry
                    .exercises
                    .get_mut(&id.ply)
                    .filter(|_| is_theirs && is_same)
                {
                    exercise.add_attempts([attempt]);
                }
            };
            if let Err(LoadError::Store(error)) = self.store.change(id.game, add).await {
                return Err(error);
            }
        }
        Ok(())
    }
}
