//! The accuracy calculator, filled in from each site's report.

use super::*;
use crate::calculator::form::{Form, PASTED, PASTED_SIDE};

fn form(query: &str) -> Form {
    Form::new(
        &accuracy::CALCULATOR,
        &Route::parse(&format!("?tool=accuracy&{query}")),
    )
}

fn counts(form: &Form) -> Option<[u32; 6]> {
    accuracy::read(form.inputs()).map(|it| it.0)
}

#[test]
fn the_rest_of_a_lichess_report_is_estimated_on_request() {
    let mut form = form("inaccuracy=4&mistake=2&blunder=1&total=37");
    assert_eq!(counts(&form), None);
    form.estimate();
    let [best, excellent, good, marked @ ..] = counts(&form).unwrap();
    assert_eq!((best + excellent + good, marked), (30, [4, 2, 1]));
    assert!(best > excellent && excellent > 0 && good > 0);
    let card = (accuracy::CALCULATOR.card)(form.inputs()).unwrap();
    assert!(card.description().contains("An estimate"));

    form.type_in("blunder", "11");
    assert_eq!(counts(&form).unwrap()[..3].iter().sum::<u32>(), 20);
    form.type_in("blunder", "40");
    assert_eq!(
        form.message("total").unwrap().text,
        "The counts add up to 46, not 37."
    );
}

#[test]
fn a_link_keeps_its_estimate_and_a_typed_count_ends_it() {
    let mut form = form("report=lichess&best=1&excellent=2&good=3&blunder=1&total=7");
    assert_eq!(counts(&form), Some([1, 2, 3, 0, 0, 1]));
    form.type_in("best", "01");
    assert_eq!(form.inputs().get("report"), None);
}

#[test]
fn chesscoms_own_labels_go_into_the_six() {
    let mut form = form("brilliant=1&great=2&book=5&best=10&good=3&mistake=1&miss=2");
    assert_eq!(counts(&form), Some([13, 0, 8, 0, 3, 0]));
    form.edit("report", "");
    assert_eq!((form.text("best"), form.inputs().get("miss")), ("13", None));
    assert_eq!(counts(&form), Some([13, 0, 8, 0, 3, 0]));
}

#[test]
fn a_chesscom_report_is_read_however_it_is_laid_out() {
    let rows = [
        ("Brilliant", 1, 0),
        ("Great", 2, 1),
        ("Book", 4, 4),
        ("Best", 11, 9),
        ("Excellent", 6, 7),
        ("Good", 3, 2),
        ("Inaccuracy", 2, 3),
        ("Mistake", 1, 2),
        ("Miss", 0, 1),
        ("Blunder", 1, 2),
    ];
    let layouts: [fn(&str, u32, u32) -> String; 4] = [
        |name, white, black| format!("{name}\n{white}\n{black}\n"),
        |name, white, black| format!("{name}\t{white}\t?!\t{black}\r\n"),
        |name, white, black| format!("{white} {name} {black}\n"),
        |name, white, black| format!("{name} Move: {white} / {black}, "),
    ];
    for layout in layouts {
        let table: String = rows.iter().map(|it| layout(it.0, it.1, it.2)).collect();
        let text =
            format!("Game Review\nPlayers\nAccuracy\n81.2\n74.9\n{table}Game Rating\n1350\n1100");
        let mut form = form("rating=1300");
        form.type_in(PASTED, &text);
        assert_eq!(counts(&form), Some([14, 6, 7, 2, 1, 1]), "{text}");
        form.edit(PASTED_SIDE, "black");
        assert_eq!(counts(&form), Some([10, 7, 6, 3, 3, 2]), "{text}");
        assert_eq!((form.text("miss"), form.text("rating")), ("1", "1300"));
    }
}

#[test]
fn a_pasted_lichess_report_asks_for_the_number_of_moves() {
    let mut form = form("");
    form.type_in(
        PASTED,
        "tobin_7 (1312)\n3\ninaccuracies\n1\nmistake\n2\nblunders\n61\nAverage centipawn loss\n74%\nAccuracy\n\
         rival (1298)\n0 inaccuracies\n4 mistakes\n1 blunder\n55 Average centipawn loss\n79% Accuracy",
    );
    assert_eq!(
        form.message("total").unwrap().text,
        "Enter how many moves this player made."
    );
    form.type_in("total", "30");
    assert_eq!(counts(&form).unwrap()[3..], [3, 1, 2]);
    form.edit(PASTED_SIDE, "black");
    assert_eq!(counts(&form).unwrap()[3..], [0, 4, 1]);
}

#[test]
fn a_text_that_is_no_report_changes_nothing() {
    let mut form = form("");
    form.type_in(PASTED, "1. e4 e5 was a good game");
    assert!(form.message(PASTED).unwrap().text.starts_with("No counts"));
    assert_eq!(counts(&form), Some([35, 5, 0, 0, 0, 0]));
}

#[test]
fn a_rating_gives_a_percentile_and_none_gives_a_range() {
    let said = |query: &str| {
        let form = form(&format!(
            "best=12&excellent=8&good=4&inaccuracy=3&mistake=1&blunder=2&{query}"
        ));
        (
            accuracy::percentile(form.inputs()),
            accuracy::standing(form.inputs()),
        )
    };
    let [(Some(low), words), (Some(high), _)] = ["rating=900", "rating=2300"].map(said) else {
        panic!("no percentile");
    };
    assert!(low > high + 20);
    assert_eq!(
        words.unwrap(),
        format!("By this measure, better than {low}% of games by players rated 900.")
    );
    assert!(matches!(said(""), (None, Some(words)) if words.starts_with("Players rated")));
    assert_eq!(said("rating=x"), (None, None));
}

#[test]
fn passing_through_the_reports_loses_no_count() {
    for query in [
        "best=20&excellent=5&good=3&mistake=2",
        "best=9&book=4&miss=1",
    ] {
        let mut form = form(query);
        let start = form.inputs().clone();
        for report in ["lichess", "chesscom", "", "lichess", start.text("report")] {
            form.edit("report", report);
        }
        assert_eq!(*form.inputs(), start);
    }
}

#[test]
fn a_report_in_words_keeps_each_number_with_its_name() {
    for (text, total) in [
        ("3 inaccuracies, 1 mistake, 2 blunders, 74 accuracy", ""),
        ("tobin (1312) Inaccuracies 3 Mistakes 1 Blunders 2", ""),
        (
            "Game 7 Inaccuracies: 3 Mistakes: 1 Blunders: 2 Average centipawn loss: 61",
            "",
        ),
        ("3 inaccuracies, 1 mistake, 2 blunders, 31 moves", "31"),
    ] {
        let mut form = form("");
        form.edit("report", "lichess");
        form.type_in(PASTED, text);
        let found = ["inaccuracy", "mistake", "blunder", "total"].map(|it| form.text(it));
        assert_eq!(
            (found, form.message(PASTED)),
            (["3", "1", "2", total], None),
            "{text}"
        );
    }
}

#[test]
fn a_report_with_rows_missing_says_so() {
    let mut form = form("");
    form.type_in(
        PASTED,
        "Brilliant 0 Great 1 Best 10 Mistake 2 Miss 1 Blunder 1",
    );
    assert!(form.message(PASTED).unwrap().text.contains("missing"));
}
