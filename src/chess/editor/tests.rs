use proptest::{collection::vec, proptest};
use shakmaty::{
    CastlingMode,
    CastlingSide::{KingSide, QueenSide},
    Chess,
    Color::{Black, White},
    Position, Square,
};

use super::{Editor, Impossible};
use crate::chess::game::fen;

fn editor(fen: &str) -> Editor {
    let mut editor = Editor::of(&Chess::default());
    editor.read_fen(fen).unwrap();
    editor
}

#[test]
fn the_status_says_what_to_mend() {
    for (fen, status) in [
        ("8/8/8/8/8/8/8/8", "Each side needs a king."),
        ("8/8/8/8/8/8/8/K7", "Black has no king."),
        (
            "k7/8/8/8/8/8/8/K6K",
            "White has 2 kings, and may have only one.",
        ),
        (
            "k7/8/8/8/8/8/8/K5p1",
            "Black has a pawn on g1. No pawn can stand on the first or last rank.",
        ),
        (
            "k7/8/8/8/8/P7/PPPPPPPP/K7",
            "White has 9 pawns, and may have only 8.",
        ),
        (
            "kqq5/pppppppp/8/8/8/8/P7/K7",
            "Black has 2 queens and 8 pawns. Each extra piece must be a promoted pawn, so remove a piece or a pawn.",
        ),
        (
            "k7/8/8/8/8/8/PPPPPPPP/KB1B4",
            "White has 2 bishops on light squares and 8 pawns. Each extra piece must be a promoted pawn, so remove a piece or a pawn.",
        ),
        (
            "8/8/8/8/8/8/k7/K7",
            "The kings cannot stand next to each other.",
        ),
        (
            "k6R/8/8/8/8/8/8/K7 w",
            "Black is in check from the rook on h8, so it must be Black’s move.",
        ),
        (
            "R3k2R/8/8/8/8/8/8/K7 b",
            "Black is in check from both a8 and h8, and no one move gives those two checks.",
        ),
        (
            "R3k3/8/3N1N2/8/8/8/8/K7 b",
            "Black is in check from 3 pieces, and one move gives at most two checks.",
        ),
        (
            "k6R/8/8/8/8/8/8/K7 b",
            "The position is legal, with Black to move.",
        ),
        (
            "k6R/8/K7/8/8/8/8/8 b",
            "The position is legal, and Black is checkmated.",
        ),
        (
            "k7/8/KQ6/8/8/8/8/8 b",
            "The position is legal, and Black is stalemated.",
        ),
    ] {
        let editor = editor(fen);
        assert_eq!(editor.status(), status);
        assert_eq!(
            editor.position().is_ok(),
            status.contains("is legal"),
            "{fen}"
        );
    }
}

#[test]
fn a_castling_right_follows_its_king_and_rook() {
    let mut editor = Editor::of(&Chess::default());
    editor.move_piece(Square::H1, Square::H3);
    editor.set_castling(Black, QueenSide, false);
    assert_eq!(editor.castling(White, KingSide), None);
    assert_eq!(
        editor.fen(),
        "rnbqkbnr/pppppppp/8/8/8/7R/PPPPPPPP/RNBQKBN1 w Qk - 0 1"
    );
    editor.move_piece(Square::H3, Square::G1);
    assert_eq!(editor.castling(White, KingSide), None);
    editor.move_piece(Square::G1, Square::H1);
    assert_eq!(editor.castling(White, KingSide), Some(true));
    assert_eq!(editor.castling(Black, QueenSide), Some(false));
}

#[test]
fn chess960_rights_are_kept() {
    let start = fen::read("1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1").unwrap();
    let mut editor = Editor::of(&start);
    assert_eq!(editor.position(), Ok(start));
    editor.put(Square::B1, None);
    editor
        .read_fen(&editor.fen().replace(" w ", " b "))
        .unwrap();
    assert_eq!(editor.fen(), "1r3kr1/8/8/8/8/8/8/5KR1 b Kkq - 0 1");
    assert_eq!(
        editor.position().unwrap().castles().mode(),
        CastlingMode::Chess960
    );
    editor.read_fen(&fen::write(&Chess::default())).unwrap();
    assert_eq!(
        editor.position().unwrap().castles().mode(),
        CastlingMode::Standard
    );
}

#[test]
fn en_passant_is_offered_only_where_a_pawn_can_take() {
    let mut editor = editor("4k3/8/8/p1pPp3/8/8/8/4K3 w - - 7 30");
    assert_eq!(
        Vec::from_iter(editor.en_passant_choices()),
        [Square::C6, Square::E6]
    );
    editor.set_en_passant(Some(Square::C6));
    assert_eq!(editor.fen(), "4k3/8/8/p1pPp3/8/8/8/4K3 w - c6 0 30");
    editor.put(Square::C7, Some(Black.knight()));
    assert_eq!(editor.fen(), "4k3/2n5/8/p1pPp3/8/8/8/4K3 w - - 0 30");
    editor.set_turn(Black);
    assert!(editor.en_passant_choices().is_empty());
}

#[test]
fn a_piece_put_on_its_like_comes_off() {
    let mut editor = editor("4k3/8/8/8/8/8/8/4K3 b - - 7 30");
    editor.clear();
    for (square, piece) in [
        (Square::A1, White.king()),
        (Square::B2, Black.queen()),
        (Square::B2, Black.rook()),
        (Square::A1, White.king()),
    ] {
        editor.toggle(square, Some(piece));
    }
    assert_eq!(editor.fen(), "8/8/8/8/8/8/1r6/8 w - - 0 1");
}

#[test]
fn a_fen_that_cannot_be_read_changes_nothing() {
    let mut editor = Editor::of(&Chess::default());
    assert!(editor.read_fen("rnbqkbnr/ppp w").is_err());
    assert_eq!(editor.position(), Ok(Chess::default()));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn every_impossible_position_has_a_cause_and_every_other_a_fen(
        edits in vec((0..4, 0..64_usize, 0..64_usize), 12),
    ) {
        let mut editor = editor("r3k2r/8/8/1pP5/5pP1/8/8/R3K2R w KQkq b6");
        for (kind, from, to) in edits {
            let (from, to) = (Square::ALL[from], Square::ALL[to]);
            match kind {
                0 => editor.move_piece(from, to),
                1 => editor.set_turn(!editor.turn()),
                _ => editor.toggle(to, Chess::default().board().piece_at(from)),
            }
            match editor.position() {
                Ok(position) => assert_eq!(fen::read(&editor.fen()), Ok(position)),
                Err(cause) => assert_ne!(cause, Impossible::Other, "{}", editor.fen()),
            }
        }
    }
}
