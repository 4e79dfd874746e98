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

/// False where both games know a place, a round, a time or a link, and it differs.
pub(crate) fn is_same_occasion(a: &Game, b: &Game) -> bool {
    OCCASION.iter().all(|name| {
        let both = tags::plain(&a.tags, name).zip(tags::plain(&b.tags, name));
        both.is_none_or(|(a, b)| a == b)
    })
}

/// The values that [`is_same_occasion`] compares, as one text. Empty if none is known.
pub(crate) fn occasion(game: &Game) -> String {
    let line = |name: &&str| Some(format!("{name}={}\n", tags::plain(&game.tags, name)?));
    OCCASION.iter().filter_map(line).collect()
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
