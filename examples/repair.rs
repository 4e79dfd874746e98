//! The repair of scoresheets, for `benches/repair.js`. It reads standard input.
//!
//! Given a game a line, it prints a line of JSON for each: whether it stops at an error, and its repairs.
//! With `--fit` and a PGN file, it prints `src/chess/repair/weights.txt`.

use std::{env, io};

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    if env::args().any(|it| it == "--fit") {
        print!("{}", blunderscope::fit_weights(input));
        return Ok(());
    }
    for game in input.lines() {
        let offers = blunderscope::offer_repairs(game.to_owned());
        println!("{}", serde_json::to_string(&offers)?);
    }
    Ok(())
}
