//! The games that are practised: those of the library, and the one on the review page.

use std::rc::Rc;

use futures::future::try_join;

use super::error::PracticeError;
use crate::{
    app::{
        platform::{engine::Engine, host::Host},
        review::{game_review::GameReview, session::ReviewSession},
        store::{Store, games::LoadError},
    },
    training::{
        exercise::Exercise,
        library::{entry::Entry, id::GameId},
        practice::{lesson::ExerciseId, mistake::Mistake, state::ExerciseState},
        worth::Worth,
    },
};

#[derive(Clone, Copy)]
pub(in crate::app) struct PracticeGames {
    pub(in crate::app) host: &'static dyn Host,
    pub(in crate::app) store: &'static Store,
    pub(in crate::app) review: &'static ReviewSession,
}

impl PracticeGames {
    /// Searches the mistake more deeply, unless that has been done. `None` if that does not bear it
    /// out, or the game is gone.
    pub(in crate::app) async fn confirm(
        self,
        engine: &dyn Engine,
        id: ExerciseId,
    ) -> Result<Option<(ExerciseState, Worth)>, PracticeError> {
        let mut entry = match self.load(id.game).await {
            Ok(entry) => entry,
            Err(LoadError::Store(error)) => return Err(PracticeError::Store(error)),
            Err(_) => return Ok(None),
        };
        let review = entry.review();
        let Some(mistake) = Mistake::find(&entry.game, &review, id.ply) else {
            return Ok(None);
        };
        let mut exercise = entry.exercises.remove(&id.ply);
        if exercise.is_none() {
            let (top, played) = (mistake.top_query(), mistake.move_query(mistake.played));
            let searches = try_join(engine.search(&top), engine.search(&played));
            let (top, played) = searches.await.map_err(PracticeError::Engine)?;
            exercise = played
                .into_iter()
                .next()
                .and_then(|it| Exercise::new(top, it));
            if let Some(searched) = exercise.clone() {
                // If it cannot be saved, it is only searched again next time.
                _ = self.save(id, searched).await;
            }
        }
        let worth = Worth::of(&review, id.ply, exercise.as_ref());
        Ok(exercise.and_then(|it| Some((ExerciseState::new(mistake, it)?, worth))))
    }

    /// The game on the review page, if it is this one and is not in the library.
    fn unsaved(self, id: GameId) -> Option<(Rc<GameReview>, Entry)> {
        let review = self
            .review
            .current()
            .filter(|it| it.id() == id && !it.is_saved())?;
        let entry = review.entry(self.host.now())?;
        Some((review, entry))
    }

    pub(in crate::app) async fn load(self, id: GameId) -> Result<Entry, LoadError> {
        let Some((_, mut entry)) = self.unsaved(id) else {
            return Ok(self.store.load(id).await?.1);
        };
        // The user's own link, say, of a game that has been practised before.
        if let Ok(Some((_, saved))) = self.store.find(&entry.game).await
            && saved.game.moves().eq(entry.game.moves())
        {
            entry.merge(saved);
        }
        Ok(entry)
    }

    /// Gives the exercise with all its attempts. One of a game that is not in the library waits on
    /// the review page, and is saved with the game.
    pub(super) async fn save(
        self,
        ExerciseId { mut game, ply }: ExerciseId,
        exercise: Exercise,
    ) -> Result<Exercise, LoadError> {
        if let Some((review, mut entry)) = self.unsaved(game) {
            entry.add_exercise(ply, exercise.clone());
            review.exercises.replace(entry.exercises);
            game = self
                .store
                .find(&review.game())
                .await?
                .ok_or(LoadError::Missing)?
                .0;
        }
        let saved = self
            .store
            .change(game, |it| it.add_exercise(ply, exercise.clone()));
        saved
            .await?
            .exercises
            .remove(&ply)
            .ok_or(LoadError::Missing)
    }
}
