//! Writing a game as it was given.

use shakmaty::Chess;

use super::game;
use crate::chess::{
    game::Game,
    numbering::nth_position,
    pgn::{self, write::as_given},
};

#[test]
fn unread_text_is_written_as_it_stood() {
    for (text, unread) in [
        ("1. e4 e5 2. N", "N"),
        (
            "1. e4 Ke7 {why {not}}\n2. d4 (2. c4) 1-0",
            "Ke7 {why {not}}\n2. d4 (2. c4) 1-0",
        ),
        ("1. e4 e5 (1... c5 2. Nf3", "(1... c5 2. Nf3"),
        (
            "1. e4 e5 2. Sf3 Sc6 3. Lb6 Sf6 4. Sc3 Lc5 5. De2",
            "Lb6 Sf6 4. Sc3 Lc5 5. De2",
        ),
        ("[Variant \"Atomic\"]\n\n1. e4 e5 *", "1. e4 e5 *"),
        ("[FEN \"8/8/8/8/8/8/8/8 w\"]\n\n1. e4 *", "1. e4 *"),
    ] {
        let given = pgn::read(text).0.remove(0);
        let (read, problems) = pgn::read(&as_given(&given).repeat(2));
        assert_eq!(given.unread.as_deref(), Some(unread));
        assert!(
            given.is_cut_short() && read[0].moves().eq(given.moves()),
            "{text}"
        );
        assert_eq!(
            (read.len(), problems.len(), &read[0].unread),
            (2, 2, &given.unread),
            "{text}"
        );
    }
}

#[test]
fn a_game_without_a_source_is_given_one() {
    let read = game("1.e4 e5");
    assert_eq!(read.clone().with_source(), Some(read.clone()));

    let mut made = Game::new(Chess::new(), read.moves());
    made.notes_mut(nth_position(1))
        .comments
        .push("a } b [%eval 9.00]".into());
    let sourced = made.with_source().unwrap();
    assert_eq!(game(sourced.source()), sourced);
    assert_eq!(
        sourced.notes(nth_position(1)).comments,
        ["a ) b [ %eval 9.00]"]
    );
    assert_eq!(sourced.plies()[0].eval, None);
}
