//! Start positions and endings.

use super::{from, game, sans};
use crate::chess::{
    game::{Game, ending::Ending, fen},
    numbering::nth_ply,
};

#[test]
fn short_and_untidy_fens() {
    for (written, meant) in [
        ("4k3/8/8/8/8/8/8/R3K3", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"),
        (
            " 4k3/8/8/8/8/8/8/R3K3\u{a0}B – – 3 0",
            "4k3/8/8/8/8/8/8/R3K3 b - - 3 1",
        ),
        (
            "4k3/8/8/8/8/8/8/R3K3_w_KQkq_e6_0_7",
            "4k3/8/8/8/8/8/8/R3K3 w Q - 0 7",
        ),
        (
            "4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+; id \"1\";",
            "4k3/8/8/8/8/8/8/R3K3 w - - 0 1",
        ),
        (
            "r3k2r/8/8/8/8/8/8/R3K2R w HAha",
            "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
        ),
        // Both sides have castled, and the rights are a position editor's.
        (
            "r4rk1/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w KQkq",
            "r4rk1/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w - - 0 1",
        ),
    ] {
        let position = fen::read(written).unwrap();
        assert_eq!(fen::write(&position), meant);
        assert!(
            !Game::new(position, None::<shakmaty::Move>).is_chess960(),
            "{written}"
        );
    }
}

#[test]
fn impossible_positions() {
    for (written, cause) in [
        ("", "eight ranks"),
        ("4k3/8/8/8/8/8/4K3", "eight ranks"),
        ("4k3/8/8/8/8/8/8/4K3 x", "w or b"),
        ("4k3/8/8/8/8/8/8/3KK3", "one king"),
        ("P3k3/8/8/8/8/8/8/4K3", "first or last rank"),
        ("R3k3/8/8/8/8/8/8/4K3 w", "not to move"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3", "more pieces"),
        ("4k3/8/8/8/8/8/8/4K3[Q] w", "variant"),
    ] {
        let error = fen::read(written).unwrap_err().message();
        assert!(error.contains(cause), "{written}: {error}");
    }
}

#[test]
fn chess960_castles_onto_the_rook() {
    let board = "rbnqbnkr/pppppppp/8/8/8/8/PPPPPPPP/RBNQBNKR w";
    for (rights, castling) in [("HAha", "O-O"), ("KQkq", "g1h1")] {
        let game = game(&from(
            &format!("{board} {rights}"),
            &format!("Ng3 Ng6 {castling}"),
        ));
        assert_eq!(game.uci(game.plies()[2].played), "g1h1");
        assert_eq!(game.start_fen().unwrap(), format!("{board} KQkq - 0 1"));
    }
    let standard = game("[Variant \"Fischerandom\"] 1. e4");
    assert!(standard.is_chess960() && !standard.is_set_up());
}

#[test]
fn black_moves_first() {
    for text in [
        from("4k3/8/8/8/8/8/8/R3K3 b - - 0 9", "9. -- Kd7 10. Ra7+"),
        "4k3/8/8/8/8/8/8/R3K3 b - - 0 9\n9… Kd7 10. Ra7+".to_owned(),
    ] {
        let game = game(&text);
        assert_eq!(
            [1, 2, 3].map(|ply| game.move_text(nth_ply(ply))),
            ["9…Kd7", "10.Ra7+", ""]
        );
    }
}

#[test]
fn endings() {
    for (text, ending) in [
        ("f3 e5 g4 Qh4".to_owned(), Some(Ending::Checkmate)),
        (
            from("k7/8/1K6/8/8/8/8/2Q5 w", "Qc7"),
            Some(Ending::Stalemate),
        ),
        (
            from("k7/8/8/8/8/8/1r6/KN6 w", "Kxb2"),
            Some(Ending::InsufficientMaterial),
        ),
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(2), Some(Ending::Threefold)),
        ("Nf3 Nf6 Ng1 Ng8".to_owned(), None),
        // The first time, castling was still allowed.
        (format!("e4 e5 {}", "Ke2 Ke7 Ke1 Ke8 ".repeat(2)), None),
    ] {
        assert_eq!(Ending::of(&game(&text).positions()), ending, "{text}");
    }
}

#[test]
fn a_built_game_stops_at_an_illegal_move() {
    let read = game("e4 e5 Nf3");
    let built = Game::new(read.start().clone(), read.moves().chain(read.moves()));
    assert_eq!(sans(&built), "e4 e5 Nf3");
}
