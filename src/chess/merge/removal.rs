//! Takes out of a copy what edits have removed.

use shakmaty::{Move, Outcome};

use super::{
    changes::Changes,
    facts::{Fact, Value},
};
use crate::chess::game::{
    Game,
    ply::{Notes, Ply, Variation},
};

/// A deleted move stays while it leads to a move or a note that is not deleted. Unread text stays
/// unread only where `main_line` is the game's, since it goes on from the last move.
pub(super) fn apply(game: &mut Game, changes: &Changes, main_line: &[Move]) {
    (game.unread).take_if(|text| changes.is_removed(Fact::unread(text)));
    if !game.moves().eq(main_line.iter().copied()) {
        game.keep_unread_as_comment();
    }
    if changes.is_empty() {
        return;
    }
    let is_removed = |value: Option<Value>| value.is_some_and(|it| changes.is_removed(it));
    let tags = game.tags.iter();
    game.tags = tags
        .filter(|it| !is_removed(Value::tag(it.0, it.1)))
        .collect();
    if is_removed(Value::result(game.result)) {
        game.result = Outcome::Unknown;
    }
    from_notes(&mut game.intro, Fact::START, changes);
    from_line(&mut game.plies, Fact::START, false, changes);
}

/// The main line, up to its first deleted move.
pub(super) fn remaining_moves(game: &Game, changes: &Changes) -> Vec<Move> {
    let moves = game
        .moves()
        .zip(Fact::START.along(game.plies()).split_off(1));
    let remaining = moves.take_while(|it| !changes.is_removed(it.1));
    remaining.map(|it| it.0).collect()
}

fn from_line(line: &mut Vec<Ply>, start: Fact, is_introduced: bool, changes: &Changes) {
    let positions = start.along(line);
    for at in (0..line.len()).rev() {
        let (before, after) = (positions[at], positions[at + 1]);
        let mut is_needed = at + 1 < line.len() || (at == 0 && is_introduced);
        if *line[at].notes() != Notes::default() {
            let notes = line[at].notes_mut();
            is_needed |= from_notes(notes, after, changes);
            notes.variations.retain_mut(|it| {
                let first = before.then(it.first_move());
                let is_introduced = from_notes(&mut it.intro, first, changes);
                from_line(&mut it.plies, before, is_introduced, changes);
                !it.plies.is_empty()
            });
        }
        if !is_needed && changes.is_removed(after) {
            let others = line.remove(at).take_variations();
            line.extend(Variation::line_of(others));
        }
    }
}

/// Whether any of an author's notes is left. Commands are a program's.
fn from_notes(notes: &mut Notes, position: Fact, changes: &Changes) -> bool {
    (notes.comments).retain(|it| !changes.is_removed(position.comment(it)));
    (notes.commands).retain(|it| !changes.is_removed(position.command(it)));
    (notes.nags).retain(|&it| !changes.is_removed(position.nag(it)));
    (notes.shapes).retain(|it| !changes.is_removed(position.shape(it)));
    !(notes.comments.is_empty() && notes.nags.is_empty() && notes.shapes.is_empty())
}
