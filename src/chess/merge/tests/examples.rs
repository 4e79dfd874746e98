use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::{game, merge, movetext};
use crate::chess::{
    game::Game,
    merge::{Changes, carry_notes, continues, corrects, is_same_occasion, occasion},
};

const MISWRITTEN: &str = "1. e4 e5 2. Nf3 Nf6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 *";
const CORRECTED: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 *";

fn merged(a: &str, b: &str, precedence: Ordering) -> Game {
    merge(&game(a), &game(b), precedence)
}

#[test]
fn a_copy_that_holds_everything_keeps_its_text() {
    for (full, lossy) in [
        ("1. e4 e5 2. Ke3 {Mine.} d5 *", "1. e4 e5 *"),
        (
            "1. e4 e5 2. Ke3 {Mine.} d5 *",
            "1. e4 e5 { Ke3 (Mine.) d5 * } *",
        ),
        ("1.e4 {A good start.} e5", "1. e4 { A good } e5 *"),
        ("1.e4 (1.d4 d5! {solid} (1...f5)) e5", "1. e4 (1. d4 d5) e5"),
        ("1.e4 e5 (1...c5 2.Sf3) 2.Sf3", "1. e4 e5 (1... c5) 2. Nf3"),
        ("1.e4 {[%cal Ge2e4,Rd2d4]}", "1. e4 { [%cal Rd2d4] }"),
        (
            "e4 {[%eval 0.2][%best e7e5 g1f3]}",
            "e4 { [%eval 0.20] [%best e7e5] }",
        ),
        (
            "[Date \"2024.03.09\"] e4 1-0",
            "[Date \"2024.??.??\"] [ECO \"?\"] e4 *",
        ),
        ("1. e4 {Good. Forced.}", "1. e4 {Forced.}"),
    ] {
        for precedence in [Less, Equal, Greater] {
            assert_eq!(merged(full, lossy, precedence).source(), full);
        }
    }
}

#[test]
fn one_unread_move_goes_only_if_the_copy_without_it_is_no_older() {
    for (mended, broken) in [
        ("1. e4 e5", "1. e4 e5 2. Ke3"),
        ("1. e4 e5 {closed}", "1. e4 e5 {clo"),
    ] {
        assert_eq!(merged(mended, broken, Greater).source(), mended);
        assert_eq!(merged(mended, broken, Equal).source(), mended);
        assert!(merged(mended, broken, Less).is_cut_short());
    }
}

#[test]
fn a_comment_inside_another_sentence_is_kept() {
    let both = merged("1. e4 {not forced}", "1. e4 {forced}", Greater);
    assert_eq!(movetext(&both), "1. e4 { not forced } { forced } *");
}

#[test]
fn notes_are_united_and_precedence_settles_the_rest() {
    let a = "[Event \"A\"] 1. e4! $14 {[%eval 0.1] [%clk 0:01:00] One.} (1. d4) 1-0";
    let b = "[Event \"Bb\"] [ECO \"B00\"] 1. e4? $36 {[%eval 0.2] [%best e7e5] Two.} (1. c4) 0-1";
    let (first, second) = (merged(a, b, Greater), merged(a, b, Less));
    assert_eq!(
        movetext(&first),
        "1. e4 $1 $14 $36 { [%eval 0.10] [%clk 0:01:00] } { One. } { Two. } ( 1. d4 ) ( 1. c4 ) 1-0"
    );
    assert_eq!(
        movetext(&second),
        "1. e4 $2 $36 $14 { [%eval 0.20] [%best e7e5] [%clk 0:01:00] } { Two. } { One. } \
         ( 1. c4 ) ( 1. d4 ) 0-1"
    );
    assert_eq!(
        [&first, &second].map(|it| it.tags.get("Event")),
        [Some("A"), Some("Bb")]
    );
    assert_eq!(first.tags.get("ECO"), Some("B00"));
}

#[test]
fn notes_after_an_error_outlast_the_unread_text() {
    let broken = "1. e4 e5 2. Ke3 {My idea.} d5 (2... d6) *";
    let whole = merged("1. e4 e5 *", "1. e4 e5 2. Ke3 {My idea.} (2. d4) *", Equal);
    assert_eq!(movetext(&whole), "1. e4 e5 { My idea. } { 2. d4 } *");
    assert!(!whole.is_cut_short());

    let still_broken = merged("1. e4 {First.} e5 2. Ke3", broken, Greater);
    assert_eq!(
        movetext(&still_broken),
        "1. e4 { First. } 1... e5 2. Ke3 {My idea.} d5 (2... d6) *"
    );
    assert!(still_broken.is_cut_short());
}

#[test]
fn occasions_differ_only_in_what_both_know() {
    let tagged = |tags: &str| game(&format!("{tags} 1. e4"));
    let club = tagged("[Site \"The Club\"] [Round \"1\"] [UTCTime \"10:00:00\"]");
    for (tags, is_same) in [
        ("", true),
        ("[Site \"theclub\"] [Round \"?\"] [Time \"11:00:00\"]", true),
        ("[Round \"2\"]", false),
        ("[UTCTime \"10:00:01\"]", false),
    ] {
        assert_eq!(
            is_same_occasion(&occasion(&club), &occasion(&tagged(tags))),
            is_same,
            "{tags}"
        );
    }
    assert_eq!(occasion(&club), "Site=theclub\nRound=1\nUTCTime=10:00:00\n");
}

#[test]
fn only_an_unfinished_game_is_continued() {
    let longer = game("[White \"Ann\"] [PlyCount \"3\"] 1. e4 e5 2. Nf3 1-0");
    for (draft, is_continued) in [
        ("[White \"ann\"] [PlyCount \"2\"] 1. e4 e5 *", true),
        ("[White \"Bob\"] 1. e4 e5 *", false),
        ("[White \"Ann\"] [Event \"Repertoire\"] 1. e4 *", false),
        ("1. e4 e5 1-0", false),
        ("1. e4 e5 2. N", false),
        ("1. e4 c5 *", false),
        ("1. e4 e5 2. Nf3 *", false),
        ("[FEN \"4k3/4p3/8/8/8/8/4P3/4K3 w\"] 1. e4 e5 *", false),
    ] {
        assert_eq!(continues(&longer, &game(draft)), is_continued, "{draft}");
    }
}

#[test]
fn a_correction_is_nearly_the_same_text_and_loses_no_note() {
    let italian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 Bb4+ *";
    let noted = |text: &str| text.replace("Be7", "Be7 {Solid.} (5... b5)");
    for (fixed, broken, is_correction) in [
        (CORRECTED, MISWRITTEN, true),
        (&CORRECTED.replace('*', "7. Bb3 d6 1-0"), MISWRITTEN, true),
        (
            CORRECTED,
            &MISWRITTEN
                .replace('N', "S")
                .replace('B', "L")
                .replace('R', "T"),
            true,
        ),
        (CORRECTED, &CORRECTED.replace("3. Bb5 a6", ""), true),
        (&noted(CORRECTED), &noted(MISWRITTEN), true),
        (CORRECTED, &noted(MISWRITTEN), false),
        (CORRECTED, &MISWRITTEN.replace("a6", "a6 {Asks.}"), false),
        (
            CORRECTED,
            &MISWRITTEN.replace("e5", "e5 {Carried over.}"),
            true,
        ),
        (italian, MISWRITTEN, false),
        (MISWRITTEN, MISWRITTEN, false),
        (CORRECTED, "1. e4 e5 *", false),
        ("1. e4 e5 2. Nf3", "1. e4 e5 2. N", true),
        ("1. e4 c5 2. Nf3", "1. e4 e5 2. N", false),
        ("1. e4 e5 2. Bc4 Nc6", "1. e4 e5 2. N", false),
        (CORRECTED, "1. e4 e5 2. Nf3 Nc6 3. Bb6", true),
        (italian, "1. e4 e5 2. Nf3 Nc6 3. Bb6", false),
        ("1. e4 e5", "1. e4 e5 oops", true),
        (
            "1. e4 {Open.} 1... e5 2. Nf3",
            "1. e4 {Open. e5 2. Nf3",
            true,
        ),
        ("1. e4 c5 2. Nf3", "1. e4 {Open. e5 2. Nf3", false),
        (
            "[White \"A\"] 1. e4 e5 2. Nf3",
            "[White \"B\"] 1. e4 e5 2. N",
            false,
        ),
    ] {
        assert_eq!(
            corrects(&game(fixed), &game(broken)),
            is_correction,
            "{fixed} for {broken}"
        );
    }
}

#[test]
fn notes_are_carried_along_the_shared_moves() {
    let to = game("[Event \"New\"] 1. e4! e5 2. Nf3 *");
    let from = game(
        "[Event \"Old\"] [Site \"Club\"] [PlyCount \"2\"] 1. e4? {Kept.} c5 {Left.} 2. Ke3 1-0",
    );
    let carried = carry_notes(&to, &from, &Changes::default());
    assert_eq!(movetext(&carried), "1. e4 $1 { Kept. } 1... e5 2. Nf3 *");
    assert_eq!(
        ["Event", "Site", "PlyCount"].map(|name| carried.tags.get(name)),
        [Some("New"), Some("Club"), None]
    );
    assert_eq!(carry_notes(&to, &game("1. e4 e5"), &Changes::default()), to);
}
