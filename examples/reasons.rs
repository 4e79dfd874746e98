//! Reviews the games of standard input with the site's engine under Node, for `benches/reasons.js`.
//!
//! It prints them as the review page would export them. Its argument is the effort.

use std::{
    env, io,
    process::{Command, Stdio},
};

const ENGINE: &str = "node_modules/stockfish/bin/stockfish-19-lite-single.js";

fn main() -> io::Result<()> {
    let (games, effort) = (
        io::read_to_string(io::stdin())?,
        env::args().nth(1).unwrap_or_default(),
    );
    let mut engine = Command::new("node")
        .arg(ENGINE)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (input, output) = engine
        .stdin
        .take()
        .zip(engine.stdout.take())
        .ok_or(io::ErrorKind::BrokenPipe)?;
    let reviewed = blunderscope::review_by_pipe(games, &effort, input, io::BufReader::new(output));
    engine.kill()?;
    print!("{}", reviewed?);
    Ok(())
}
