//! The norms, for `benches/norms.js`. Standard input is JSON: the games' PGN, and the sample's labels.
//!
//! It prints how the games that are set aside stand in the table, or with `--fit` a new table.

use std::{env, io};

fn main() -> io::Result<()> {
    let (games, sample) = serde_json::from_str(&io::read_to_string(io::stdin())?)?;
    if env::args().any(|it| it == "--fit") {
        print!("{}", blunderscope::fit_norms(games, &sample));
    } else {
        let found = blunderscope::check_norms(games, &sample);
        println!("{}", serde_json::to_string(&found)?);
    }
    Ok(())
}
