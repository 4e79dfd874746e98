//! Making a puzzle. The engine first finds every move that should be accepted.

use shakmaty::{Move, Position};

use crate::{
    app::platform::{engine::Engine, engine_error::EngineError},
    chess::game::{Game, path::Path},
    review::{
        engine::query::Query,
        share::{
            puzzle::played_at,
            puzzle_search::{PuzzleSearch, contenders},
        },
    },
};

/// For a look at every move, and again for a closer look at the likely ones.
const NODES: u32 = 500_000;

/// In place of the move that ends `path`, which the game may lack. `better` is what the review
/// names there. `None` where the game is over.
pub(crate) async fn search(
    engine: &dyn Engine,
    game: &Game,
    path: Path,
    better: Option<Move>,
) -> Result<Option<PuzzleSearch>, EngineError> {
    let line = game.line_to(&path.parent().unwrap_or_default());
    let every_line = Query::at(&line, line.end()).nodes(NODES).lines(usize::MAX);
    if every_line.line_count() == 0 {
        return Ok(None);
    }
    let (mover, played) = (every_line.position().turn(), played_at(game, &path));
    let mut likely = contenders(&engine.search(&every_line).await?, mover);
    for named in better.into_iter().chain(played) {
        if !likely.contains(&named) {
            likely.push(named);
        }
    }
    let lines = engine.search(&every_line.only(likely)).await?;
    let top = lines.first().and_then(|it| it.moves.first().copied());
    Ok(better.or(top).map(|engines| PuzzleSearch {
        path,
        mover,
        played,
        engines,
        lines,
    }))
}
