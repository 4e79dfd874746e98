//! The JSON of whole files, against answers that come from elsewhere.

use std::{env, fs, io, mem::discriminant, path::Path};

use blunderscope::Report;
use serde_json::{Value, json};

fn review(pgn: &[u8]) -> Value {
    serde_json::from_str(Report::read(pgn).unwrap().json()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn column(game: &Value, field: &str) -> Value {
    list(&game["moves"])
        .iter()
        .map(|ply| ply[field].clone())
        .collect()
}

#[test]
fn ordinary_files_give_their_right_answers() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pgn/ordinary");
    let answers = fs::read(folder.join("expected.json")).unwrap();
    let answers: serde_json::Map<_, _> = serde_json::from_slice(&answers).unwrap();
    assert_eq!(answers.len(), 47);
    for (name, answer) in answers {
        let found = review(&fs::read(folder.join(&name)).unwrap());
        assert_eq!(
            list(&found["games"]).len(),
            list(&answer["games"]).len(),
            "{name}"
        );
        for (game, answer) in list(&found["games"]).iter().zip(list(&answer["games"])) {
            check_game(&name, game, answer);
        }
        let problems = list(&found["problems"]);
        assert_eq!(
            problems.len(),
            answer.get("problem").iter().len(),
            "{name}: {problems:?}"
        );
        for problem in problems {
            let answer = &answer["problem"];
            assert_eq!(
                (&problem["game"], &problem["ply"]),
                (&answer["game"], &answer["ply"])
            );
            for word in list(&answer["must_mention"]) {
                let message = problem["message"].as_str().unwrap();
                assert!(
                    message.contains(word.as_str().unwrap()),
                    "{name}: {message}"
                );
            }
        }
    }
}

fn check_game(name: &str, game: &Value, answer: &Value) {
    for field in ["white", "black", "result", "start_fen"] {
        assert_eq!(game[field], answer[field], "{name}: {field}");
    }
    assert_eq!(game["chess960"], answer["chess960"] == true, "{name}");
    let moves = list(&game["moves"]);
    let columns = [
        ("uci", "uci"),
        ("clock_s", "clocks_s"),
        ("emt_s", "emt_s"),
        ("eval", "evals"),
    ];
    for (field, answer_field) in columns {
        let mut nothing = vec![Value::Null; moves.len()];
        if field == "eval" && answer.get("ends").is_some_and(|ends| ends != "checkmate") {
            nothing[moves.len() - 1] = json!(0);
        }
        let expected = answer.get(answer_field).cloned().unwrap_or(nothing.into());
        assert_eq!(column(game, field), expected, "{name}: {field}");
    }
    if answer["ends"] == "checkmate" {
        assert_eq!(moves.last().unwrap()["label"], "best", "{name}");
    }
    if let Some(expected) = answer.get("only_move_plies") {
        let forced = (1..=moves.len()).filter(|ply| moves[ply - 1]["special"] == "forced");
        assert_eq!(&forced.collect::<Value>(), expected, "{name}");
    }
}

#[test]
#[ignore = "needs the games that LICHESS_GAMES names"]
fn lichess_games_give_lichess_figures() {
    const FIGURES: [&str; 4] = ["accuracy", "acpl", "phases", "phase_accuracy"];
    let path = env::var_os("LICHESS_GAMES").expect("LICHESS_GAMES");
    let (mut marks, mut extra_marks, mut figures) = (0, 0, [0; 4]);
    for line in fs::read_to_string(path).unwrap().lines() {
        let answer: Value = serde_json::from_str(line).unwrap();
        let found = review(answer["pgn"].as_str().unwrap().as_bytes());
        let (id, mut game) = (&answer["id"], found["games"][0].clone());
        assert_eq!(found["problems"], json!([]), "{id}");
        for side in game["phase_accuracy"].as_object_mut().unwrap().values_mut() {
            side.as_object_mut()
                .unwrap()
                .retain(|_, accuracy| !accuracy.is_null());
        }
        for (field, count) in FIGURES.into_iter().zip(&mut figures) {
            if let Some(expected) = answer.get(field) {
                assert_eq!(&game[field], expected, "{id}: {field}");
                *count += 1;
            }
        }
        for (label, mark) in list(&column(&game, "label"))
            .iter()
            .zip(list(&answer["marks"]))
        {
            if !mark.is_null() {
                assert_eq!(label, mark, "{id}");
                marks += 1;
            } else if label == "inaccuracy" || label == "mistake" || label == "blunder" {
                extra_marks += 1;
            }
        }
    }
    println!("Equal: {marks} marks, and {FIGURES:?} in {figures:?} games");
    println!("Marked by us alone: {extra_marks}");
    assert!(marks > 0, "the file has no marks to compare");
    // Lichess spares its engine's top move, and a file does not say which that was.
    assert!(extra_marks * 20 <= marks, "over 5% more marks than Lichess");
}

#[test]
fn a_game_without_scores_has_no_figures() {
    let found = review(b"[White \"<b>\\\"A\\\"</b>\"] 1. h4 {[%clk 0:00:59.5]} a5");
    let (game, nobody) = (&found["games"][0], json!({ "white": null, "black": null }));
    assert_eq!(
        (&found["format"], &game["white"]),
        (&json!(1), &json!("<b>\"A\"</b>"))
    );
    assert_eq!((&game["accuracy"], &game["acpl"]), (&nobody, &nobody));
    assert_eq!(
        game["phases"],
        json!({ "middlegame": null, "endgame": null })
    );
    let no_phase = json!({ "opening": null, "middlegame": null, "endgame": null });
    assert_eq!(
        game["phase_accuracy"],
        json!({ "white": no_phase, "black": no_phase })
    );
    assert_eq!(column(game, "label"), json!([null, null]));
    assert_eq!(column(game, "clock_s"), json!([59.5, null]));
}

/// Every field of `old` is in `new`, with a value of the same type. Values may be corrected.
fn check_shape(path: &str, old: &Value, new: Option<&Value>) {
    let new = new.unwrap_or_else(|| panic!("{path} is gone"));
    assert_eq!(discriminant(old), discriminant(new), "{path}");
    for (name, old) in old.as_object().into_iter().flatten() {
        check_shape(&format!("{path}.{name}"), old, new.get(name));
    }
    for (index, old) in old.as_array().into_iter().flatten().enumerate() {
        check_shape(&format!("{path}[{index}]"), old, new.get(index));
    }
}

#[test]
fn the_first_releases_fields_are_all_there() {
    let frozen = serde_json::from_str(include_str!("fixtures/review-v1.json")).unwrap();
    let found = review(include_bytes!("fixtures/review-v1.pgn"));
    check_shape("review", &frozen, Some(&found));
}

#[test]
fn a_side_with_a_rating_gets_a_percentile() {
    let moves = "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Qh5 {[%eval -0.2]} g6 {[%eval 5.1]} *";
    let percentile = |tags: &str| {
        review(format!("{tags}\n\n{moves}").as_bytes())["games"][0]["percentile"].clone()
    };
    let found = percentile("[WhiteElo \"1300\"]");
    assert!(
        found["white"].as_u64() > Some(80) && found["black"].is_null(),
        "{found}"
    );
    assert!(percentile("[BlackElo \"1300\"]")["black"].as_u64().unwrap() < 20);
}

#[test]
fn an_endless_file_is_refused() {
    let report = Report::read(io::repeat(b' ')).unwrap();
    assert!(report.problems()[0].contains("50 MB"));
    let found: Value = serde_json::from_str(report.json()).unwrap();
    assert_eq!(found["games"], json!([]));
    assert!(found["problems"][0]["game"].is_null() && found["problems"][0]["ply"].is_null());
}
