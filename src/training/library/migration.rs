//! Bringing a record of an earlier version up to the present one. Every record passes through here
//! as it is read, from the database or from a backup, so old and new ones can stand side by side.

use super::{edits::Edits, fields::Fields, id::Identity, scores::StoredScores};
use crate::chess::{
    game::{Game, null_move::is_null},
    pgn::Reader,
};

/// The step from version 1 comes first. Add to the end, and never change one that is released.
const STEPS: [fn(&mut Fields) -> Option<()>; 3] = [
    add_edited_and_kept_scores,
    read_past_null_moves,
    allow_conversions,
];

pub(super) const VERSION: usize = STEPS.len() + 1;

/// The first version did not state itself.
pub(super) fn version(record: &Fields) -> Option<usize> {
    if record.has("version") {
        record.get("version")
    } else {
        Some(1)
    }
}

/// `None` for a later version, or a record that a step cannot make sense of.
pub(super) fn migrate(record: &mut Fields) -> Option<()> {
    let steps = STEPS.get(version(record)?.checked_sub(1)?..)?;
    record.take::<usize>("version");
    steps.iter().try_for_each(|step| step(record))
}

fn add_edited_and_kept_scores(record: &mut Fields) -> Option<()> {
    let game = Reader::new(record.get("pgn")?).next()?;
    let analysis = record
        .get::<StoredScores>("scores")?
        .read(&game.positions())?;
    let given = game.analysis();
    // An export of a searched game has the search's own scores in its text, with its top moves.
    let is_export = given
        .positions
        .iter()
        .flatten()
        .any(|it| it.top_move().is_some());
    let is_files = given.scores_a_move() && given.agrees_with(&analysis) && !is_export;
    record.set("kept_scores", &is_files);
    record.set("edited", &record.get::<i64>("added")?);
    Some(())
}

/// Version 2 stopped reading at a null move. Such a game is longer now, so it is to be reviewed
/// again, and the shorter game is what it was known by.
fn read_past_null_moves(record: &mut Fields) -> Option<()> {
    let game = Reader::new(record.get("pgn")?).next()?;
    if !game.moves().any(is_null) {
        return Some(());
    }
    let read_then = game.moves().take_while(|&played| !is_null(played));
    let mut shorter = Game::new(game.start().clone(), read_then);
    shorter.tags = game.tags.clone();
    let mut edits = Edits::default();
    edits.former.insert(Identity::of(&shorter));
    record.set("edits", &edits);
    record.set("review", &None::<()>);
    record.set("kept_scores", &false);
    record.set("scores", &StoredScores::of(&game, &game.analysis()));
    Some(())
}

/// The field is absent where there are none. Version 3 would not merge two copies of it.
fn allow_conversions(_: &mut Fields) -> Option<()> {
    Some(())
}
