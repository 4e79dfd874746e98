//! Trying moves and writing in a game.

use std::{rc::Rc, sync::Arc};

use shakmaty::Move;

use super::{
    game_review::{EditNotice, GameReview, SaveState, SearchState},
    history::History,
    session::ReviewSession,
};
use crate::{
    chess::game::{
        Game,
        cursor::Cursor,
        edit::{Edit, EditError},
        null_move,
    },
    training::library::entry::Entry,
};

/// What a change means for saving.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    /// Moves and drawings. They are saved with a game that is saved anyway.
    Exploring,
    /// A mark, a tag or the result. It saves any game.
    Writing,
    /// As writing, once the typing pauses.
    Typing,
}

impl Change {
    fn of(edit: &Edit) -> Self {
        match edit {
            Edit::Comment(_) | Edit::Introduce(_) => Self::Typing,
            Edit::Glyph(_) | Edit::Details(..) => Self::Writing,
            _ => Self::Exploring,
        }
    }
}

impl ReviewSession {
    /// From the position on the board. A preview becomes the user's own, as far as it was played.
    pub(crate) fn play(&'static self, review: &Rc<GameReview>, moves: &[Move]) {
        let viewer = &review.viewer;
        let (from, mut line) = (viewer.subject(), Vec::new());
        let from = match viewer.preview.get() {
            Some(_) => {
                let fork = from.stepped(-1);
                line = viewer.cursor.read().moves();
                line.drain(..fork.path().index().get());
                fork
            }
            None => from,
        };
        line.extend(moves);
        let played = from.played(&line, review.at_end());
        self.change(review, played, Change::Exploring);
    }

    /// Makes all of the preview a variation, and stays at its move.
    pub(crate) fn keep_preview(&'static self, review: &Rc<GameReview>) {
        let shown = review.viewer.cursor.get();
        let rest = shown.tree().continuation(shown.path());
        self.play(review, &rest.iter().map(|it| it.played).collect::<Vec<_>>());
        review.viewer.step(-rest.len().cast_signed());
    }

    /// Passes, and plays the move that the opponent threatens.
    pub(crate) fn play_threat(&'static self, review: &Rc<GameReview>, threat: Move) {
        let position = review.viewer.cursor.read().position();
        null_move::of(&position).inspect(|&pass| self.play(review, &[pass, threat]));
    }

    /// At the move under review.
    pub(crate) fn edit(&'static self, review: &Rc<GameReview>, edit: Edit) {
        // A shape belongs to the position that it is drawn on.
        if matches!(edit, Edit::Shape(_)) && review.viewer.preview.read().is_some() {
            self.play(review, &[]);
        }
        let (change, before) = (Change::of(&edit), review.viewer.subject());
        let deleted = (edit == Edit::Delete).then(|| before.tree().size());
        let edited = before.edited(edit).and_then(|after| {
            let is_emptied = after.tree().plies().is_empty() && deleted.is_some();
            match is_emptied && !review.is_board() {
                true => Err(EditError::NoMovesLeft),
                false => Ok(after),
            }
        });
        let deleted = deleted.zip(edited.as_ref().ok());
        let deleted = deleted.map(|(size, after)| size - after.tree().size());
        self.change(review, edited, change);
        deleted.inspect(|&count| review.notice.set(Some(EditNotice::Deleted(count))));
    }

    /// The field has been left.
    pub(crate) fn end_typing(&'static self, review: &Rc<GameReview>) {
        review.history.update(History::end_typing);
        self.save_edits(review);
    }

    pub(crate) fn undo(&'static self, review: &Rc<GameReview>) {
        let now = review.viewer.subject();
        let earlier = review.history.update(|it| it.undo(now));
        earlier.inspect(|it| self.commit(review, it.clone(), Change::Exploring));
    }

    pub(crate) fn redo(&'static self, review: &Rc<GameReview>) {
        let now = review.viewer.subject();
        let later = review.history.update(|it| it.redo(now));
        later.inspect(|it| self.commit(review, it.clone(), Change::Exploring));
    }

    pub(super) fn change(
        &'static self,
        review: &Rc<GameReview>,
        after: Result<Cursor, EditError>,
        change: Change,
    ) {
        let before = review.viewer.subject();
        match after {
            Err(error) => review.notice.set(Some(EditNotice::Refused(error))),
            Ok(after) if Arc::ptr_eq(after.tree(), before.tree()) => {
                review.viewer.set_cursor(after);
            }
            Ok(after) => {
                let record = |it: &mut History| it.record(before, &after, change == Change::Typing);
                review.history.update(record);
                self.commit(review, after, change);
            }
        }
    }

    fn commit(&'static self, review: &Rc<GameReview>, after: Cursor, change: Change) {
        review.notice.set(None);
        review.repaired.set(None);
        self.put_on_board(review, after);
        if change != Change::Exploring && review.save.get() == SaveState::Offered {
            review.save.set(SaveState::Pending);
        }
        review.has_unsaved_edits.set(true);
        if review.is_large() {
            return self.save_edits_soon(review);
        }
        self.keep_edits(review);
        match change {
            Change::Typing => self.save_edits_soon(review),
            _ => self.save_edits(review),
        }
    }

    /// Shows another form of the game. One with other moves is reviewed again.
    pub(super) fn put_on_board(&'static self, review: &Rc<GameReview>, cursor: Cursor) {
        let (before, after) = (review.game(), cursor.tree().clone());
        review.viewer.set_cursor(cursor);
        let is_same_line = before.moves().eq(after.moves());
        let is_other_text = !after.source().is_empty() && after.source() != before.source();
        if is_same_line && !is_other_text && before.unread() == after.unread() {
            return;
        }
        let trusted = review.trusted_end();
        review.find_slip();
        self.note_mended(review);
        if is_same_line && trusted == review.trusted_end() {
            return;
        }
        if review.is_board() {
            return review.show_live_scores();
        }
        review.keep_scores_of(&before);
        review.task.cancel();
        review.search.set(SearchState::Scoring);
        if self.is_shown(review) {
            self.resume_search(review);
        }
    }

    /// Shows what was written in the library's copy: earlier, or in another tab.
    pub(super) fn take_stored(&'static self, review: &Rc<GameReview>, stored: Entry) {
        if stored.edits.is_empty() || review.has_unsaved_edits.get() {
            return;
        }
        if !review.game().says_the_same_as(&stored.game) {
            // Undoing from before it would delete what came in.
            review.history.replace(History::default());
            self.replace_game(review, stored.game);
        }
        review.set_edits(stored.edits);
        self.keep_edits(review);
    }

    /// The board stays at the same moves, as far as `game` has them.
    pub(super) fn replace_game(&'static self, review: &Rc<GameReview>, game: Game) {
        let path = game.find(&review.viewer.subject().moves());
        self.put_on_board(review, Cursor::new(Arc::new(game), &path));
    }
}
