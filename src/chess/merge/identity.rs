//! Whether two games are one, or one is the other's beginning.

use shakmaty::Outcome;

use super::tags;
use crate::chess::game::Game;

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
    draft.result == Outcome::Unknown
        && !draft.is_cut_short()
        && draft.end() < longer.end()
        && longer.last_shared_with(draft) == Some(draft.end())
        && tags::agree(&longer.tags, &draft.tags)
        && tags::knows_all(&longer.tags, &draft.tags)
}
