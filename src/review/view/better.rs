//! What the engine would have played in place of a marked move.

use crate::{
    chess::{
        analysis::{Analysis, Pv},
        game::Game,
        numbering::PlyNumber,
    },
    review::scoring::MoveReview,
};

/// It starts from the position before `ply`, and never with the move played.
pub(crate) fn better_line<'a>(
    game: &Game,
    analysis: &'a Analysis,
    ply: PlyNumber,
    judged: &MoveReview,
) -> Option<&'a Pv> {
    let line = &analysis.at(ply.before())?.best;
    (judged.is_mark() && *line.moves.first()? != game.ply(ply)?.played).then_some(line)
}
