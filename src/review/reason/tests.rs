//! For each motif, a position where it holds and near misses where it must not be claimed.

use shakmaty::{Chess, Position, san::SanPlus};

use super::{Reason, Turn, clock::ClockNote, kind::ReasonKind, playout::Playout};
use crate::{
    base::score::{eval::Eval, win::Swing},
    chess::{
        analysis::{Analysis, PositionEval},
        game::{fen, time::Time},
        numbering::nth_ply,
    },
};

/// From moves in standard notation, without numbers.
pub(crate) fn playout(start: &Chess, moves: &str) -> Playout {
    let mut position = start.clone();
    let play = |word: &str| {
        let san: SanPlus = word.parse().unwrap();
        let m = san.san.to_move(&position);
        let m = m.unwrap_or_else(|_| panic!("{word} is not legal in {moves}"));
        position.play_unchecked(m);
        m
    };
    Playout::new(start, moves.split_whitespace().map(play))
}

/// `120` or `#-3`.
pub(crate) fn eval(text: &str) -> Eval {
    match text.strip_prefix('#') {
        Some(moves) => Eval::mate(moves.parse().unwrap()).unwrap(),
        None => Eval::Cp(text.parse().unwrap()),
    }
}

/// A row of `tests/fixtures/reasons.txt`, which explains its columns.
fn explain(row: &[&str]) -> Reason {
    let [start, played, reply, better, scores] = row else {
        panic!("five columns, not {row:?}");
    };
    let game = playout(&fen::read(start).unwrap(), played);
    let ply = nth_ply(game.moves().len());
    let turn = Turn::new(&game, ply).unwrap();
    let (before, after) = scores.split_once(' ').unwrap();
    let swing = Swing {
        before: eval(before),
        after: eval(after),
    };
    let known = |position, eval: Eval, moves| {
        let mut known = PositionEval::score_only(eval.seen_by(turn.mover()));
        known.best.moves = playout(position, moves).moves().to_vec();
        Some(known)
    };
    let mut positions = vec![None; ply.before().get()];
    positions.push(known(turn.before(), swing.before, better));
    positions.push(known(turn.after(), swing.after, reply));
    Reason::find(turn, &Analysis { positions }, swing, None).unwrap()
}

#[test]
fn each_motif_holds_where_it_should_and_nowhere_else() {
    let text = include_str!("../../../tests/fixtures/reasons.txt");
    let lines: Vec<_> = text
        .lines()
        .filter(|it| !it.is_empty() && !it.starts_with("//"))
        .collect();
    let (mut wrong, mut seen) = (Vec::new(), Vec::new());
    for case in lines.chunks(2) {
        let reason = explain(&case[0].split('|').map(str::trim).collect::<Vec<_>>());
        let found = format!("{}: {}", reason.kind().key(), reason.sentence());
        if found != case[1].trim() {
            wrong.push(format!("{}\n    {found}", case[0]));
        }
        seen.push(reason.kind());
    }
    assert!(wrong.is_empty(), "found instead:\n{}", wrong.join("\n"));
    let untested: Vec<_> = ReasonKind::ALL
        .iter()
        .filter(|kind| !seen.contains(kind))
        .collect();
    assert!(untested.is_empty(), "no case for {untested:?}");
}

#[test]
fn a_fork_is_drawn_from_the_forking_square_to_both_targets() {
    let start = "r3k3/7p/8/3N4/8/8/7P/4K3 b";
    let reason = explain(&[start, "h6", "Nc7+ Kd7 Nxa8 Kc6", "Kd7 h4", "300 -400"]);
    let drawn: Vec<_> = reason
        .arrows()
        .iter()
        .map(|it| format!("{}{}", it.from, it.to))
        .collect();
    assert_eq!(drawn, ["d5c7", "c7e8", "c7a8"]);
}

#[test]
fn the_clock_is_mentioned_for_haste_and_for_time_trouble_only() {
    let note = |left, spent, start: Option<u32>| {
        let [left, spent] = [left, spent].map(Time::from_seconds);
        ClockNote::of(left, Some(spent), start.map(Time::from_seconds)).map(ClockNote::sentence)
    };
    let rushed = "It was played in 2 seconds, with 4 minutes left.";
    assert_eq!(note(250, 2, Some(300)).unwrap(), rushed);
    let trouble = "It was played in time trouble, with 29 seconds left.";
    assert_eq!(note(29, 2, Some(300)).unwrap(), trouble);
    assert_eq!(note(30, 2, Some(300)), None);
    assert_eq!(note(250, 4, Some(300)), None);
    assert_eq!(note(5, 2, None), None);
}

#[test]
fn keys_name_one_kind_each() {
    for &kind in ReasonKind::ALL {
        assert_eq!(ReasonKind::from_key(kind.key()), Some(kind));
    }
}

/// A key that the message lacks would silently get its default.
#[test]
fn each_kind_has_its_own_advice() {
    let advice = ReasonKind::ALL.iter().map(|kind| kind.advice());
    let advice: std::collections::BTreeSet<_> = advice.collect();
    assert_eq!(advice.len(), ReasonKind::ALL.len());
}
