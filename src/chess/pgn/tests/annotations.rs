//! Comments, scores, clocks and variations.

use shakmaty::Color;

use super::game;
use crate::chess::{
    game::{
        time::Time,
        time_control::{Speed, TimeControl},
    },
    numbering::{nth_ply, nth_position},
};

#[test]
fn scores() {
    for (first, second, meant) in [
        ("0.125", "−1.5", ["0.13", "-1.5"]),
        ("1", "-3", ["1", "-3"]),
        ("25", "-3", ["0.25", "-0.03"]),
        ("25", "0.3", ["25", "0.3"]),
        ("1,25", "-0,30", ["1.25", "-0.3"]),
        ("1,25", "-30,25", ["0.01", "-0.3"]),
        ("32764,20", "-32765,20", ["#2", "#-1"]),
        ("+M3", "M-2", ["#3", "#-2"]),
        ("-#3", "mate 4", ["#-3", "#4"]),
        ("#0", "99999999999", ["", ""]),
    ] {
        let game = game(&format!(
            "1. e4 {{[%eval {first}]}} e5 {{[%EVAL\u{a0}{second} ]}}"
        ));
        let evals = game
            .plies()
            .iter()
            .map(|ply| ply.eval.map(|eval| eval.to_field()));
        assert_eq!(
            evals.map(Option::unwrap_or_default).collect::<Vec<_>>(),
            meant
        );
    }
}

#[test]
fn notes_stay_with_their_move() {
    let game = game(
        "{Intro [%eval 0.3] [%best d2d4 d7d5]} 1. e4!? $14 {<b>Bold</b>\n[%cal Ge2e4] move} \
         {[%eval 0.2] [%best c7c5] [%second 0.4 e7e6]} e5± (a slip) {[%best e2e4]} 1-0 {Time}",
    );
    assert_eq!(game.intro.comments, ["Intro"]);
    let (first, second) = (game.plies()[0].notes(), game.plies()[1].notes());
    assert_eq!(
        (&first.nags[..], &second.nags[..]),
        (&[5, 14][..], &[16][..])
    );
    assert_eq!(first.comments, ["<b>Bold</b> move"]);
    assert_eq!(second.comments, ["a slip", "Time"]);
    assert!(first.shapes.commands().eq(["[%cal Ge2e4]"]));
    assert_eq!(second.commands, ["[%best e2e4]"]);

    let analysis = game.analysis();
    let top = |position| Some(game.uci(analysis.at(nth_position(position))?.top_move()?));
    assert_eq!(
        [0, 1, 2].map(top),
        [Some("d2d4".into()), Some("c7c5".into()), None]
    );
    assert_eq!(analysis.at(nth_position(0)).unwrap().best.moves.len(), 2);
    assert_eq!(
        analysis
            .at(nth_position(1))
            .unwrap()
            .second
            .as_ref()
            .unwrap()
            .eval
            .to_field(),
        "0.4"
    );
}

#[test]
fn variations_become_standard() {
    let game =
        game("1.e4 e5 (1…c5!? 2.Sf3 (2.c3 ;solid\nd5) d6 3.Lb5) (1...-- 2.d4 Sf9 3.c4) 2.Sf3");
    let sicilian = "1... c5 $5 2. Nf3 ( 2. c3 { solid } 2... d5 ) 2... d6 3. Bb5+";
    assert_eq!(
        game.variations(nth_ply(2)),
        [sicilian, "1... -- 2. d4 { Sf9 3.c4 }"]
    );
    assert!(game.intro.variations.is_empty() && game.variations(nth_ply(1)).is_empty());
}

#[test]
fn ratings() {
    let rating = |tag| {
        game(&format!("[WhiteElo \"{tag}\"] e4"))
            .rating(Color::White)
            .map(|r| r.get())
    };
    assert_eq!(["1432", "1500?"].map(rating), [Some(1432), Some(1500)]);
    assert_eq!(
        ["?", "-", "", "0", "unrated", "99999"].map(rating),
        [None; 6]
    );
}

#[test]
fn time_controls() {
    for (written, shown, speed) in [
        ("60", "1+0", Speed::Bullet),
        ("15+0", "0.25+0", Speed::Bullet),
        ("180+2", "3+2", Speed::Blitz),
        ("5|1", "5+1", Speed::Blitz),
        ("5+3", "5+3", Speed::Blitz),
        ("15'+10\"", "15+10", Speed::Rapid),
        ("G/15;d5", "15+0", Speed::Rapid),
        ("90 mins", "90+0", Speed::Classical),
        ("90+30", "90+30", Speed::Classical),
        ("1:30:00+30", "90+30", Speed::Classical),
        ("40/5400+30:1800+30", "40/90+30, 30+30", Speed::Classical),
        ("1/259200", "3 days a move", Speed::Daily),
        ("1 day per move", "1 day a move", Speed::Daily),
    ] {
        let control = TimeControl::read(written, None).expect(written);
        assert_eq!(
            (&*control.to_string(), control.speed()),
            (shown, speed),
            "{written}"
        );
    }
    let ten_seconds = TimeControl::read("10", Some(Time::from_seconds(10))).unwrap();
    assert_eq!(ten_seconds.base(), Time::from_seconds(10));
    assert_eq!(
        ["", "casual", "0/60"].map(|text| TimeControl::read(text, None)),
        [None, None, None]
    );
}

#[test]
fn time_spent() {
    for (control, clocks, spent) in [
        (
            "180+2",
            ["3:00", "2:55", "2:52"],
            [Some(0.0), Some(7.0), Some(5.0)],
        ),
        ("180+2", ["3:01.5", "", "2:52"], [Some(0.5), None, None]),
        (
            "180+2",
            ["1:30", "1:25", "1:45"],
            [Some(0.0), Some(5.0), None],
        ),
        (
            "2/600:300",
            ["9:00", "13:00", "12:30"],
            [Some(60.0), Some(60.0), Some(30.0)],
        ),
        (
            "1/86400",
            ["23:00:00", "24:00:00", ""],
            [Some(3600.0), Some(0.0), None],
        ),
        ("?", ["3:00", "2:55", "2:52"], [None, Some(5.0), Some(3.0)]),
        ("?", ["3:00", "3:01", "2:52"], [None, None, None]),
    ] {
        let [a, b, c] = clocks.map(|clock| format!("{{[%clk {clock}]}}"));
        let game = game(&format!(
            "[TimeControl \"{control}\"] e4 {a} e5 d4 {b} d5 c4 {c}"
        ));
        let whites = game
            .time_spent()
            .into_iter()
            .step_by(2)
            .map(|time| time.map(Time::seconds));
        assert_eq!(whites.collect::<Vec<_>>(), spent, "{control} {clocks:?}");
    }
    let stated = game("1. e4 {[%emt 0:0:6]} e5 (1:05)").time_spent();
    assert_eq!(
        stated,
        [6, 65].map(|seconds| Some(Time::from_seconds(seconds)))
    );
}

#[test]
fn times_are_shown_as_on_a_clock() {
    for (pgn, shown) in [
        ("0:00:07.5", "0:07.5"),
        ("0:04:59.6", "4:59"),
        ("72:00:00", "72:00:00"),
    ] {
        let time = Time::read(pgn).unwrap();
        assert_eq!((&*time.to_pgn(), &*time.to_string()), (pgn, shown));
    }
}
