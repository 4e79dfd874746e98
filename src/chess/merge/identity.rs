//! Whether two games are one, or one is the other's beginning.

use shakmaty::Outcome;

use super::tags;
use crate::chess::game::{Game, fen};

/// What tells apart two games of the same players, day and moves. Stored ids are hashes of these.
const OCCASION: [&str; 7] = [
    "Site",
    "Round",
    "UTCTime",
    "Time",
    "StartTime",
    "EndTime",
    "Link",
];

/// The place, round, time and link that a game states, as one text. Empty if it states none.
pub(crate) fn occasion(game: &Game) -> String {
    let line = |name: &&str| Some(format!("{name}={}\n", tags::plain(&game.tags, name)?));
    OCCASION.iter().filter_map(line).collect()
}

/// False where both [`occasion`]s state a value, and it differs.
pub(crate) fn is_same_occasion(a: &str, b: &str) -> bool {
    let values = |text| str::lines(text).filter_map(|line| line.split_once('='));
    values(a).all(|a| values(b).all(|b| a.0 != b.0 || a.1 == b.1))
}

/// Whether `draft` is unfinished, and `longer` is the same game with more moves.
pub(crate) fn continues(longer: &Game, draft: &Game) -> bool {
    let plies = draft.plies().len();
    draft.result == Outcome::Unknown
        && !draft.is_cut_short()
        && plies < longer.plies().len()
        && shared_plies(longer, draft) == Some(plies)
        && tags::agree(&longer.tags, &draft.tags)
        && tags::knows_all(&longer.tags, &draft.tags)
}

/// How many plies both games begin with. `None` if they start from different positions.
pub(super) fn shared_plies(a: &Game, b: &Game) -> Option<usize> {
    let start = |game: &Game| (fen::write(game.start()), game.castling_mode());
    let pairs = a.moves().zip(b.moves());
    (start(a) == start(b)).then(|| pairs.take_while(|(a, b)| a == b).count())
}
