//! Random games in every spelling, and random damage.

use proptest::{collection::vec, prelude::*, sample::select};
use shakmaty::{Chess, Move, Position, Role, Square};

use super::game;
use crate::{
    base::score::scale::Scale,
    chess::{
        game::{Game, fen, legal},
        numbering::PlyNumber,
        pgn::{self, Reader},
    },
    review::scoring::{Review, json::Document},
};

const STARTS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1Pp1qpP1/2n1b3/3pP3/1b6/2N2N2/1pP1QBp1/R3K2R b KQkq - 0 19",
    "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq - 0 1",
    "1r4kr/ppqppppp/2n1b3/8/8/2N1B3/PPQPPPPP/1R4KR w HBhb - 0 9",
];

/// King, queen, rook, bishop and knight.
#[rustfmt::skip]
const LETTERS: [&str; 18] = [
    "K Q R B N", "♔ ♕ ♖ ♗ ♘", "♚ ♛ ♜ ♝ ♞", "K D T L S", "R D T F C", "R D T A C", "R D T B C",
    "K D T L P", "K H W G S", "K D V S J", "K V B F H", "R D T N C", "K D T L R", "K D H B R",
    "K L V O R", "Ş V K F A", "Кр Ф Л С К", "Кр Ф Т С К",
];

/// Each turns a standard move into another spelling of it.
const RESPELLINGS: [fn(&str, Move) -> String; 9] = [
    |san, _| san.into(),
    |san, _| san.replace(['+', '#', '=', 'x'], ""),
    |san, _| san.replace('O', "0").replace('x', ":").replace('#', "++"),
    |san, _| {
        san.replace('O', "o")
            .replace('-', "–")
            .replace('x', "×")
            .replace('=', "/")
    },
    |san, _| {
        san.replace('a', "а")
            .replace('c', "с")
            .replace('e', "е")
            .replace('x', "х")
    },
    |san, played| {
        format!(
            "{san}{}",
            if played.is_en_passant() {
                " e.p."
            } else {
                "!? $14"
            }
        )
    },
    |san, _| format!("{san}{{ 1-0 (\n[Event \"x\"] e4 }}(1. h9 (--) {{)}}) ; ) {{\n"),
    |san, played| match played.promotion() {
        Some(role) => format!("{}({})", &san[..san.find('=').unwrap()], role.upper_char()),
        None => san.into(),
    },
    |san, played| match (played.from(), played.role()) {
        (Some(from), role) if !played.is_castle() => {
            let letter = if role == Role::Pawn { "" } else { &san[..1] };
            let link = if played.is_capture() { 'x' } else { '-' };
            let promotion = san.find('=').map_or("", |at| &san[at..]);
            format!("{letter}{from}{link}{}{promotion}", played.to())
        }
        _ => san.into(),
    },
];

const NUMBERINGS: [fn(u64, bool) -> String; 5] = [
    |_, _| String::new(),
    |number, white| {
        if white {
            format!("{number}. ")
        } else {
            String::new()
        }
    },
    |number, white| format!("{number}{}", if white { "." } else { "..." }),
    |number, white| format!("{number}{}", if white { ".\u{a0}" } else { "… " }),
    |number, white| {
        if white {
            format!("{number} ")
        } else {
            String::new()
        }
    },
];

fn random_game() -> impl Strategy<Value = Game> {
    (select(&STARTS[..]), vec(any::<u16>(), 1..120)).prop_map(|(start, dests)| {
        let start = fen::read(start).unwrap();
        let mut position: Chess = start.clone();
        let moves = dests.into_iter().map_while(|choice| {
            let mut legal = position.legal_moves();
            // Left to chance, the moves with spellings of their own would be too rare.
            let is_rare = |m: &Move| m.is_castle() || m.is_promotion() || m.is_en_passant();
            if choice % 3 == 0 && legal.iter().any(is_rare) {
                legal.retain(|m| is_rare(m));
            }
            let played = legal[usize::from(choice / 3).checked_rem(legal.len())?];
            position.play_unchecked(played);
            Some(played)
        });
        Game::new(start, moves.collect::<Vec<_>>())
    })
}

fn write(game: &Game, words: Vec<String>, numbering: fn(u64, bool) -> String, gap: &str) -> String {
    let numbered = words.iter().zip(PlyNumber::all()).map(|(word, ply)| {
        let at = game.move_number(ply);
        format!("{}{word}{gap}", numbering(at.number, at.side.is_white()))
    });
    let variant = if game.is_chess960() {
        "[Variant \"Chess960\"]"
    } else {
        ""
    };
    let header = game
        .start_fen()
        .map(|fen| format!("{variant}[FEN \"{fen}\"]{gap}"));
    header.into_iter().chain(numbered).collect()
}

fn spelled(game: &Game, respell: fn(&str, Move) -> String, letters: &str) -> Vec<String> {
    let letters: Vec<_> = letters.split(' ').collect();
    let translate = |c: char| {
        "KQRBN"
            .find(c)
            .map_or(c.to_string(), |at| letters[at].to_owned())
    };
    let word = |(san, played): (&shakmaty::san::SanPlus, _)| {
        respell(&san.to_string(), played)
            .chars()
            .map(translate)
            .collect()
    };
    game.sans().iter().zip(game.moves()).map(word).collect()
}

/// Reads and reviews all of it, as a page would.
fn exercise(bytes: Vec<u8>) {
    let mut reader = Reader::from_bytes(bytes);
    let (mut document, mut games) = (Document::new(), 0);
    for game in reader.by_ref() {
        let analysis = game.analysis();
        let review = Review::new(&game, &analysis, Scale::Lichess);
        assert!(review.moments(&game).len() <= game.plies().len());
        assert!(
            game.ply_numbers()
                .all(|ply| !game.variations(ply).contains(&String::new()))
        );
        document.push(&game, &analysis, &review);
        games += 1;
    }
    assert!(games > 0 || !reader.problems().is_empty());
    serde_json::from_str::<serde_json::Value>(&document.finish(reader.problems())).unwrap();
}

#[rustfmt::skip]
const FRAGMENTS: [&str; 58] = [
    "e4 ", "e5 ", "Nf3 ", "Sc6", "O-O", "0", "-", "1.", "2", "…", "1-0", "*", "½", "=", "Q", "b",
    "x", "(", ")", "{", "}", "[", "]", ";", "%", "$", "\"", "“", "\\", "\n", "\r", " ", "\u{a0}",
    "\u{ad}", "\0", "♘", "Кр", "é", "--", "[%eval ", "[%clk ", "[%best ", "#", ":", ",", ".", "/",
    "2147483647", "4294967", "[FEN \"", "[Event \"a\"]\n", "[TimeControl \"", "\"]", "+", "e2e4",
    "k7/8/8/8/8/8/8/KQ6 b - - 4294967295 4294967295", "Kb7 ", "[Variant \"960\"]",
];

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_game_survives_each_spelling(
        original in random_game(),
        numbering in select(&NUMBERINGS[..]),
        gap in select(&[" ", "\n", "\r", "\r\n", "\t", "\u{a0}", "\u{2028}", ", "][..]),
    ) {
        let uci = original.moves().map(|played| original.uci(played)).collect();
        let respelled = RESPELLINGS.map(|respell| spelled(&original, respell, LETTERS[0]));
        for words in respelled.into_iter().chain([uci]) {
            let text = write(&original, words, numbering, gap);
            let read = game(&text);
            prop_assert!(read.start() == original.start() && read.moves().eq(original.moves()), "{text}");
            prop_assert_eq!(&game(read.source()), &read);
        }
    }

    #[test]
    fn the_quick_answers_agree_with_shakmaty(original in random_game()) {
        for position in original.positions() {
            let moves = position.legal_moves();
            for played in &moves {
                prop_assert_eq!(legal::is_only_move(&position, *played), moves.len() == 1);
            }
            for (from, to) in position.us().into_iter().flat_map(|from| Square::ALL.map(|to| (from, to))) {
                let role = position.board().role_at(from).unwrap();
                let quick = legal::plain_move(&position, role, from.into(), to);
                prop_assert!(quick.is_none_or(|quick| moves.contains(&quick)), "{quick:?}");
            }
        }
    }

    #[test]
    fn a_game_survives_each_language(original in random_game(), respell in select(&RESPELLINGS[..])) {
        let has_moved = |role| original.moves().any(|m| m.role() == role && !m.is_castle());
        for letters in LETTERS {
            let text = write(&original, spelled(&original, respell, letters), NUMBERINGS[1], " ");
            let (games, problems) = pgn::read(&text);
            // English is the standard, so a text that is legal in English is not in doubt.
            let movetext = text.rsplit("\"]").next().unwrap();
            let is_foreign = |c: char| !c.is_ascii() || (c.is_uppercase() && !"KQRBNO".contains(c));
            if !movetext.contains(is_foreign) {
                continue;
            }
            // A game in which few pieces move may fit two languages, and must then say so.
            let is_whole = problems.is_empty() || Role::ALL[1..].iter().copied().all(has_moved);
            let agreed = if is_whole { original.plies().len() } else { games[0].plies().len() };
            prop_assert!(games[0].moves().eq(original.moves().take(agreed)), "{text}\n{problems:?}");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..200)) {
        exercise(bytes);
    }

    #[test]
    fn jumbled_pgn_never_panics(
        opening in select(&["", "1. e4 ", "[Event \"a\"]\n", "e4 {", "e4 (d4 "][..]),
        fragments in vec(select(&FRAGMENTS[..]), 0..40),
    ) {
        exercise((opening.to_owned() + &fragments.concat()).into());
    }
}
