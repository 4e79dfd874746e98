//! Whether one game is another with its error put right.

use super::{tags, text_search::GameText};
use crate::chess::{
    game::{Game, MAX_PLIES},
    pgn::unread::Spelling,
};

/// One written move in this many may differ, besides the one at fault.
const MOVES_PER_TYPO: usize = 20;

/// Whether `fixed` can replace `broken`: it is nearly the same text, it reads further, and it has
/// every note that [`super::carry_notes`] would not bring over.
pub(crate) fn corrects(fixed: &Game, broken: &Game) -> bool {
    let reach = |game: &Game| (game.plies().len(), !game.is_cut_short());
    broken.is_cut_short()
        && reach(fixed) > reach(broken)
        && tags::agree(&fixed.tags, &broken.tags)
        && fixed.last_shared_with(broken).is_some_and(|shared| {
            has_written_moves(fixed, broken) && has_later_notes(fixed, broken, shared.get())
        })
}

fn has_written_moves(fixed: &Game, broken: &Game) -> bool {
    let written = |game: &Game| game.written_moves().take(2 * MAX_PLIES).collect::<Vec<_>>();
    let (fixed, broken) = (written(fixed), written(broken));
    let typos = 1 + broken.len() / MOVES_PER_TYPO;
    // A move that was left out shifts the rest by a ply for each side.
    let opening = &fixed[..fixed.len().min(broken.len() + 2 * typos)];
    let (found, last_found) = found_in_order(&broken, opening);
    // With no later move to bear it out, any game of that opening would do for a last move.
    let mut unconfirmed = broken.iter().zip(&fixed).skip(last_found);
    broken.len() - found <= typos
        && (fixed.len() <= broken.len()
            || unconfirmed.all(|(written, meant)| is_typo(&written.text, &meant.text)))
}

/// How many of `moves` are in `among` in the same order, and how many of `moves` it takes to find
/// them: the longest common subsequence.
fn found_in_order(moves: &[Spelling], among: &[Spelling]) -> (usize, usize) {
    let (mut row, mut best) = (vec![0; among.len() + 1], (0, 0));
    for (wanted, count) in moves.iter().zip(1..) {
        let mut diagonal = 0;
        for (at, other) in among.iter().enumerate() {
            let length = if wanted.target == other.target {
                diagonal + 1
            } else {
                row[at].max(row[at + 1])
            };
            diagonal = std::mem::replace(&mut row[at + 1], length);
        }
        if row[among.len()] > best.0 {
            best = (row[among.len()], count);
        }
    }
    best
}

/// Whether `written` is the start of `meant`, or differs from it in one character.
fn is_typo(written: &str, meant: &str) -> bool {
    let [written, meant] = [written, meant].map(|it| it.replace(['x', '+', '#'], ""));
    let differences = written
        .chars()
        .zip(meant.chars())
        .filter(|(a, b)| a != b)
        .count();
    meant.starts_with(&written) || (written.len() == meant.len() && differences == 1)
}

fn has_later_notes(fixed: &Game, broken: &Game, shared: usize) -> bool {
    let (text, unread) = (GameText::given(fixed), broken.unread_notes());
    let later = broken
        .ply_numbers()
        .skip(shared)
        .map(|ply| broken.written_notes(ply));
    later
        .chain([unread])
        .all(|notes| text.lacks(notes).is_empty())
}
