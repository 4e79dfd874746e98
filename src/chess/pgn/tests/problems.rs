//! What is refused, and what is still read.

use super::{from, game};
use crate::chess::{
    numbering::{PlyNumber, nth_ply},
    pgn::{self, ReadStep, Reader},
};

/// The first game keeps `plies` plies, and the only problem is at `ply` and says `words`.
#[track_caller]
fn check(text: &str, plies: usize, ply: Option<usize>, words: &str) {
    let (games, problems) = pgn::read(&format!("{text}\n\n[Event \"Next\"]\n\n1. d4 {{ok}} d5 *"));
    let lengths: Vec<_> = games.iter().map(|game| game.plies().len()).collect();
    assert_eq!(lengths, [plies, 2], "{problems:?}");
    let [problem] = &problems[..] else {
        panic!("{problems:?}")
    };
    assert_eq!(
        (problem.game, problem.ply.map(PlyNumber::get)),
        (Some(1), ply)
    );
    assert!(problem.message.contains(words), "{problem}");
}

#[test]
fn a_bad_move_stops_its_game_there() {
    for (moves, words) in [
        ("2. Ke3 Nc6", "Game 1, move 2: Ke3 is not legal here."),
        ("2. Re2 d6", "Re2 is not legal"),
        ("2. Sf3 Nc6 3. Bc4", "Sf3 names no piece"),
        ("2. Nf Nc6", "Nf is not a move"),
        ("2. N f3 Nc6", "N is not a move"),
        ("2. Nf3Nc6", "Nf3Nc6 is not a move"),
        ("2. 7163 2836", "7163 is not a move"),
        ("2. N@f3", "N@f3 is not a move"),
        ("2. e5", "e5 is not legal"),
        ("2. O-O", "O-O is not legal"),
        ("oops 2. Nf3", "oops is not a move"),
        ("{ oops 2. Nf3", "never closed"),
        ("(1... c5 2. Nf3", "never closed"),
        (
            "2. Pf3 Pc6",
            "Pf3 is one move in English and another in Dutch",
        ),
        ("2. Ce2", "Ce2 is one move in"),
    ] {
        check(
            &format!("[Event \"A\"]\n\n1. e4 e5 {moves}"),
            2,
            Some(3),
            words,
        );
    }
    check("1. e9 e5 2. Nf3 Nc6 *", 0, Some(1), "e9 is not a move");
    check("1. e4 d5 2. d5", 2, Some(3), "d5 is not legal");
    check("1. f3 e5 2. g4 Qh4# 3. a3", 4, Some(5), "after checkmate");
    check(
        &from("8/4P3/8/8/8/k7/8/K7 w", "e8"),
        0,
        Some(1),
        "which piece",
    );
    let both = from("4k2n/8/8/8/2p5/1P6/8/4KB2 w", "1. bxc4 nf7");
    check(&both, 0, Some(1), "could be bxc4 or Bxc4");
    // Only a game in lower case throughout may mean a bishop by it.
    check(
        "1. e4 c5 2. Nf3 c4 3. bxc4",
        4,
        Some(5),
        "bxc4 is not legal",
    );
}

#[test]
fn a_game_that_cannot_start_keeps_its_place() {
    check("[Variant \"Crazyhouse\"] 1. e4 e5", 0, None, "Crazyhouse");
    check("[Variant \"Atomic 960\"] 1. e4 e5", 0, None, "Atomic 960");
    check(&from("8/8/8/8/8/8/4P3/4K3 w", "1. e4"), 0, None, "one king");
    check(
        &from("none", "1. e4"),
        1,
        None,
        "the standard start is used",
    );
}

#[test]
fn no_step_reads_far_and_the_games_among_long_prose_are_whole() {
    let prose = "Nothing of note was played that evening.\n".repeat(10_000);
    let long_game = "Nf3 {a comment of some length} Nf6 Ng1 Ng8 ".repeat(499);
    let text = format!(
        "{prose}\n[White \"A\"]\n\n{}{long_game}*\n\n{prose}",
        "{}".repeat(9_000)
    );
    let (length, mut reader) = (text.len() as f64, Reader::new(text));
    let mut plies = Vec::new();
    loop {
        let before = reader.progress();
        match reader.step() {
            ReadStep::Game(game) => plies.push(game.plies().len()),
            ReadStep::Nothing => {}
            ReadStep::End => break,
        }
        assert!((reader.progress() - before) * length < 33_000.0);
    }
    assert_eq!((plies, reader.problems()), (vec![1996], &[][..]));
}

#[test]
fn limits() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    assert_eq!(game(&shuffle.repeat(500)).plies().len(), 2000);
    check(&shuffle.repeat(30_000), 2000, Some(2001), "2,000 plies");
    let nested = |depth| format!("1. e4 {}{} e5", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(game(&nested(100)).variations(nth_ply(1)), ["1. d4"; 100]);
    check(&nested(101), 2, Some(1), "100 deep");
    check(&nested(100_000), 2, Some(1), "100 deep");
    check(
        &format!("1. e4 {}", "$1 ".repeat(100_000)),
        1,
        Some(2),
        "too much text",
    );
    assert!(
        pgn::check_size(pgn::MAX_BYTES).is_ok() && pgn::check_size(pgn::MAX_BYTES + 1).is_err()
    );
}

#[test]
fn text_without_a_game_says_so() {
    for text in [
        &b""[..],
        b" \n",
        b"Dear Al, 1. buy milk, 2. be at gate b4 by 10. We won 1-0.",
        b"{\"games\": [1, 2]}",
        b"<html><h1>404</h1></html>",
        b"name,score\nAl,1\n",
        b"[package]\nname = \"x\"\n",
        b"[see the rules]\nand [this link](a)",
        b"Rar! e4 e5",
    ] {
        let mut reader = Reader::from_bytes(text.into());
        assert_eq!(reader.by_ref().count(), 0, "{}", text.escape_ascii());
        let [problem] = reader.problems() else {
            panic!("{:?}", reader.problems())
        };
        assert!(problem.message.starts_with("No game was found") && problem.game.is_none());
    }
}

#[test]
fn a_side_in_check_cannot_pass() {
    let (_, problems) = crate::chess::pgn::read("1. e4 f5 2. Qh5+ Z0");
    assert!(
        problems[0].message.contains("Z0 is a null move"),
        "{problems:?}"
    );
}
