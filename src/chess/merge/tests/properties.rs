//! Pairs of copies of a random game, annotated at random.

use std::cmp::Ordering::{Equal, Greater, Less};

use proptest::prelude::*;
use shakmaty::{CastlingMode, Chess, Move, Position, san::SanPlus};

use super::{game, merge};
use crate::{
    base::score::eval::Eval,
    chess::{
        game::{Game, fen, glyph::is_move_mark, path::Path, ply::Notes, tests::every_path},
        pgn::write::as_given,
    },
};

const STARTS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R b KQkq - 0 40",
    "nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w GBgb - 0 1",
];

/// Few of each, so that copies often agree, overlap or conflict.
const TAGS: [(&str, &[&str]); 4] = [
    ("Event", &["?", "Open", "Ærø \\\"Cup\\\""]),
    (
        "date",
        &["????.??.??", "2024.??.??", "2024.03.09", "2025.01.01"],
    ),
    ("Annotator", &["-", "Ann", "Bob"]),
    ("WhiteElo", &["1500", "1620"]),
];
#[rustfmt::skip]
const NOTES: [&str; 16] = [
    "{Good}", "{Good move.}", "{50% [sic] {so}}", "; A line\n", "!", "??", "$14", "$36", "(Zz9)",
    "{[%cal Ge2e4]}", "{[%cal Ge2e4,Rd2d4]}", "{[%tqu x]}", "{[%clk 0:01:00]}", "{[%clk 0:00:59.5]}",
    "{[%emt 0:00:03]}", "(Kh5 {lost})",
];
#[rustfmt::skip]
const ENDS: [&str; 8] = [
    "", "*", "*", "1-0", "1/2-1/2", "oops", "oops {Later.} e4 (d4 d5) 0-1", "{Never closed",
];

struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 33) as usize % sides
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len())]
    }

    /// One of the first `among` legal moves.
    fn play(&mut self, position: &mut Chess, among: usize) -> Option<(Move, SanPlus)> {
        let legal = position.legal_moves();
        let played = *legal.get(self.roll(among.min(legal.len()).max(1)))?;
        Some((
            played,
            SanPlus::from_move_and_play_unchecked(position, played),
        ))
    }

    fn variation(&mut self, start: &Chess, depth: usize) -> String {
        let (mut position, mut text) = (start.clone(), String::new());
        for _ in 0..=self.roll(3) {
            let before = position.clone();
            let Some((_, san)) = self.play(&mut position, 2) else {
                break;
            };
            text += &format!(
                "{san} {} ",
                self.pick(&["", "", "", "!", "{So}", "{So so}"])
            );
            if depth < 2 && self.roll(6) == 0 {
                text += &self.variation(&before, depth + 1);
            }
        }
        format!("({text}) ")
    }

    fn scores(&mut self, position: &Chess) -> String {
        let eval = self.pick(&["", "[%eval 0.25]", "[%eval 0.25]", "[%eval #-2]"]);
        let name = self.pick(&["best", "best", "line", "second 0.10"]);
        let mut position = position.clone();
        let moves = (0..self.roll(3)).map_while(|_| self.play(&mut position, 2));
        let line: String = moves
            .map(|it| format!(" {}", it.0.to_uci(CastlingMode::Chess960)))
            .collect();
        if line.is_empty() {
            format!("{{{eval}}} ")
        } else {
            format!("{{{eval} [%{name}{line}]}} ")
        }
    }

    /// The moves follow from `moves` alone, and the notes from the dice.
    fn copy(&mut self, start: &str, moves: u64) -> Game {
        let mut text = format!("[FEN \"{start}\"]\n");
        for (name, values) in TAGS {
            if self.roll(2) == 0 {
                text += &format!("[{name} \"{}\"]\n", self.pick(values));
            }
        }
        text += self.pick(&["", "", "{Intro}", "{Intro, longer. [%eval 0.1]}"]);
        let (mut position, mut moves) = (fen::read(start).unwrap(), Dice(moves));
        let most = self.pick(&[1, 2, 5]);
        for _ in 0..=moves.roll(6) {
            let before = position.clone();
            let Some((_, san)) = moves.play(&mut position, usize::MAX) else {
                break;
            };
            text += &format!(" {san} ");
            for _ in 0..self.roll(most) {
                text += &match self.roll(4) {
                    0 => self.variation(&before, 0),
                    1 => self.scores(&position),
                    _ => format!("{} ", self.pick(&NOTES)),
                };
            }
        }
        game(&(text + self.pick(&ENDS)))
    }
}

#[track_caller]
fn assert_nothing_is_lost(copy: &Game, merged: &Game) {
    let text = merged
        .source()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    for (name, _) in copy.tags.iter().filter(|tag| tag.0 != "FEN") {
        assert!(
            copy.tags.known(name).is_none() || merged.tags.known(name).is_some(),
            "{name}"
        );
    }
    assert!(copy.result.as_str() == "*" || merged.result.as_str() != "*");
    for later in ["Later.", "d4 d5", "Never closed"] {
        let is_unread = copy.unread.as_ref().is_some_and(|it| it.contains(later));
        assert!(!is_unread || text.contains(later), "{later}");
    }
    for path in every_path(copy) {
        // Branches that start alike are one to a reader.
        let moves = |game: &Game, path| game.line_to(path).moves().collect::<Vec<_>>();
        let (mut kept, mut evals, paths) = (Notes::default(), Vec::new(), every_path(merged));
        for same in paths
            .iter()
            .filter(|it| moves(merged, it) == moves(copy, &path))
        {
            let notes = merged.notes_at(same);
            kept.append(notes);
            kept.best.extend(&notes.best);
            kept.second = kept.second.or(notes.second.clone());
            merged
                .variation_at(same)
                .inspect(|it| kept.append(&it.intro));
            evals.push(eval(merged, same));
        }
        assert!(!evals.is_empty(), "{path} is lost");
        let (notes, prose) = (copy.notes_at(&path), kept.comments.concat());
        assert!(notes.comments.iter().all(|it| prose.contains(it)));
        assert!(
            notes
                .shapes
                .iter()
                .all(|it| kept.shapes.iter().any(|kept| kept == it))
        );
        let commands = kept.commands.concat();
        assert!(
            notes
                .commands
                .iter()
                .all(|it| commands.contains(it.trim_end_matches(']')))
        );
        let is_kept = |nag: &u8| {
            kept.nags
                .iter()
                .any(|it| it == nag || (is_move_mark(*it) && is_move_mark(*nag)))
        };
        assert!(notes.nags.iter().all(is_kept));
        assert!(eval(copy, &path).is_none() || evals.iter().any(Option::is_some));
        if evals.contains(&eval(copy, &path)) {
            assert!(notes.best.is_empty() || !kept.best.is_empty());
            assert!(notes.second.is_none() || kept.second.is_some());
        }
    }
    for (ply, kept) in copy.plies().iter().zip(merged.plies()) {
        assert!(ply.clock.is_none() || kept.clock.is_some());
        assert!(ply.emt.is_none() || kept.emt.is_some());
    }
}

fn eval(game: &Game, path: &Path) -> Option<Eval> {
    game.ply_at(path).map_or(game.start_eval, |ply| ply.eval)
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn merging_is_symmetric_settles_and_loses_nothing(seed: u64, moves: u64) {
        let mut dice = Dice(seed);
        let start = dice.pick(&STARTS);
        let (a, b) = (dice.copy(start, moves), dice.copy(start, moves));
        for precedence in [Less, Equal, Greater] {
            let merged = merge(&a, &b, precedence);
            prop_assert!(merged.moves().eq(a.moves()));
            prop_assert_eq!(&merge(&b, &a, precedence.reverse()), &merged);
            prop_assert_eq!(&game(merged.source()), &merged);
            for (copy, has_lost) in [(&a, precedence.is_lt()), (&b, precedence.is_gt())] {
                assert_nothing_is_lost(copy, &merged);
                prop_assert_eq!(&merge(&merged, copy, Greater), &merged);
                if !has_lost {
                    prop_assert_eq!(&merge(&merged, copy, Equal), &merged);
                }
            }
        }
    }

    #[test]
    fn a_game_as_given_reads_back_with_all_that_it_held(seed: u64, moves: u64) {
        let mut dice = Dice(seed);
        let start = dice.pick(&STARTS);
        let given = dice.copy(start, moves);
        let read = game(&as_given(&given));
        assert_nothing_is_lost(&given, &read);
        prop_assert_eq!((read.result, read.analysis()), (given.result, given.analysis()));
        prop_assert_eq!(&read.unread, &given.unread);
        prop_assert_eq!(as_given(&read), as_given(&given));
    }
}
