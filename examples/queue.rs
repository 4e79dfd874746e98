//! "Review all" simulated, for `benches/engine/queue.js`.
//!
//! Standard input is JSON: the games' PGN, a real run's batches, and numbers of workers. It prints the milliseconds for each.

use std::io;

use blunderscope::{RecordedBatch, simulate_review_all};

fn main() -> io::Result<()> {
    let (games, batches, workers): (String, Vec<RecordedBatch>, Vec<usize>) =
        serde_json::from_str(&io::read_to_string(io::stdin())?)?;
    let simulate = |workers| simulate_review_all(games.clone(), &batches, workers);
    let times = Vec::from_iter(workers.into_iter().map(simulate));
    println!("{}", serde_json::to_string(&times)?);
    Ok(())
}
