//! A review by an engine in another process, for `examples/reasons.rs`.

use std::io::{self, BufRead, Write};

use super::{
    effort::Effort,
    schedule::Schedule,
    uci::{self, Transcript},
};
use crate::{
    base::score::scale::Scale,
    chess::{analysis::Analysis, pgn::Reader},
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
                writeln!(
                    to_engine,
                    "{}",
                    [query.options(), query.commands()].concat().join("\n")
                )?;
                let mut transcript = Transcript::new(query, effort.build());
                while let Some(text) = output.next().transpose()?.filter(|it| !uci::is_end(it)) {
                    transcript.hear(&text);
                }
                lines.push(
                    transcript
                        .lines()
                        .into_iter()
                        .next()
                        .ok_or(io::ErrorKind::UnexpectedEof)?,
                );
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
