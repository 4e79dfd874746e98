use proptest::prelude::*;

use super::{Slip, features::SIZES};
use crate::chess::{
    classics,
    game::{
        Game,
        edit::Edit,
        path::Path,
        tests::{any_tree, movetext, read as read_whole},
    },
    numbering::PlyNumber,
    pgn::{self, typed::read_moves},
};

fn read(text: &str) -> Game {
    pgn::read(text).0.remove(0)
}

fn opera() -> Vec<String> {
    let game = classics::ALL
        .iter()
        .filter_map(|it| it.game())
        .find(|it| it.plies().len() == 33);
    game.unwrap()
        .sans()
        .iter()
        .map(ToString::to_string)
        .collect()
}

/// The first offer's name, and the game that it gives.
#[track_caller]
fn best(text: &str) -> (String, Game) {
    let game = read(text);
    let repair = Slip::find(&game).expect(text).repairs.remove(0);
    (repair.name.clone(), repair.applied_to(&game).unwrap())
}

#[test]
fn a_slip_is_found_before_the_move_that_it_makes_illegal() {
    let text = include_str!("../../../tests/fixtures/faults/miswritten-move.pgn");
    let slip = Slip::find(&read(text)).unwrap();
    assert_eq!(
        (&*slip.repairs[0].name, slip.trusted.get()),
        ("2…Nc6 instead of Nf6", 3)
    );
    assert_eq!(
        movetext(&best(text).1),
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 *"
    );
}

#[test]
fn each_kind_of_slip_is_put_right() {
    let moves = opera().join(" ");
    for (right, written, name) in [
        ("Bc4", "Nc4", "6.Bc4 instead of Nc4"),
        ("Qb3", "Qc3", "7.Qb3 instead of Qc3"),
        ("Bg5", "Bg4", "9.Bg5 instead of Bg4"),
        ("Bg5", "Bg9", "9.Bg5 instead of Bg9"),
        ("Bg5", "Bg", "9.Bg5 instead of Bg"),
        ("Nbd7", "Nd7", "11…Nbd7 instead of Nd7"),
        ("O-O-O", "O-O", "12.O-O-O instead of O-O"),
        ("Nc3 c6", "c6 Nc3", "Swap to 8.Nc3 and 8…c6"),
        ("Nc3 c6", "c6", "Add 8.Nc3"),
        ("Bxf3 Qxf3 dxe5", "dxe5", "Add 4…Bxf3 and 5.Qxf3"),
        ("Qe7", "Qe7 Qe7", "Remove 8.Qe7"),
        ("Nc3 c6", "Nc3 c6 Nc3 c6", "Remove 9.Nc3 c6"),
    ] {
        let (found, game) = best(&moves.replacen(right, written, 1));
        assert_eq!(found, name);
        assert!(game.moves().eq(read(&moves).moves()), "{name}");
    }
}

#[test]
fn a_repair_keeps_the_tags_the_notes_and_the_language() {
    let (_, game) = best(
        "[White \"Mara\"]\n1 e4 e5 2 Sf3 Sf6 {Solid.} 3 Lb5 (3. Lc4) a6! 4 La4 Sf6 5 0-0 Le7 1-0",
    );
    let expected =
        "1. e4 e5 2. Nf3 Nc6 { Solid. } 3. Bb5 ( 3. Bc4 ) 3... a6 $1 4. Ba4 Nf6 5. O-O Be7 1-0";
    assert_eq!(
        (game.tags.get("White"), &*movetext(&game)),
        (Some("Mara"), expected)
    );
}

#[test]
fn each_reading_of_an_ambiguous_move_is_offered() {
    let game =
        read("1. d4 d5 2. Nf3 Nf6 3. e3 e6 4. Nd2 c5 5. c3 Nc6 6. Bd3 Bd6 7. O-O O-O 8. Ne5");
    let repairs = Slip::find(&game).unwrap().repairs;
    let reach = |name| Some(repairs.iter().find(|it| it.name.starts_with(name))?.reach());
    assert_eq!(reach("4.Nbd2").unwrap(), "The rest is legal");
    assert_eq!(reach("4.Nfd2").unwrap(), "Legal up to move 8");
}

#[test]
fn two_slips_are_repaired_one_after_the_other() {
    let moves = opera().join(" ");
    let (_, once) = best(&moves.replacen("Bc4", "Nc4", 1).replacen("Rd1", "Rd2", 1));
    assert!(once.is_cut_short());
    assert!(best(once.source()).1.moves().eq(read(&moves).moves()));
}

#[test]
fn a_second_slip_is_repaired_in_another_language_and_after_an_edit() {
    let german =
        "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. La4 Sf6 5. O-O Le7 6. Te1 b5 7. Lb3 d6 8. c3 O-O";
    let (_, once) = best(&german.replace("Sc6", "Sc5").replace("Te1", "Te2"));
    let edited = once.edited(&Path::default(), Edit::Comment("Round 2.".into()));
    for game in [once.clone(), edited.unwrap().0.rewritten().unwrap()] {
        let (name, game) = best(game.source());
        assert_eq!(name, "6.Re1 instead of Te2");
        assert!(game.moves().eq(read(german).moves()));
    }
}

#[test]
fn a_false_sign_outlasts_an_edit_and_the_repair_of_another() {
    let mut game = read("1. exe4 f5 2. Qh5# g6 3. Nxf3+ Nc6");
    for (fault, keep) in [
        ("1.exe4", "Keep 1.e4"),
        ("2.Qh5#", "Keep 2.Qh5+"),
        ("3.Nxf3", "Keep 3.Nf3"),
    ] {
        let edited = game.edited(&Path::default(), Edit::Comment(keep.into()));
        game = edited.unwrap().0.rewritten().unwrap();
        let slip = Slip::find(&game).expect(keep);
        assert!(slip.fault.starts_with(fault), "{}", slip.fault);
        let repair = slip.repairs.iter().find(|it| it.name == keep).expect(keep);
        game = repair.applied_to(&game).unwrap();
    }
    assert_eq!(Slip::find(&game), None);
}

#[test]
fn a_false_sign_is_questioned_and_can_be_dropped() {
    for (text, fault, keep) in [
        (
            "1. e4 e5 2. Nxf3 Nc6",
            "2.Nxf3 is written as a capture, but takes nothing.",
            "Keep 2.Nf3",
        ),
        (
            "1. e4 e5 2. Bc4+! Nc6",
            "2.Bc4 is written as a check, but gives none.",
            "Keep 2.Bc4",
        ),
        (
            "1. e4 f5 2. Qh5# g6",
            "2.Qh5# is written as mate, but is only a check.",
            "Keep 2.Qh5+",
        ),
    ] {
        let (game, slip) = (read(text), Slip::find(&read(text)).unwrap());
        let repair = slip.repairs.iter().find(|it| it.name == keep).expect(text);
        let kept = repair.applied_to(&game).unwrap();
        assert_eq!((&*slip.fault, Slip::find(&kept)), (fault, None));
        assert!(kept.moves().eq(game.moves()));
    }
    // All of it is legal, but 4.Bxc6 takes nothing.
    let (name, _) = best("1. e4 e5 2. Nf3 Nf6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Bg4");
    assert_eq!(name, "2…Nc6 instead of Nf6");
}

#[test]
fn what_only_looks_like_a_sign_is_not_questioned() {
    for text in [
        "1. e4+= e5+- 2. Nf3+/- Nc6+0.25 3. Bb5 + a6",
        "1. e4 d5 2. ed5 Qd5 3. Nc3 Qe5 4. Be2",
        "1. e4 Nf6 2. e5 d5 3. exd6 e.p. -- 4. Bb5++",
        "[FEN \"k7/8/8/8/8/8/4P3/K7 b - - 0 1\"] 1. -- Kb7 2. e4",
        "1. e4 e5 and then I resigned at once",
    ] {
        assert_eq!(Slip::find(&read(text)), None, "{text}");
    }
}

#[test]
fn a_replaced_move_keeps_the_rest_but_for_its_scores() {
    let replaced = |text: &str, played: &str| {
        let (game, ply) = (read_whole(text), PlyNumber::new(4).unwrap());
        let played = read_moves(&game.position(ply.before()), played).unwrap()[0];
        game.with_move_replaced(ply, played).unwrap()
    };
    let text = "1. e4 {[%eval 0.2]} e5 2. Nf3 d6 (2... Nc6) 3. d4 {[%eval 0.5] Good.} exd4 4. Nxd4 Nd7 1-0";
    let expected = "1. e4 { [%eval 0.20] } 1... e5 2. Nf3 Nc6 3. d4 { Good. } 3... exd4 4. Nxd4";
    let game = replaced(text, "Nc6");
    assert!(movetext(&game).starts_with(expected), "{}", movetext(&game));
    assert!(game.unread().unwrap().starts_with("Nd7"));
}

#[test]
fn there_is_a_weight_for_each_value_of_each_feature() {
    let counts = include_str!("weights.txt")
        .lines()
        .map(|line| line.split(' ').count());
    assert!(counts.eq(SIZES));
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn no_sound_game_is_questioned(game in any_tree()) {
        prop_assert_eq!(Slip::find(&game.rewritten().unwrap()), None);
    }

    #[test]
    fn every_offer_applies_and_reads_further(at in 0..33usize, word in "[KQRBNx]?[a-h]?[1-9]?[+#]?|O-O|--|[0-9]\\.") {
        let mut moves = opera();
        moves[at] = word;
        let game = read(&moves.join(" "));
        for repair in Slip::find(&game).into_iter().flat_map(|it| it.repairs) {
            let repaired = repair.applied_to(&game).unwrap();
            prop_assert!(repaired.plies().len() + 2 >= game.plies().len());
            prop_assert!(!repaired.is_cut_short() || repaired.unread() != game.unread());
        }
    }
}
