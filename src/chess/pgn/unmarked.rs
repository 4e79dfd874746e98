//! Version 1 exported a review's notes with nothing to mark them. They are known by their sentence.

use super::v1_sentences;
use crate::chess::{
    game::{Game, null_move},
    numbering::PlyNumber,
};

/// Inaccuracy, Mistake and Blunder: the marks of a move that has a reason.
const MARKS: [u8; 3] = [6, 2, 4];

const LINE_PLIES: usize = 8;

/// Removes the reasons at `ply`, with their mark and their better lines.
pub(super) fn remove(game: &mut Game, ply: PlyNumber) {
    // A reason rests on the engine's line before the move, which was always written too.
    let best = &game.notes(ply.before()).best;
    if best.is_empty() {
        return;
    }
    let best = best[..best.len().min(LINE_PLIES)].to_vec();
    let notes = game.notes_mut(ply.after());
    let reasons = v1_sentences::take(&mut notes.comments);
    if reasons.is_empty() {
        return;
    }
    if notes.nags.first().is_some_and(|nag| MARKS.contains(nag)) {
        notes.nags.remove(0);
    }

    let before = game.position(ply.before());
    let number = game.move_number(ply).to_pgn();
    let variations = game.notes(ply.after()).variations.clone();
    // An export that was searched and exported again has a reason and a line from each search.
    let with_lines = reasons
        .iter()
        .filter(|it| !it.contains(v1_sentences::NO_BETTER_MOVE));
    let mut earlier = with_lines.count().saturating_sub(1);
    for (at, line) in variations.iter().enumerate().rev() {
        let san = null_move::play_and_write(&mut before.clone(), line.first_move());
        let is_named = reasons
            .iter()
            .any(|it| it.contains(&format!("{number}{san}")));
        let looks_derived = match line.plies().len() {
            LINE_PLIES => true,
            plies => plies < LINE_PLIES && is_named,
        };
        let is_latest = line.plies().iter().map(|it| &it.played).eq(&best);
        let is_earlier = !is_latest && looks_derived && earlier > 0;
        if line.is_bare() && (is_latest || is_earlier) {
            game.notes_mut(ply.after()).variations.remove(at);
            earlier -= usize::from(is_earlier);
        }
    }
}
