//! Prints the review of a PGN file as JSON, from the scores that the file holds.
//!
//!     cargo run --release --example score -- FILE

use std::{
    env,
    fs::File,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use blunderscope::Report;

const USAGE: &str =
    "Usage: score FILE\nPrints the review of a PGN file as JSON; - is standard input.";

/// For a mistake in the command itself; 1 is for problems in the file.
const MISUSE: u8 = 2;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let report = match &arguments[..] {
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        [path] if path == "-" => Report::read(io::stdin().lock()),
        [path] => File::open(path).and_then(Report::read),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(MISUSE);
        }
    };
    match report.and_then(|report| print(&report)) {
        Ok(code) => code,
        Err(error) => {
            eprintln!("{}: {error}", arguments[0].display());
            ExitCode::from(MISUSE)
        }
    }
}

fn print(report: &Report) -> io::Result<ExitCode> {
    match io::stdout().write_all(report.json().as_bytes()) {
        // A pipe into `head` closes early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error),
        _ => {}
    }
    for problem in report.problems() {
        eprintln!("{problem}");
    }
    Ok(ExitCode::from(u8::from(!report.problems().is_empty())))
}
