//! Making a puzzle. The engine first finds every move that should be accepted.

use shakmaty::{Move, Position};

use crate::{
    app::platform::{engine::Engine, engine_error::EngineError},
    chess::{
        analysis::Pv,
        game::{Game, path::Path},
    },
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
    let query = Query::at(&line, line.end()).nodes(NODES);
    if query.line_count() == 0 {
        return Ok(None);
    }
    let (mover, played) = (query.position().turn(), played_at(game, &path));
    let lines = likely_lines(
        engine,
        query,
        &Vec::from_iter(better.into_iter().chain(played)),
    )
    .await?;
    let top = lines.first().and_then(|it| it.moves.first().copied());
    Ok(better.or(top).map(|engines| PuzzleSearch {
        path,
        mover,
        played,
        engines,
        lines,
    }))
}

/// A look at every move, and then a closer one at those that may be best and those that are `named`.
pub(in crate::app) async fn likely_lines(
    engine: &dyn Engine,
    query: Query,
    named: &[Move],
) -> Result<Vec<Pv>, EngineError> {
    let every_line = query.lines(usize::MAX);
    let mut likely = contenders(
        &engine.search(&every_line).await?,
        every_line.position().turn(),
    );
    for named in named {
        if !likely.contains(named) {
            likely.push(*named);
        }
    }
    engine.search(&every_line.only(likely)).await
}
