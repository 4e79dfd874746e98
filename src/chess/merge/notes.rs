//! Joins what two copies say of one position, and of the move that leads to it.

use std::cmp::Ordering;

use shakmaty::{CastlingMode, Move};

use super::choice::{is_replaced, unite};
use crate::{
    base::score::eval::Eval,
    chess::{
        analysis::Pv,
        game::{
            glyph::is_move_mark,
            ply::{Notes, Ply, says_all},
            time::Time,
        },
    },
};

/// `notes` are those of `other` that are to be joined. Variations are left as they are.
pub(super) fn join_ply(own: &mut Ply, (other, notes): (&Ply, &Notes), precedence: Ordering) {
    join_time(&mut own.clock, other.clock, precedence);
    join_time(&mut own.emt, other.emt, precedence);
    let mut eval = own.eval;
    join(
        (&mut eval, own.notes_mut()),
        (other.eval, notes),
        precedence,
    );
    own.eval = eval;
}

pub(super) fn join(
    (eval, own): (&mut Option<Eval>, &mut Notes),
    (other_eval, other): (Option<Eval>, &Notes),
    precedence: Ordering,
) {
    join_scores((eval, own), (other_eval, other), precedence);
    join_written(own, other, precedence);
}

/// All but the engine's lines.
pub(super) fn join_written(own: &mut Notes, other: &Notes, precedence: Ordering) {
    join_nags(&mut own.nags, &other.nags, precedence);
    unite(&mut own.comments, &other.comments, |a, b| says_all(a, b));
    unite(&mut own.commands, &other.commands, String::eq);
    other.shapes.iter().for_each(|it| own.shapes.add(it));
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

/// Lines belong to their score, so those of a score that loses go with it.
fn join_scores(
    (own_eval, notes): (&mut Option<Eval>, &mut Notes),
    (other_eval, other): (Option<Eval>, &Notes),
    precedence: Ordering,
) {
    let eval = *own_eval;
    let (takes_best, takes_second);
    if eval.zip(other_eval).is_some_and(|(a, b)| a != b) {
        let rank = |eval: Option<Eval>, notes: &Notes| {
            (
                notes.best.len(),
                notes.second.is_some(),
                eval.map(Eval::to_field),
            )
        };
        let order = precedence.then_with(|| rank(eval, notes).cmp(&rank(other_eval, other)));
        (takes_best, takes_second) = (order.is_lt(), order.is_lt());
        *own_eval = if order.is_lt() { other_eval } else { eval };
    } else {
        takes_best = is_replaced(&*notes, other, precedence, includes_best, |it| {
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
        *own_eval = eval.or(other_eval);
    }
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
