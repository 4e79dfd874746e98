//! Making a puzzle of a mistake. The engine first finds every move that should be accepted.

use std::fmt;

use shakmaty::Move;

use crate::{
    app::platform::{engine::Engine, engine_error::EngineError},
    base::text,
    chess::numbering::PlyNumber,
    review::{
        engine::query::Query,
        share::{
            content::{SharedReview, Solutions},
            error::LinkError,
            puzzle::{about_as_good, contenders},
        },
    },
};

/// For a look at every move, and again for a closer look at the likely ones.
const NODES: u32 = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleError {
    Engine(EngineError),
    /// On a closer look, the move that was played is about as good as the best.
    Unfair,
    Link(LinkError),
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(error) => error.fmt(f),
            Self::Unfair => f.write_str(text::session::unfair_puzzle()),
            Self::Link(error) => error.fmt(f),
        }
    }
}

/// Of the move at `ply`: the link's fragment, and the moves that it accepts.
pub(crate) async fn make(
    engine: &dyn Engine,
    mut shared: SharedReview,
    ply: PlyNumber,
    better: Move,
) -> Result<(String, Vec<Move>), PuzzleError> {
    let game = &shared.game;
    let search = async |query: &Query| engine.search(query).await.map_err(PuzzleError::Engine);
    let every_line = Query::at(game, ply.before());
    let every_line = every_line.nodes(NODES).lines(usize::MAX);
    let mut likely = contenders(&search(&every_line).await?, game.mover(ply));
    if !likely.contains(&better) {
        likely.push(better);
    }
    let mut moves = about_as_good(&search(&every_line.only(likely)).await?, game.mover(ply));
    if game.ply(ply).is_some_and(|it| moves.contains(&it.played)) {
        return Err(PuzzleError::Unfair);
    }
    // The reason names the review's better move, so that is always an answer.
    moves.retain(|&other| other != better);
    moves.insert(0, better);
    let accepted = moves.clone();
    shared.solutions.push(Solutions { ply, moves });
    Ok((shared.write().map_err(PuzzleError::Link)?, accepted))
}
