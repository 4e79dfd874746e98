//! The moves that a game's tree has in place of the one on the board.

use super::notation;
use crate::{
    base::order::Order,
    chess::game::{cursor::Cursor, path::Path},
};

/// Each with its place, starting with the one after the move on the board and going round.
pub(crate) fn alternatives(cursor: &Cursor) -> Vec<Path> {
    let Some((parent, own)) = cursor.path().split_last() else {
        return Vec::new();
    };
    let parent = cursor.at(&parent);
    let mut all: Vec<_> = parent.next_moves().collect();
    if all.len() < 2 {
        return Vec::new();
    }
    let generated = all[0].1.notes().generated_variation(&parent.position());
    let generated = generated.map(|index| all[index + 1].0.clone());
    all.rotate_left(own);
    let others = all.into_iter().skip(1).map(|(path, _)| path);
    others.filter(|it| Some(it) != generated.as_ref()).collect()
}

/// With the author's marks: `9…Qb4+!`.
pub(crate) fn named_alternatives(cursor: &Cursor) -> Vec<(Path, String)> {
    let mut paths = alternatives(cursor);
    paths.order_by_key(|path| path.branches().last());
    let named = |path: Path| Some((notation::annotated(&cursor.at(&path))?, path));
    let named = paths.into_iter().filter_map(named);
    named.map(|(name, path)| (path, name)).collect()
}
