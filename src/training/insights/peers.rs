//! How the player stands to others of their rating, in words.

use super::tally::Tally;
use crate::{
    base::{norms::Averages, score::rounded::Rounded, text},
    review::scoring::phases::Phase,
};

/// Standard errors by which the blunders must differ from the peers', lest chance be named.
const MIN_CERTAINTY: f64 = 2.0;

/// In standard errors: above zero for more blunders than the peers make in as many moves.
fn excess(tally: &Tally, usual_rate: f64) -> f64 {
    let expected = usual_rate / 100.0 * tally.moves as f64;
    (tally.blunders as f64 - expected) / expected.max(1.0).sqrt()
}

/// Empty while the games are too few.
pub(crate) fn compare(all: &Tally, phases: &[Tally; 3], peers: &Averages) -> Vec<String> {
    let how = match excess(all, peers.all.blunder_rate) {
        _ if !all.is_enough() => return Vec::new(),
        MIN_CERTAINTY.. => "more",
        errors if errors <= -MIN_CERTAINTY => "less",
        _ => "same",
    };
    let [own, usual] = [
        100.0 * all.blunders as f64 / all.moves as f64,
        peers.all.blunder_rate,
    ]
    .map(Rounded::tenths);
    let judged = Phase::ALL
        .into_iter()
        .filter(|&it| phases[it as usize].is_enough());
    let judged = judged.map(|it| {
        (
            it,
            excess(&phases[it as usize], peers.phases[it as usize].blunder_rate),
        )
    });
    let weakest = judged
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .filter(|it| it.1 >= MIN_CERTAINTY);
    let weakest = weakest.map(|(phase, _)| text::insights::behind_peers(phase.key()));
    [text::insights::against_peers(how, own, usual)]
        .into_iter()
        .chain(weakest)
        .collect()
}
