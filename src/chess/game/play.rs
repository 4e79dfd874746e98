//! Playing moves on a game's board.

use std::sync::Arc;

use shakmaty::Move;

use super::{
    cursor::Cursor,
    edit::{Edit, EditError},
};

/// What a move after the main line's last one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtEnd {
    Continue,
    /// The game stays as it was played. PGN has one way to go on from it: a variation that repeats
    /// the last move.
    Branch,
}

impl Cursor {
    /// After `moves`. It follows those that the tree has, and adds the rest.
    pub(crate) fn played(&self, moves: &[Move], at_end: AtEnd) -> Result<Self, EditError> {
        let Some((&played, later)) = moves.split_first() else {
            return Ok(self.clone());
        };
        if let Some((path, _)) = self.next_moves().find(|(_, it)| it.played == played) {
            return self.at(&path).played(later, at_end);
        }
        let is_end = self.path().is_main() && !self.can_step(1);
        let last = self
            .last_move()
            .filter(|_| is_end && at_end == AtEnd::Branch);
        let Some(last) = last else {
            return self.with_line(moves.to_vec());
        };
        let parent = self.stepped(-1);
        let mut others = parent.next_moves().skip(1);
        match others.find(|(_, it)| it.played == last) {
            Some((repeat, _)) => self.at(&repeat).played(moves, at_end),
            None => parent.with_line([&[last], moves].concat()),
        }
    }

    fn with_line(&self, moves: Vec<Move>) -> Result<Self, EditError> {
        let edited = self.edited(Edit::AddLine(moves))?;
        Ok(edited.stepped(isize::MAX))
    }

    pub(crate) fn edited(&self, edit: Edit) -> Result<Self, EditError> {
        let (game, path) = self.tree().edited(self.path(), edit)?;
        let is_same = game == **self.tree();
        Ok(match is_same {
            true => self.at(&path),
            false => Self::new(Arc::new(game), &path),
        })
    }
}
