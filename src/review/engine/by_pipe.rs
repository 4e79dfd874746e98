//! A review by an engine in another process, for `examples/reasons.rs`.

use std::{
    io::{self, BufRead, Write},
    slice,
};

use super::{
    build::Build,
    effort::Effort,
    query::Query,
    schedule::Schedule,
    uci::{self, Transcript},
};
use crate::{
    base::score::scale::Scale,
    chess::{
        analysis::{Analysis, Pv},
        pgn::Reader,
    },
    review::{scoring::Review, share::pgn},
};

/// Each game as the review page would export it, searched at the effort of that name.
///
/// # Errors
///
/// Those of the pipes.
pub fn review_by_pipe(
    games: String,
    effort: &str,
    mut to_engine: impl Write,
    from_engine: impl BufRead,
) -> io::Result<String> {
    let (effort, mut output) = (
        Effort::from_key(effort).unwrap_or_default(),
        from_engine.lines(),
    );
    writeln!(
        to_engine,
        "uci\nsetoption name Hash value {}",
        effort.build().hash_megabytes()
    )?;
    let mut reviewed = String::new();
    for game in Reader::new(games) {
        let mut schedule = Schedule::new(&game, effort, Analysis::default());
        while let Some(batch) = schedule.take() {
            writeln!(to_engine, "ucinewgame")?;
            let mut lines = Vec::new();
            for query in &batch.queries {
                writeln!(to_engine, "{}", Query::script(slice::from_ref(query)))?;
                lines.push(best_line(query, effort.build(), &mut output)?);
            }
            schedule.answer(batch.ticket, lines);
        }
        let analysis = schedule.analysis();
        reviewed += &pgn::write(
            &game,
            analysis,
            &Review::new(&game, analysis, Scale::Lichess),
        );
    }
    Ok(reviewed)
}

/// Reads the engine's output to the end of one search.
pub(crate) fn best_line(
    query: &Query,
    build: Build,
    output: &mut impl Iterator<Item = io::Result<String>>,
) -> io::Result<Pv> {
    let mut transcript = Transcript::new(query, build);
    while let Some(text) = output.next().transpose()?.filter(|it| !uci::is_end(it)) {
        transcript.hear(&text);
    }
    let best = transcript.lines().into_iter().next();
    Ok(best.ok_or(io::ErrorKind::UnexpectedEof)?)
}
