//! Joins what two copies say of one position, and of the move that leads to it.

use std::cmp::Ordering;

use shakmaty::{CastlingMode, Move};

use super::choice::{is_replaced, unite};
use crate::{
    base::score::eval::Eval,
    chess::{
        analysis::Pv,
        game::{
            Game,
            ply::{Notes, is_move_mark, says_all},
            time::Time,
        },
        numbering::{PlyNumber, PositionIndex},
        pgn::variation::Variation,
    },
};

/// Both games have English variations, and the same moves up to `position`.
pub(super) fn join(own: &mut Game, other: &Game, position: PositionIndex, precedence: Ordering) {
    if let Some(ply) = position.last_ply() {
        if let (Some(own), Some(other)) = (own.plies.get_mut(ply.index()), other.ply(ply)) {
            join_time(&mut own.clock, other.clock, precedence);
            join_time(&mut own.emt, other.emt, precedence);
        }
        join_variations(own, other, ply);
    }
    join_scores(own, other, position, precedence);
    let (own, other) = (own.notes_mut(position), other.notes(position));
    join_nags(&mut own.nags, &other.nags, precedence);
    unite(&mut own.comments, &other.comments, |a, b| says_all(a, b));
    unite(&mut own.commands, &other.commands, |a, b| {
        a == b || draws_all(a, b)
    });
}

fn join_time(own: &mut Option<Time>, other: Option<Time>, precedence: Ordering) {
    if is_replaced(
        own,
        &other,
        precedence,
        |a, b| a == b || b.is_none(),
        |it| *it,
    ) {
        *own = other;
    }
}

fn join_nags(own: &mut Vec<u8>, other: &[u8], precedence: Ordering) {
    let split =
        |nags: &[u8]| -> (Vec<u8>, Vec<u8>) { nags.iter().partition(|&&nag| is_move_mark(nag)) };
    let ((own_marks, _), (marks, glyphs)) = (split(own), split(other));
    let includes = |a: &[u8], b: &[u8]| b.iter().all(|nag| a.contains(nag));
    if is_replaced(&own_marks[..], &marks, precedence, includes, <[u8]>::to_vec) {
        own.retain(|&nag| !is_move_mark(nag));
        own.splice(..0, marks);
    }
    unite(own, &glyphs, u8::eq);
}

/// Whether both commands draw arrows, or both squares, and `a` draws all that `b` does.
fn draws_all(a: &str, b: &str) -> bool {
    let of_kind = |kind: &str| {
        let (a, b) = (a.strip_prefix(kind)?, b.strip_prefix(kind)?);
        let gaps = [',', ' ', ']'];
        Some(
            b.split(gaps)
                .all(|shape| a.split(gaps).any(|it| it == shape)),
        )
    };
    of_kind("[%cal ").or_else(|| of_kind("[%csl ")) == Some(true)
}

fn join_variations(own: &mut Game, other: &Game, ply: PlyNumber) {
    let others = other.played_variations(ply);
    if others.is_empty() {
        return;
    }
    let before = own.played_variations(ply);
    let mut united = before.clone();
    unite(&mut united, &others, Variation::includes);
    if united != before {
        own.notes_mut(ply.after()).side_lines =
            united.iter().map(|it| it.to_string().into()).collect();
    }
}

/// Lines belong to their score, so those of a score that loses go with it.
fn join_scores(own: &mut Game, other: &Game, position: PositionIndex, precedence: Ordering) {
    let (eval, other_eval, other) = (
        own.eval(position),
        other.eval(position),
        other.notes(position),
    );
    let (takes_best, takes_second);
    if eval.zip(other_eval).is_some_and(|(a, b)| a != b) {
        let rank = |eval: Option<Eval>, notes: &Notes| {
            (
                notes.best.len(),
                notes.second.is_some(),
                eval.map(Eval::to_field),
            )
        };
        let order =
            precedence.then_with(|| rank(eval, own.notes(position)).cmp(&rank(other_eval, other)));
        (takes_best, takes_second) = (order.is_lt(), order.is_lt());
        *own.eval_mut(position) = if order.is_lt() { other_eval } else { eval };
    } else {
        let notes = own.notes(position);
        takes_best = is_replaced(notes, other, precedence, includes_best, |it| {
            (!it.is_line_added, rank_line(&it.best))
        });
        takes_second = is_replaced(
            &notes.second,
            &other.second,
            precedence,
            includes_second,
            |it| {
                it.as_ref()
                    .map(|line| (rank_line(&line.moves), line.eval.to_field()))
            },
        );
        *own.eval_mut(position) = eval.or(other_eval);
    }
    let notes = own.notes_mut(position);
    if takes_best {
        (notes.best, notes.is_line_added) = (other.best.clone(), other.is_line_added);
    }
    if takes_second {
        notes.second.clone_from(&other.second);
    }
}

fn includes_best(a: &Notes, b: &Notes) -> bool {
    b.best.is_empty() || (a.best.starts_with(&b.best) && a.is_line_added == b.is_line_added)
}

fn includes_second(a: &Option<Pv>, b: &Option<Pv>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => a.eval == b.eval && a.moves.starts_with(&b.moves),
        _ => b.is_none(),
    }
}

fn rank_line(moves: &[Move]) -> (usize, String) {
    let uci = moves
        .iter()
        .map(|it| it.to_uci(CastlingMode::Chess960).to_string());
    (moves.len(), uci.collect())
}
