//! What a puzzle asks for, and what it accepts.

use std::sync::Arc;

use shakmaty::{Color, Move};

use super::{
    content::{SharedReview, Solutions},
    puzzle::{NoPuzzle, Puzzle, PuzzleVerdict::*},
    puzzle_search::{Answer as Whose, PuzzleSearch, about_as_good},
    tests::{SCHOLAR, read_one, view},
};
use crate::{
    base::score::scale::Scale,
    chess::{analysis::Pv, numbering::nth_position},
    review::{
        reason::tests::{eval, playout},
        scoring::Review,
    },
};

/// As an embed gets it.
fn puzzle_in(text: &str, path: &str, solutions: Option<Solutions>) -> Result<Puzzle, NoPuzzle> {
    let game = read_one(text);
    let mut shared = SharedReview::new(&game, &game.analysis(), view());
    shared.solutions.extend(solutions);
    let linked = SharedReview::read(&shared.write().unwrap()).unwrap();
    let (game, path) = (Arc::new(linked.game), path.parse().unwrap());
    let review = Review::new(&game, &linked.analysis, Scale::Lichess);
    Puzzle::new(&game, &linked.analysis, &review, &path, &linked.solutions)
}

/// Black's moves after 3.Qh5.
fn line(sans: &str) -> Vec<Move> {
    playout(&read_one(SCHOLAR).position(nth_position(5)), sans)
        .moves()
        .into()
}

fn m(san: &str) -> Move {
    line(san)[0]
}

fn search(lines: &[(&str, &str)]) -> PuzzleSearch {
    let pv = |&(sans, score): &(&str, &str)| Pv {
        eval: eval(score),
        moves: line(sans),
    };
    PuzzleSearch {
        path: "6".parse().unwrap(),
        mover: Color::Black,
        played: Some(m("Nf6")),
        engines: m("g6"),
        lines: lines.iter().map(pv).collect(),
    }
}

const LINES: [(&str, &str); 4] = [
    ("g6 Qd1", "-30"),
    ("Qe7", "-9"),
    ("Qf6", "-7"),
    ("Nf6", "#1"),
];

fn verdicts(puzzle: &Puzzle) -> [super::puzzle::PuzzleVerdict; 4] {
    ["g6", "Qe7", "Qf6", "Nf6"].map(|san| puzzle.judge(m(san)))
}

#[test]
fn a_mistake_asks_for_what_is_about_as_good_as_the_best() {
    let puzzle = puzzle_in(SCHOLAR, "6", Some(search(&LINES).solutions(Whose::Engine))).unwrap();
    assert_eq!(verdicts(&puzzle), [Answer, AsGood, Worse, Played]);
    assert_eq!(puzzle.after(m("g6")).stepped(9).moves(), line("g6 Qd1"));
    assert_eq!(
        puzzle.refutation().unwrap().stepped(9).moves(),
        line("Nf6 Qxf7#")
    );
    assert_eq!(puzzle.without_reason().refutation(), None);

    let unsearched = puzzle_in(SCHOLAR, "6", None).unwrap();
    assert_eq!(verdicts(&unsearched), [Answer, Unknown, Unknown, Played]);
    assert_eq!(
        unsearched.after(m("g6")).stepped(9).moves(),
        line("g6 Qf3 Nf6")
    );

    let mates = search(&[("g6", "#-2"), ("Qe7", "#-5"), ("Qf6", "-3000")]);
    assert_eq!(
        about_as_good(&mates.lines, Color::Black),
        [m("g6"), m("Qe7")]
    );
}

#[test]
fn a_mistake_that_a_closer_look_clears_is_accepted_and_not_blamed() {
    let cleared = search(&[("g6", "-30"), ("Nf6", "-25")]).solutions(Whose::Engine);
    let puzzle = puzzle_in(SCHOLAR, "6", Some(cleared)).unwrap();
    assert_eq!(verdicts(&puzzle), [Answer, Worse, Worse, AsGood]);
    assert_eq!((puzzle.mistake(), puzzle.reason), (None, None));
}

#[test]
fn the_authors_move_can_be_the_answer_whatever_the_engine_thinks() {
    let bad = search(&LINES);
    let puzzle = puzzle_in(SCHOLAR, "6", Some(bad.solutions(Whose::Played))).unwrap();
    assert_eq!(verdicts(&puzzle), [AsGood, AsGood, Worse, Answer]);
    assert!(bad.is_played_much_worse() && puzzle.asks_for_played() && puzzle.reason.is_none());

    let fair = search(&[("g6", "-30"), ("Qf6", "-5"), ("Nf6", "0"), ("Qe7", "1")]);
    let puzzle = puzzle_in(SCHOLAR, "6", Some(fair.solutions(Whose::Played))).unwrap();
    assert_eq!(verdicts(&puzzle), [AsGood, Worse, AsGood, Answer]);
    assert!(!fair.is_played_much_worse());
}

#[test]
fn any_other_move_asks_for_itself_and_leads_into_the_authors_line() {
    for (path, comment) in [("1", ""), ("1.1.0", "Sharper."), ("7", "")] {
        let puzzle = puzzle_in(SCHOLAR, path, None).unwrap();
        let solved = puzzle.after(puzzle.answer);
        assert!(puzzle.asks_for_played());
        assert_eq!(
            (&*solved.path().to_string(), &*solved.notes().prose()),
            (path, comment)
        );
    }
}

#[test]
fn the_end_of_a_line_needs_a_search() {
    let unfinished = "1. e4 e5 2. Bc4 Nc6 3. Qh5 *";
    for path in ["0", "6", "9", "2.1.0"] {
        assert_eq!(
            puzzle_in(unfinished, path, None),
            Err(NoPuzzle::NoSuchMove(5))
        );
    }
    let search = PuzzleSearch {
        played: None,
        ..search(&LINES)
    };
    let puzzle = puzzle_in(unfinished, "6", Some(search.solutions(Whose::Played))).unwrap();
    assert_eq!(verdicts(&puzzle), [Answer, AsGood, Worse, Worse]);
}

#[test]
fn a_mistake_with_no_known_better_move_is_not_asked_for() {
    let scores_only = SCHOLAR.replace("[%best g7g6 h5f3 g8f6]", "");
    let refusal = NoPuzzle::NoBetterMove("3…Nf6".to_owned());
    assert_eq!(puzzle_in(&scores_only, "6", None), Err(refusal));
}
