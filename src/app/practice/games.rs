//! The games that are practised: those of the library, and the one on the review page.

use std::rc::Rc;

use crate::{
    app::{
        platform::host::Host,
        review::{game_review::GameReview, session::ReviewSession},
        store::{Store, games::LoadError},
    },
    training::{
        exercise::Exercise,
        library::{entry::Entry, id::GameId},
        practice::agenda::ExerciseId,
    },
};

#[derive(Clone, Copy)]
pub(super) struct PracticeGames {
    pub(super) host: &'static dyn Host,
    pub(super) store: &'static Store,
    pub(super) review: &'static ReviewSession,
}

impl PracticeGames {
    /// The game on the review page, if it is this one and is not in the library.
    fn unsaved(self, id: GameId) -> Option<(Rc<GameReview>, Entry)> {
        let review = self
            .review
            .current()
            .filter(|it| it.id() == id && !it.is_saved())?;
        let entry = review.entry(self.host.now())?;
        Some((review, entry))
    }

    pub(super) async fn load(self, id: GameId) -> Result<Entry, LoadError> {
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
