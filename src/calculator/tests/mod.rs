mod carrying;
mod properties;
mod reports;

use super::{
    Calculator, accuracy, classify, impact,
    typed::{self, FieldMessage, Tone},
};
use crate::{
    base::{
        chart::{Chart, svg::svg},
        norms::Peers,
        route::Route,
        score::{
            eval::Eval,
            impact::{Minutes, Rating, Stage},
            weighted::Counts,
            win::Swing,
        },
    },
    chess::{classics, game::fen, numbering::nth_position, pgn},
};

fn open(address: &str) -> Route {
    let address = Route::parse(address);
    (Calculator::of(address.tool).unwrap().open)(&address)
}

fn assert_refused<T>(read: fn(&str) -> Result<T, FieldMessage>, tone: Tone, texts: &[&str]) {
    for text in texts {
        assert_eq!(
            read(text).err().map(|message| message.tone),
            Some(tone),
            "{text:?}"
        );
    }
}

#[test]
fn evaluations_as_people_type_them() {
    for (expected, texts) in [
        (
            "1.5",
            &["+1.5", "1,5", " 1.50 ", "\u{a0}1.5\u{200b}", "+ 1.5"][..],
        ),
        ("-1.5", &["-1.5", "−1.5", "–1,5"]),
        ("0.5", &[".5", ",5", "0.5"]),
        ("1", &["1.", "1", "01"]),
        ("0", &["-0", "0.004"]),
        ("#3", &["#3", "M3", "m3", "+M3", "#+3"]),
        ("#-3", &["#-3", "-M3", "#−3", "-#3", "M-3"]),
    ] {
        for text in texts {
            assert_eq!(
                typed::eval(text).map(Eval::to_field).as_deref(),
                Ok(expected),
                "{text:?}"
            );
        }
    }
    assert_refused(
        typed::eval,
        Tone::Unfinished,
        &["", " ", "-", "−", "+", ".", "-.", "#", "#-", "M", "-M"],
    );
    let wrong = [
        "abc", "NaN", "inf", "1e999", "1e3", "--1", "1.2.3", "1 5", "#0", "#1.5", "-#-3", "10000",
        "0x10",
    ];
    assert_refused(typed::eval, Tone::Wrong, &wrong);
}

#[test]
fn a_doubtful_evaluation_gets_a_hint() {
    let hint = |text| typed::eval_message(text).map(|message| (message.tone, message.text));
    assert_eq!(
        hint("-150"),
        Some((
            Tone::Hint,
            "Read as pawns. For centipawns, enter -1.5.".into()
        ))
    );
    assert_eq!(
        hint("0.125"),
        Some((Tone::Hint, "Read as +0.13: whole centipawns.".into()))
    );
    assert_eq!([hint("12"), hint("25.31"), hint("#30")], [None, None, None]);
}

#[test]
fn the_sign_key_works_on_unfinished_text_and_mates() {
    let flipped = ["", "-", "1.5", "+2", "−2", "#3", "#-3", "-M3"].map(typed::flip_sign);
    assert_eq!(flipped, ["-", "", "-1.5", "-2", "2", "#-3", "#3", "M3"]);
}

#[test]
fn times_as_people_type_them() {
    let times = ["5", "2,5", "2:30", "1:05:00", "90:00", ":30", "0:07.5", "0"];
    assert_eq!(
        times.map(|text| typed::minutes(text).unwrap().get()),
        [5.0, 2.5, 2.5, 65.0, 90.0, 0.5, 0.125, 0.0]
    );
    assert_refused(
        typed::minutes,
        Tone::Unfinished,
        &["", ".", "2:", "2:3", "1:05:", "1:05:0"],
    );
    assert_refused(
        typed::minutes,
        Tone::Wrong,
        &[
            "-",
            "-1",
            "2:7",
            "2:60",
            "1:60:00",
            "1:5:00",
            "1:00:00:00",
            "soon",
            "1e999",
        ],
    );
}

#[test]
fn stages_ratings_and_counts() {
    assert_eq!(
        ["0", "1.", ",7"].map(|text| typed::stage(text).unwrap().get()),
        [0.0, 1.0, 0.7]
    );
    assert_refused(typed::stage, Tone::Unfinished, &["", "."]);
    assert_refused(
        typed::stage,
        Tone::Wrong,
        &["1.01", "2", "-", "-0.1", "NaN"],
    );

    assert_eq!(
        ["100", " 4000 "].map(|text| typed::rating(text).unwrap().get()),
        [100, 4000]
    );
    assert_refused(typed::rating, Tone::Unfinished, &["", "15", "99"]);
    assert_refused(
        typed::rating,
        Tone::Wrong,
        &["0", "4001", "65636", "-1500", "1500.5", "GM"],
    );

    assert_eq!(["", " 7 "].map(typed::count), [Ok(0), Ok(7)]);
    assert_refused(
        typed::count,
        Tone::Wrong,
        &["-", "-1", "1.5", "1e3", "1000001", "99999999999999999999"],
    );
}

#[test]
fn a_missing_value_is_the_examples() {
    assert_eq!(
        open("?tool=impact&rating=900&other=1").suffix(),
        "?tool=impact&before=2&after=-1&stage=0.7&minutes=5&rating=900"
    );
    assert_eq!(
        accuracy::read(&open("?tool=accuracy")),
        Some(Counts([35, 5, 0, 0, 0, 0]))
    );
    assert_eq!(
        accuracy::read(&open("?tool=accuracy&blunder=2")),
        Some(Counts([0, 0, 0, 0, 0, 2]))
    );
}

#[test]
fn a_total_must_match() {
    let message = |total: &str| {
        (accuracy::CALCULATOR.message)(&open(&format!("?tool=accuracy&total={total}")), "total")
    };
    assert_eq!([message("40"), message("")], [None, None]);
    assert_eq!(
        message("41"),
        Some(FieldMessage::refusal(
            "The counts add up to 40, not 41.",
            false
        ))
    );
    assert_eq!(message("4").unwrap().tone, Tone::Unfinished);
    assert_eq!(accuracy::read(&open("?tool=accuracy&total=41")), None);
}

#[test]
fn advice_starts_with_the_worst_errors() {
    assert_eq!(
        accuracy::advice(Counts([16, 8, 10, 4, 0, 2])),
        "Work on the 2 blunders first: good play there would have made it 84.5%."
    );
    assert!(
        accuracy::advice(Counts([9, 0, 0, 1, 0, 0])).starts_with("Work on the inaccuracy first")
    );
    assert!(accuracy::advice(Counts::default()).starts_with("With no moves"));
}

#[test]
fn the_working_uses_the_users_numbers() {
    let example = impact::read(&open("?tool=impact"));
    assert_eq!(
        impact::step_sums(example.unwrap()),
        [
            "|2 − (−1)|",
            "× 0.7 × 100",
            "× e^(−5 / 10)",
            "× 2000 / 1500"
        ]
    );
    assert_eq!(
        impact::step_results(example.unwrap()).map(|result| result.to_string()),
        ["3.0", "210", "127.4", "169.8"]
    );
}

#[test]
fn a_misleading_impact_says_so() {
    let meaning = |query: &str| {
        impact::meaning(impact::read(&open(&format!("?tool=impact&{query}"))).unwrap())
    };
    for (query, words) in [
        ("before=-1&after=2", "the evaluation rose"),
        ("before=2&after=2", "lost nothing"),
        ("before=12&after=8", "overstates"),
        ("stage=0", "still a blunder"),
        ("before=0&after=-M1&minutes=60", "still a blunder"),
        ("before=0&after=-1.3&minutes=60", "still a mistake"),
        ("before=0&after=-0.3", "can make up for"),
        ("", "changes the game"),
    ] {
        assert!(
            meaning(query).contains(words),
            "{query}: {}",
            meaning(query)
        );
        assert_eq!(
            meaning(query).contains("make up for"),
            words.contains("make up for")
        );
    }
}

#[test]
fn a_blunder_is_placed_among_real_ones() {
    let placed = |query: &str| {
        let impact = impact::read(&open(&format!("?tool=impact&{query}"))).unwrap();
        (
            Peers::new(impact.rating, false).blunder_percentiles(impact),
            impact::standing(impact),
        )
    };
    let (small, large) = (placed("before=1&after=-1"), placed("before=5&after=-M2"));
    assert!(
        small.0.0 < large.0.0 && small.0.1 < 25 && large.0.1 > 90,
        "{small:?} {large:?}"
    );
    assert!(small.1.contains("real blunders by players rated 1500"));
    assert!(placed("before=0&after=-0.5").1.contains("too little"));
}

#[test]
fn a_top_move_is_read_aloud_as_best() {
    let played = classify::read(&open("?tool=classify&before=0.3&after=0.3&top=1"));
    assert!(
        classify::chart(played)
            .description()
            .ends_with("label is Best.")
    );
}

#[test]
fn before_and_after_never_overprint() {
    let evals = ["-M3", "-12", "-5", "-0.2", "0", "0.3", "5", "12", "M3"];
    for (side, before) in ["white", "black"]
        .into_iter()
        .flat_map(|side| evals.map(|it| (side, it)))
    {
        for after in evals {
            let inputs = open(&format!(
                "?tool=classify&side={side}&before={before}&after={after}"
            ));
            let drawn = svg(&classify::chart(classify::read(&inputs)));
            let [first, second] = ["Before", "After"].map(|word| {
                let (start, _) = drawn.rsplit_once(word).unwrap();
                let (_, tag) = start.rsplit_once('<').unwrap();
                let at = |name| -> f64 {
                    let (_, value) = tag.split_once(&format!(" {name}=\"")).unwrap();
                    value.split('"').next().unwrap().parse().unwrap()
                };
                let width = 7.5 * word.len() as f64;
                let left = at("x") - if tag.contains("\"end\"") { width } else { 0.0 };
                (left, left + width, at("y"))
            });
            let is_apart =
                first.1 < second.0 || second.1 < first.0 || (first.2 - second.2).abs() >= 12.0;
            assert!(is_apart, "{side} {before} {after}: {first:?} {second:?}");
        }
    }
}

#[test]
fn differences_between_scales_are_explained() {
    for (query, words) in [
        (
            "before=1.17&after=2.11",
            "agree. On the plain scale, Inaccuracy means 5–10 points lost.",
        ),
        ("before=-0.8&after=1.35", "start Blunder at 20"),
        ("before=0&after=0.1", "under 2 points Excellent"),
        (
            "before=0&after=0.54",
            "Borderline: Inaccuracy starts at 5 points",
        ),
        ("top=1", "never marks its engine’s top move"),
        ("before=12&after=M3", "allows mate"),
        ("before=-M3&after=-12", "gives up a mate"),
        ("before=2&after=1", "Black’s chances rose"),
    ] {
        let meaning = classify::read(&open(&format!("?tool=classify&{query}")))
            .unwrap()
            .meaning();
        assert!(meaning.contains(words), "{query}: {meaning}");
    }
}

#[test]
fn the_drops_start_from_the_users_evaluation() {
    let rows = |query: &str| {
        classify::drops(classify::read(&open(&format!("?tool=classify&{query}")))).rows
    };
    assert_eq!(
        rows("before=0&side=white")[0],
        ["Inaccuracy", "0.55", "−0.55"]
    );
    assert_eq!(
        rows("before=-3&side=black")[2],
        ["Blunder", "1.89", "−1.11"]
    );
    assert_eq!(
        rows("before=-9&side=white")[0],
        ["Inaccuracy", "–", "too late"]
    );
    assert_eq!(
        classify::bands().rows[3],
        ["Mistake", "10–15", "10–20", "0.10–0.20"]
    );
}

#[test]
fn each_classic_example_is_a_move_of_its_game() {
    let games: Vec<_> = classics::ALL
        .iter()
        .flat_map(|classic| pgn::read(classic.pgn).0)
        .collect();
    let classics = classify::CALCULATOR
        .examples
        .iter()
        .filter(|example| example.position.is_some());
    assert_eq!(classics.clone().count(), 4);
    for example in classics {
        let played = classify::read(&classify::CALCULATOR.example(example)).unwrap();
        let found = games.iter().find_map(|game| {
            let at = game
                .positions()
                .iter()
                .position(|position| Some(fen::write(position).as_str()) == example.position)?;
            let analysis = game.analysis();
            Some(Swing::of(
                played.mover,
                analysis.at(nth_position(at))?.best.eval,
                analysis.at(nth_position(at + 1))?.best.eval,
            ))
        });
        assert_eq!(found, Some(played.swing), "{}", (example.name)());
    }
}
