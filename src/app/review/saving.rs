//! Saving the game that is shown, and going on to practise it.

use std::{rc::Rc, time::Duration};

use futures::{FutureExt, StreamExt, channel::oneshot};

use shakmaty::Color;

use super::{
    game_review::{GameReview, SaveState},
    session::ReviewSession,
};
use crate::{
    app::{
        page::Page,
        platform::{database::StoreError, task::detach},
        store::games::{Draft, LoadError},
    },
    training::{
        import::source::Account,
        library::{edits::Edits, entry::Entry, id::GameId},
        practice::agenda,
    },
};

/// A comment, or any edit of a large game, is saved after this long without another.
const PAUSE: Duration = Duration::from_millis(400);

impl ReviewSession {
    /// Ends once the game is saved, or cannot be. The saving goes on even if that is not awaited.
    pub(crate) fn save(&'static self, review: &Rc<GameReview>) -> impl Future<Output = ()> + use<> {
        let (running, over) = oneshot::channel::<()>();
        let review = review.clone();
        detach(self.host, async move {
            let _running = running;
            // One at a time, since each may change the id that the next needs.
            let _turn = review.saving.lock().await;
            review.pause.cancel();
            let had_edits = review.has_unsaved_edits.take();
            review.set_edits(review.edits(self.host.now()));
            let was_offered = review.save.get() == SaveState::Offered;
            match self.write(&review).await {
                Ok(()) if was_offered => self.keep_edits(&review),
                Ok(()) => {}
                Err(error) => {
                    review.has_unsaved_edits.update(|has| has || had_edits);
                    review.save.set(SaveState::Failed(error));
                }
            }
        });
        over.map(drop)
    }

    async fn write(&'static self, review: &Rc<GameReview>) -> Result<(), StoreError> {
        let Some(entry) = review.entry(self.host.now()) else {
            // The library holds no game without moves, so what follows is another game.
            if review.stored_as.take().is_some() {
                review.set_edits(Edits::default());
            }
            review.save.set(SaveState::Pending);
            return Ok(());
        };
        if !entry.edits.is_empty() {
            let (id, stored) = self
                .store
                .save_edited(review.stored_as.get(), entry)
                .await?;
            review.mark_saved(id);
            self.take_stored(review, stored);
            return Ok(());
        }
        // Moves that are being typed are reviewed at each pause, so it replaces its own drafts.
        let drafts = [Draft::CutShort, Draft::Unfinished];
        for saved in self.store.save(&[entry], &drafts).await? {
            review.mark_saved(saved.id);
            if !saved.replaced.is_empty() {
                review.has_replaced.set(true);
            }
        }
        Ok(())
    }

    pub(super) fn save_edits(&'static self, review: &Rc<GameReview>) {
        if review.has_unsaved_edits.get() && review.save.get() != SaveState::Offered {
            drop(self.save(review));
        }
    }

    pub(super) fn save_edits_soon(&'static self, review: &Rc<GameReview>) {
        let (pause, waiting) = (self.host.sleep(PAUSE), review.clone());
        review.pause.start(self.host, async move {
            pause.await;
            if waiting.is_large() {
                self.keep_edits(&waiting);
            }
            self.save_edits(&waiting);
        });
    }

    /// After a reload, which may have cut its saving short. A game that was deleted stays so.
    pub(super) fn save_if_in_library(&'static self, review: &Rc<GameReview>) {
        let review = review.clone();
        // Someone's link is never merged into the user's own game unasked.
        let entry = review
            .entry(self.host.now())
            .filter(|_| review.save.get() != SaveState::Offered);
        let Some(entry) = entry else { return };
        detach(self.host, async move {
            match self.store.find(&review.game()).await {
                Ok(Some((id, saved))) => {
                    let is_deeper = entry.is_deeper_than(&saved);
                    self.take_edits(&review, &saved);
                    match is_deeper {
                        true => self.save(&review).await,
                        false => review.mark_saved(id),
                    }
                }
                Ok(None) => review.save.set(SaveState::Offered),
                Err(error) => review.save.set(SaveState::Failed(error)),
            }
        });
    }

    /// What was written in the library's copy stands, even where the game's first text is given again.
    pub(super) fn take_edits(&'static self, review: &Rc<GameReview>, saved: &Entry) {
        if !saved.edits.is_empty()
            && review.save.get() != SaveState::Offered
            && let Some(mut given) = review.entry(self.host.now())
        {
            given.merge(saved.clone());
            self.take_stored(review, given);
        }
    }

    /// For as long as the page lasts: a game that is deleted, in any tab, is no longer saved, and
    /// is again once that is undone. One that is edited there is edited here.
    pub(in crate::app) async fn follow_library(&'static self) {
        let mut changes = self.store.changes();
        while let Some(ids) = changes.next().await {
            for review in self.open_reviews() {
                if review.stored_as.get().is_some_and(|id| ids.contains(&id)) {
                    self.read_saved(&review).await;
                }
            }
        }
    }

    /// It was saved under `id` before a reload.
    pub(super) fn follow_saved(&'static self, review: &Rc<GameReview>, id: GameId) {
        review.mark_saved(id);
        let review = review.clone();
        detach(self.host, async move { self.read_saved(&review).await });
    }

    async fn read_saved(&'static self, review: &Rc<GameReview>) {
        // A copy that was read before a save of this one would undo that.
        let _turn = review.saving.lock().await;
        let Some(id) = review.stored_as.get() else {
            return;
        };
        match (self.store.load(id).await, review.save.get()) {
            (Err(LoadError::Missing), _) => review.save.set(SaveState::Offered),
            (Err(LoadError::Unreadable), _) => {
                review.stored_as.take();
                review.save.set(SaveState::Offered);
            }
            // With whatever was searched or practised while it was deleted.
            (Ok(_), SaveState::Offered) => drop(self.save(review)),
            (Ok((id, stored)), SaveState::Saved) => {
                review.mark_saved(id);
                self.take_stored(review, stored);
            }
            _ => {}
        }
    }

    /// By the library's names, or the account whose games were last listed. Two of the user's names tell nothing.
    pub(super) fn find_own_side(&'static self, review: &Rc<GameReview>) {
        let (review, account) = (
            review.clone(),
            self.host.account().as_deref().and_then(Account::read),
        );
        detach(self.host, async move {
            let game = review.game();
            let names = self.store.names_in(&game).await.unwrap_or_default();
            let is_own = |name: &str| {
                names.has(name) || account.iter().any(|it| it.name.eq_ignore_ascii_case(name))
            };
            let [white, black] = Color::ALL.map(|side| is_own(game.player(side)));
            if white != black && review.own_side.get().is_none() {
                review.own_side.set(Some(Color::from_white(white)));
            }
        });
    }

    /// Practises the user's own side. Where that is not known, it is the side at the bottom of the
    /// board, unless it made no mistake.
    pub(crate) fn retry_mistakes(&'static self, review: &Rc<GameReview>) {
        let Some(entry) = review.entry(self.host.now()) else {
            return;
        };
        let (id, below, chosen) = (
            review.id(),
            review.viewer.orientation.get(),
            review.own_side.get(),
        );
        detach(self.host, async move {
            let names = self.store.names_in(&entry.game).await.unwrap_or_default();
            let is_own = |&side: &_| names.has(entry.game.player(side));
            let own = chosen.or_else(|| [below, !below].into_iter().find(is_own));
            let guess = || below ^ agenda::retry(&entry, below).exercises.is_empty();
            self.address
                .go_to(&Page::retry(id, own.unwrap_or_else(guess)));
        });
    }
}
