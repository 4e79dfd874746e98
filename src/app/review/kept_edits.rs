//! What was tried and written in the open games, kept across a reload until the library has it.

use std::{rc::Rc, sync::Arc};

use super::{
    bookmark::KeptEdit,
    game_review::{GameReview, SaveState},
    session::ReviewSession,
    viewer::ViewPoint,
};
use crate::{
    chess::pgn::{Reader, write::as_given},
    training::library::id::GameId,
};

impl ReviewSession {
    pub(super) fn keep_edits(&self, review: &Rc<GameReview>) {
        let is_offered = review.save.get() == SaveState::Offered;
        let kept = || KeptEdit {
            pgn: as_given(&review.game()),
            edits: review.edits(self.host.now()),
            saved_as: review.stored_as.get().map(|id| id.to_string()),
            is_due: match review.save.get() {
                SaveState::Offered => false,
                // What is written before the first move waits for that.
                _ => review.has_unsaved_edits.get() || review.game().plies().is_empty(),
            },
            is_offered,
        };
        let is_open = |it: &Rc<GameReview>| Rc::ptr_eq(it, review);
        if is_open(&self.board.read()) {
            self.bookmark.keep_board(&kept());
        } else if self
            .reviews
            .borrow()
            .get(&review.index)
            .is_some_and(is_open)
            && let Some(given) = self.file.read().game(review.index)
        {
            self.bookmark.keep_edit(review.index, given, kept());
        }
    }

    /// The page may be about to close, while a large game's edits wait for a pause.
    pub(crate) fn keep_waiting_edits(&self) {
        for review in self.open_reviews() {
            if review.has_unsaved_edits.get() {
                self.keep_edits(&review);
            }
        }
    }

    pub(super) fn recall_edits(&'static self, review: &Rc<GameReview>, kept: KeptEdit) {
        // The library's copy may be later.
        if review.is_saved() && !kept.is_due {
            return;
        }
        if let Some(game) = Reader::new(kept.pgn.clone()).next() {
            self.replace_game(review, game);
            self.resume_saving(review, kept);
        }
    }

    fn resume_saving(&'static self, review: &Rc<GameReview>, kept: KeptEdit) {
        review.set_edits(kept.edits);
        let saved_as = kept.saved_as.as_deref().and_then(GameId::read);
        review.stored_as.set(saved_as.or(review.stored_as.get()));
        if kept.is_due {
            review.save.set(SaveState::Pending);
            review.has_unsaved_edits.set(true);
            self.save_edits(review);
        } else if let Some(id) = saved_as {
            self.follow_saved(review, id);
        } else if kept.is_offered {
            review.save.set(SaveState::Offered);
        }
        self.keep_edits(review);
    }

    pub(in crate::app) fn recall_board(&'static self) -> Option<()> {
        let (kept, at) = self.bookmark.recall_board()?;
        let game = Reader::new(kept.pgn.clone()).next()?;
        let board = GameReview::board(Arc::new(game), at.unwrap_or(ViewPoint::START));
        self.board.replace(board.clone());
        self.resume_saving(&board, kept);
        Some(())
    }

    /// Gives the one that was there.
    pub(in crate::app) fn replace_board(&self, board: Rc<GameReview>) -> Rc<GameReview> {
        let old = self.board.replace(board.clone());
        self.keep_edits(&board);
        self.keep_board_place();
        old
    }

    pub(in crate::app) fn keep_board_place(&self) {
        let at = self.board.read().viewer.view_point();
        self.bookmark.keep_board_place(&at);
    }
}
