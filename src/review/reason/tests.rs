//! For each motif, a position where it holds and near misses where it must not be claimed.

use shakmaty::{Chess, Position, san::SanPlus};

use super::{
    Reason, Turn, clock::ClockNote, effect::Effect, kind::ReasonKind, mate_pattern::MatePattern,
    playout::Playout,
};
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
        let found = format!("{}: {}", reason.kind().key(), reason.text());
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

/// With `--nocapture` it prints them, to be read.
#[test]
fn every_kind_of_reason_is_put_into_words_in_every_language() {
    let rows = include_str!("../../../tests/fixtures/reasons.txt").lines();
    let rows = rows.filter(|it| it.contains('|') && !it.starts_with("//"));
    let reasons =
        Vec::from_iter(rows.map(|row| explain(&Vec::from_iter(row.split('|').map(str::trim)))));
    for code in messages::codes()
        .unwrap()
        .iter()
        .filter(|it| *it != messages::ENGLISH)
    {
        crate::base::text::tests::speak(code);
        for reason in &reasons {
            let (own, english) = (
                reason.text(),
                crate::base::text::in_english(|| reason.text()),
            );
            println!("{code} {}\n   {english}\n   {own}", reason.kind().name());
            assert!(own != english && own.ends_with('.'), "{own}");
            assert!(
                !own.contains("  ") && !own.contains(" ,") && !own.starts_with(char::is_lowercase),
                "{own}"
            );
        }
    }
}

#[test]
fn no_reason_has_more_than_two_sentences_or_four_plies() {
    let text = include_str!("../../../tests/fixtures/reasons.txt");
    for reason in text.lines().filter(|it| it.starts_with("    ")) {
        let is_move = |word: &&str| {
            word.trim_matches([',', '.', ':'])
                .rsplit(['.', '…'])
                .next()
                .is_some_and(|it| it.len() > 2 && it.parse::<SanPlus>().is_ok())
                || word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(['.', '…'])
        };
        assert!(reason.split(' ').filter(is_move).count() <= 4, "{reason}");
        assert!(reason.matches(". ").count() <= 1, "{reason}");
    }
}

#[test]
fn the_themes_start_with_the_main_one() {
    let decoy = explain(&[
        "3q2k1/p4pp1/8/4N3/8/8/P4PP1/6KR b",
        "a6",
        "Rh8+ Kxh8 Nxf7+ Kg8 Nxd8 a5",
        "Qd5",
        "0 -500",
    ]);
    assert_eq!(decoy.themes(), ["attraction", "fork"]);
    let mate = explain(&[
        "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b",
        "Rd2",
        "Re8#",
        "Kf8",
        "0 #-1",
    ]);
    assert_eq!(
        (mate.themes(), mate.oversight()),
        (vec!["backRankMate", "mate"], Some("moved-defender"))
    );
}

#[test]
fn a_mate_is_named_only_by_its_own_pattern() {
    for (position, theme) in [
        ("6rk/5Npp/8/8/8/8/8/6K1", Some("smotheredMate")),
        ("6rk/5Np1/8/8/8/8/2B5/6K1", None),
        ("8/4N1pk/8/7R/8/8/8/6K1", Some("anastasiaMate")),
        ("8/5Kpk/8/7R/8/8/8/8", None),
        ("7k/7R/5N2/8/8/8/8/6K1", Some("arabianMate")),
        ("7k/7R/6K1/3B4/8/8/8/8", None),
        ("4R3/4kp2/3p1N2/4P3/8/8/8/6K1", Some("hookMate")),
        ("2kr4/3p4/B7/8/5B2/8/8/6K1", Some("bodenMate")),
        ("7k/7p/8/3BB3/8/8/8/6K1", Some("doubleBishopMate")),
        ("8/5K2/4p3/4k3/3Q2P1/2P5/8/8", None),
        ("8/8/4p3/4kp2/3Q4/2P5/8/6K1", Some("dovetailMate")),
    ] {
        let mated = fen::read(&format!("{position} b")).unwrap();
        assert!(mated.is_checkmate() || theme.is_none(), "{position}");
        assert_eq!(
            MatePattern::of(&mated).map(MatePattern::theme),
            theme,
            "{position}"
        );
    }
}

#[test]
fn a_move_is_described_by_the_most_that_it_does() {
    for (moves, said) in [
        ("e4", "1.e4 puts a pawn in the centre."),
        ("e4 e5 Nf3", "2.Nf3 attacks the pawn on e5."),
        ("e4 e5 Nf3 Nc6", "2…Nc6 protects the pawn on e5."),
        ("e4 e5 Bc4 Nc6 Qh5", "3.Qh5 threatens mate on f7."),
        ("e4 e5 Bc4 Nc6 Qh5 Qe7", "3…Qe7 stops the mate on f7."),
        ("e4 d5 exd5 Qxd5", "2…Qxd5 takes back on d5."),
        (
            "e4 d5 exd5 Qxd5 Nc3 Qd8",
            "3…Qd8 moves the attacked queen away.",
        ),
        ("d4 d5 c4 e6 Nc3 Nf6 Bg5", "4.Bg5 pins the knight on f6."),
        ("Nf3", "1.Nf3 develops the knight."),
        ("h3", ""),
    ] {
        let game = playout(&Chess::new(), moves);
        let turn = Turn::new(&game, nth_ply(game.moves().len())).unwrap();
        let found = Effect::of(turn.before(), turn.played(), turn.previous()).map(Effect::sentence);
        assert_eq!(found.unwrap_or_default(), said);
    }
}

#[test]
fn the_reply_has_an_arrow_also_where_a_chance_was_missed() {
    let reason = explain(&[
        "r3k3/7p/8/3N4/8/8/7P/4K3 w",
        "h3",
        "Kd7 h4",
        "Nc7+ Kd7 Nxa8 Kc6",
        "400 -300",
    ]);
    assert_eq!(
        Vec::from_iter(
            reason
                .arrows()
                .iter()
                .map(|it| format!("{}{}", it.from, it.to))
        ),
        ["e8d7"]
    );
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
