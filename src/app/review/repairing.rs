//! Repairing a slip in the shown game, and replacing one of its moves.

use std::{rc::Rc, sync::Arc};

use shakmaty::Move;

use super::{
    editing::Change,
    game_review::{EditNotice, GameReview},
    session::ReviewSession,
};
use crate::{
    base::text,
    chess::{
        game::{Game, cursor::Cursor, edit::EditError, path::Path},
        numbering::PositionIndex,
        repair::Repair,
    },
};

impl ReviewSession {
    /// A second tap on the same offer does nothing.
    pub(crate) fn repair(&'static self, review: &Rc<GameReview>, repair: &Repair) {
        let slip = review.slip.get();
        if slip.is_some_and(|it| it.repairs.contains(repair)) {
            let game = repair.applied_to(&review.game());
            self.put_repaired(review, game, repair.position.next(), &repair.name);
        }
    }

    /// Takes the legal moves for the whole game. The text after them becomes a comment.
    pub(crate) fn end_at_error(&'static self, review: &Rc<GameReview>) {
        let mut game = Game::clone(&review.game());
        if game.is_cut_short() {
            game.keep_unread_as_comment();
            let end = game.end();
            self.put_repaired(review, game.rewritten(), end, text::repair::end_here());
        }
    }

    /// A tried move takes the place of the game's. For a move of the game, the next one played does.
    pub(crate) fn replace_move(&'static self, review: &Rc<GameReview>) {
        let subject = review.viewer.subject();
        let before = subject.stepped(-1);
        match (subject.moves().last(), subject.path().is_main()) {
            _ if !can_replace(&subject) => {}
            (Some(&tried), false) => self.put_move(review, before.path().index(), tried),
            _ => {
                review.viewer.go_to(before.path());
                review.replacing.set(Some(review.viewer.subject()));
            }
        }
    }

    /// What the user plays on the board, or types.
    pub(crate) fn enter_moves(&'static self, review: &Rc<GameReview>, moves: &[Move]) {
        match (review.is_replacing(), moves) {
            (true, &[played]) => {
                self.put_move(review, review.viewer.subject().path().index(), played)
            }
            _ => self.play(review, moves),
        }
    }

    pub(crate) fn stop_replacing(&self, review: &GameReview) {
        review.replacing.set(None);
    }

    /// Puts `played` in place of the game's move from that position.
    fn put_move(&'static self, review: &Rc<GameReview>, from: PositionIndex, played: Move) {
        let (before, ply) = (review.game(), from.next_ply());
        review.replacing.set(None);
        if before.ply(ply).is_some_and(|it| it.played == played) {
            return review.viewer.go_to(&Path::main(ply.after()));
        }
        review.replaced.set(Some((ply, played)));
        let game = before.with_move_replaced(ply, played);
        let new = game
            .as_ref()
            .map(|it| it.move_text(ply))
            .unwrap_or_default();
        let name = text::repair::instead(new, before.move_text(ply));
        self.put_repaired(review, game, ply.after(), &name);
    }

    fn put_repaired(
        &'static self,
        review: &Rc<GameReview>,
        game: Option<Game>,
        at: PositionIndex,
        name: &str,
    ) {
        let Some(game) = game else {
            return review
                .notice
                .set(Some(EditNotice::Refused(EditError::NotHere)));
        };
        let cursor = Cursor::new(Arc::new(game), &Path::main(at));
        self.change(review, Ok(cursor), Change::Exploring);
        review.repaired.set(Some(name.to_owned()));
        review.show_slip();
    }
}

/// Whether it is at a move of the main line, or at one that was tried in place of that.
pub(crate) fn can_replace(cursor: &Cursor) -> bool {
    cursor.path().parent().is_some_and(|it| it.is_main())
}
