//! Saving the game that is shown, and going on to practise it.

use std::rc::Rc;

use futures::{FutureExt, StreamExt, channel::oneshot};

use super::{
    game_review::{GameReview, SaveState},
    session::ReviewSession,
};
use crate::{
    app::{
        page::Page,
        platform::task::detach,
        store::games::{Draft, LoadError},
    },
    training::practice::agenda,
};

impl ReviewSession {
    /// Ends once the game is saved, or cannot be. The saving goes on even if that is not awaited.
    /// Moves that are being typed are reviewed at each pause, so it replaces its own drafts.
    pub(crate) fn save(&'static self, review: &Rc<GameReview>) -> impl Future<Output = ()> + use<> {
        let (running, over) = oneshot::channel::<()>();
        let (entry, review) = (review.entry(self.host.now()), review.clone());
        detach(self.host, async move {
            let _running = running;
            let drafts = [Draft::CutShort, Draft::Unfinished];
            let Some(entry) = entry else { return };
            match self.store.save(&[entry], &drafts).await {
                Ok(saved) => {
                    for saved in saved {
                        review.mark_saved(saved.id);
                        if !saved.replaced.is_empty() {
                            review.has_replaced.set(true);
                        }
                    }
                }
                Err(error) => review.save.set(SaveState::Failed(error)),
            }
        });
        over.map(drop)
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
            match self.store.find(review.game()).await {
                Ok(Some((_, saved))) if entry.is_deeper_than(&saved) => self.save(&review).await,
                Ok(Some((id, _))) => review.mark_saved(id),
                Ok(None) => review.save.set(SaveState::Offered),
                Err(error) => review.save.set(SaveState::Failed(error)),
            }
        });
    }

    /// For as long as the page lasts: a game that is deleted, in any tab, is no longer saved, and
    /// is again once that is undone.
    pub(in crate::app) async fn follow_library(&'static self) {
        let mut changes = self.store.changes();
        while let Some(ids) = changes.next().await {
            let reviews: Vec<_> = self.reviews.borrow().values().cloned().collect();
            for review in reviews {
                let Some(id) = review.stored_as.get().filter(|id| ids.contains(id)) else {
                    continue;
                };
                match (self.store.load(id).await, review.save.get()) {
                    (Err(LoadError::Missing), _) => review.save.set(SaveState::Offered),
                    (Err(LoadError::Unreadable), _) => {
                        review.stored_as.take();
                        review.save.set(SaveState::Offered);
                    }
                    // With whatever was searched or practised while it was deleted.
                    (Ok(_), SaveState::Offered) => self.save(&review).await,
                    (Ok((id, _)), SaveState::Saved) => review.mark_saved(id),
                    _ => {}
                }
            }
        }
    }

    /// Practises the user's own side. With no name to go by, that is the side at the bottom of the
    /// board, unless it made no mistake.
    pub(crate) fn retry_mistakes(&'static self, review: &Rc<GameReview>) {
        let Some(entry) = review.entry(self.host.now()) else {
            return;
        };
        let (id, below) = (review.id(), review.viewer.orientation.get());
        detach(self.host, async move {
            let names = self.store.settings().await.unwrap_or_default().names;
            let is_own = |&side: &_| names.has(entry.game.player(side));
            let own = [below, !below].into_iter().find(is_own);
            let guess = || below ^ agenda::retry(&entry, below).is_empty();
            self.address
                .go_to(&Page::retry(id, own.unwrap_or_else(guess)));
        });
    }
}
