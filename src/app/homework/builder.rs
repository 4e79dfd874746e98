//! Choosing exercises, and making a set of them that can be solved without an engine.

use futures::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position};

use crate::{
    app::{
        library::state::LibraryState,
        platform::{engine::Engine, task::Task},
        practice::{error::PracticeError, games::PracticeGames},
        review::puzzle::likely_lines,
        watched::Watched,
    },
    review::share::puzzle_search::about_as_good,
    training::{
        homework::set::{Homework, HomeworkId, MAX_EXERCISES},
        library::settings::SavedHomework,
        practice::{lesson::ExerciseId, state::ExerciseState},
    },
};

const DRAFT: &str = "homework.v1";
/// For a look at every move, and again for a closer look at the likely ones.
const NODES: u32 = 300_000;

/// It outlives a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HomeworkDraft {
    pub(crate) title: String,
    pub(crate) notes: String,
    /// It names no pupil, though the exercises are a pupil's.
    pub(crate) is_for_anyone: bool,
    pub(crate) chosen: Vec<ExerciseId>,
    /// The pupil who was chosen when it was begun.
    pub(crate) begun_for: Option<String>,
}

impl HomeworkDraft {
    fn is_blank(&self) -> bool {
        self.title.is_empty() && self.notes.is_empty() && self.chosen.is_empty()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Making {
    #[default]
    Idle,
    Searching {
        done: usize,
        total: usize,
    },
    Failed(PracticeError),
    /// The deeper search bore out none of them.
    Empty,
    Made {
        id: HomeworkId,
        left_out: usize,
    },
}

pub(crate) struct HomeworkBuilder {
    library: &'static LibraryState,
    games: PracticeGames,
    pub(crate) draft: Watched<HomeworkDraft>,
    pub(crate) making: Watched<Making>,
    work: Task,
}

impl HomeworkBuilder {
    pub(in crate::app) fn new(library: &'static LibraryState, games: PracticeGames) -> Self {
        let kept = games
            .host
            .session_get(DRAFT)
            .and_then(|it| serde_json::from_str(&it).ok());
        Self {
            library,
            games,
            draft: Watched::new(kept.unwrap_or_default()),
            making: Watched::default(),
            work: Task::default(),
        }
    }

    /// A set that is being made is called off, since it would no longer be the one on the page.
    pub(crate) fn edit(&self, change: impl FnOnce(&mut HomeworkDraft)) {
        self.cancel();
        let pupil = Some(self.library.player().key().to_owned()).filter(|it| !it.is_empty());
        self.draft.update(|draft| {
            if draft.is_blank() {
                draft.begun_for = pupil;
            }
            change(draft);
        });
        let kept = serde_json::to_string(&*self.draft.read());
        self.games.host.session_set(DRAFT, kept.ok().as_deref());
    }

    /// The pupil whom the draft was begun for, while another player is chosen.
    pub(crate) fn other_pupil(&self) -> Option<String> {
        let draft = self.draft.read();
        let pupil = draft.begun_for.clone().filter(|_| !draft.is_blank());
        pupil.filter(|it| it != self.library.player().key())
    }

    pub(crate) fn choose(&self, id: ExerciseId, is_chosen: bool) {
        self.edit(|it| match is_chosen {
            true if it.chosen.contains(&id) || it.chosen.len() >= MAX_EXERCISES => {}
            true => it.chosen.push(id),
            false => it.chosen.retain(|&other| other != id),
        });
    }

    /// The position before the mistake, and the mistake.
    pub(crate) async fn position(&self, id: ExerciseId) -> Option<(Chess, Move)> {
        let game = self.games.load(id.game).await.ok()?.game;
        Some((game.position(id.ply.before()), game.ply(id.ply)?.played))
    }

    pub(crate) fn cancel(&self) {
        self.work.cancel();
        self.making.set(Making::Idle);
    }

    pub(crate) fn make(&'static self) {
        let draft = self.draft.get();
        if draft.chosen.is_empty() || matches!(self.making.get(), Making::Searching { .. }) {
            return;
        }
        let player = Some(self.library.player())
            .filter(|_| !draft.is_for_anyone)
            .unwrap_or_default();
        self.making.set(Making::Searching {
            done: 0,
            total: draft.chosen.len(),
        });
        self.work.start(self.games.host, async move {
            let made = self.build(&draft, player.key()).await;
            if let Ok(Making::Made { .. }) = made {
                self.edit(|it| *it = HomeworkDraft::default());
            }
            self.making.set(made.unwrap_or_else(Making::Failed));
        });
    }

    /// Its link keeps working, and its results stay with the pupils.
    pub(crate) fn delete(&self, id: String) {
        self.library
            .edit_settings(Box::new(move |it| _ = it.homework.remove(&id)));
    }

    async fn build(&self, draft: &HomeworkDraft, pupil: &str) -> Result<Making, PracticeError> {
        let engine = self.games.host.new_engine(None);
        let prepared = stream::iter(&draft.chosen).map(|&id| self.prepare(&*engine, id));
        let prepared: Vec<_> = prepared
            .buffered(engine.workers().max(1))
            .try_collect()
            .await?;
        let (sources, exercises): (Vec<_>, Vec<_>) = prepared.into_iter().flatten().unzip();
        if exercises.is_empty() {
            return Ok(Making::Empty);
        }
        let left_out = draft.chosen.len() - exercises.len();
        let made = self.games.host.now();
        let homework = Homework::new([&draft.title, &draft.notes, pupil], made, exercises);
        let id = homework.id;
        let saved = SavedHomework {
            made,
            link: homework.write(),
            sources,
        };
        let added = self
            .library
            .change_settings(|it| it.add_homework(id.to_string(), saved.clone()));
        added.await.map_err(PracticeError::Store)?;
        Ok(Making::Made { id, left_out })
    }

    /// Finds, for each move that is asked for, every other that must be accepted.
    async fn prepare(
        &self,
        engine: &dyn Engine,
        id: ExerciseId,
    ) -> Result<Option<(String, ExerciseState)>, PracticeError> {
        let mut state = self.games.confirm(engine, id).await?.map(|it| it.0);
        if let Some(ExerciseState {
            mistake,
            solution,
            alternatives,
            ..
        }) = &mut state
        {
            for (found, &expected) in solution.moves().iter().enumerate().step_by(2) {
                let query = mistake.query(&solution.moves()[..found]).nodes(NODES);
                let lines = likely_lines(engine, query, &[expected])
                    .await
                    .map_err(PracticeError::Engine)?;
                let mut good = about_as_good(&lines, mistake.position.turn());
                good.retain(|&it| it != expected && (found > 0 || it != mistake.played));
                alternatives.push(good);
            }
        }
        self.making.update(|making| {
            if let Making::Searching { done, .. } = making {
                *done += 1;
            }
        });
        Ok(state.map(|it| (id.to_string(), it)))
    }
}
