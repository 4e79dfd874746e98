//! Where the scores on the page are from, which tells whether they are still to be searched.

use crate::{
    chess::{analysis::Analysis, game::Game},
    review::engine::effort::Effort,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The file has given what it has, and the engine is to do the rest.
    #[default]
    File,
    /// The engine has finished.
    Engine(Effort),
    /// A link has brought them, and no engine is started unasked.
    Shared,
}

/// Whether the game's file has scores for its moves, and they are the ones in `analysis`.
pub(crate) fn has_files_scores(game: &Game, analysis: &Analysis) -> bool {
    let given = (1..).zip(game.plies());
    let mut given = given
        .filter_map(|(at, ply)| Some((at, ply.eval?)))
        .peekable();
    given.peek().is_some()
        && given.all(|(at, eval)| analysis.at(at).map(|it| it.best.eval) == Some(eval))
}
