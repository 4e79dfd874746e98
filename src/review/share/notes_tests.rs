//! The review's notes never come back as the author's, and the author's are never lost.

use std::cmp::Ordering;

use super::{content::SharedReview, pgn};
use crate::{
    base::score::{eval::Eval, scale::Scale},
    chess::{
        game::Game,
        merge::tests::merge,
        numbering::PositionIndex,
        pgn as reader,
        pgn::{v1_sentences, write::as_given},
    },
    review::scoring::Review,
};

const SCHOLAR: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 { [%eval -0.3] [%best g7g6 h5f3 g8f6] }
    Nf6 { [%eval #1] [%best h5f7] } 4. Qxf7# 1-0";
const REASON: &str =
    "This ignores the threat, and allows mate in 1: 4.Qxf7#. Instead, 3...g6 stops the mate on f7.";
const BETTER: &str = "3... g6 4. Qf3 Nf6";

fn read(text: &str) -> Game {
    let (mut games, problems) = reader::read(text);
    assert_eq!((games.len(), problems), (1, vec![]), "{text}");
    games.remove(0)
}

/// On one line, so that it can be edited.
fn export(game: &Game) -> String {
    let analysis = game.analysis();
    let text = pgn::write(
        game,
        &analysis,
        &Review::new(game, &analysis, Scale::Lichess),
    );
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Every mark, comment, command and variation, after its ply.
fn notes(game: &Game) -> Vec<String> {
    let of_position = |position: PositionIndex| {
        let notes = game.notes(position);
        let nags = notes.nags.iter().map(|nag| format!("${nag}"));
        let all = nags
            .chain(notes.comments.clone())
            .chain(notes.commands.clone());
        all.chain(
            position
                .last_ply()
                .into_iter()
                .flat_map(|ply| game.variations(ply)),
        )
        .map(move |note| format!("{position} {note}"))
    };
    game.position_indices().flat_map(of_position).collect()
}

#[test]
fn an_export_reads_back_without_the_reviews_notes() {
    let given = read(SCHOLAR);
    let text = export(&given);
    assert!(text.contains("Nf6 $4") && text.contains(&format!("{{ {REASON} }} ( {BETTER} )")));
    let mut filed = read(&text);
    assert_eq!(
        (as_given(&filed), filed.source()),
        (as_given(&given), &text[..])
    );
    assert_eq!(merge(&given, &filed, Ordering::Greater), given);

    let mut analysis = filed.analysis();
    analysis.positions[6].as_mut().unwrap().best.eval = Eval::Cp(-30);
    filed = read(&pgn::write(
        &filed,
        &analysis,
        &Review::new(&filed, &analysis, Scale::Lichess),
    ));
    assert!(!filed.source().contains(['$', '(']) && !filed.source().contains("allows"));
}

#[test]
fn the_authors_notes_stand_even_where_they_are_the_same_as_ours() {
    let given = read(&SCHOLAR.replace("Nf6 {", "Nf6?? (3... g6 4. Qf3 Nf6) {"));
    let text = export(&given);
    assert_eq!(
        [text.matches("$4").count(), text.matches(BETTER).count()],
        [1, 1]
    );
    assert_eq!(
        notes(&read(&text)),
        ["6 $4".to_owned(), format!("6 {BETTER}")]
    );

    // Without a line before it, this is no sentence of ours; and it stays theirs once there is one.
    let quoted = read(&format!(
        "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6? {{ {REASON} }} 4. Qxf7#"
    ));
    let scored = merge(&quoted, &read(SCHOLAR), Ordering::Equal);
    for game in [&quoted, &scored, &read(&export(&scored))] {
        assert_eq!(notes(game), ["6 $2".to_owned(), format!("6 {REASON}")]);
    }
}

#[test]
fn what_is_added_to_an_export_in_another_program_survives() {
    let text = export(&read(SCHOLAR));
    for (old, new, kept) in [
        (
            REASON,
            &format!("Oops. {REASON} Ouch.")[..],
            &["6 Oops. Ouch."][..],
        ),
        ("] } { This", "] Joined. This", &["6 Joined."]),
        (
            "allows mate",
            "allows a silly mate",
            &[
                "6 This ignores the threat, and allows a silly mate in 1: 4.Qxf7#. Instead, 3...g6 stops the mate on f7.",
            ],
        ),
        ("Nf6 $4", "Nf6 $5", &["6 $5"]),
        (
            "g6 4. Qf3",
            "g6 { Safe. } 4. Qf3",
            &["6 3... g6 { Safe. } 4. Qf3 Nf6"],
        ),
        (
            "Qf3 Nf6 )",
            "Qf3 Nf6 5. d3 )",
            &["6 3... g6 4. Qf3 Nf6 5. d3"],
        ),
        (
            "( 3... g6 4. Qf3 Nf6 )",
            "(3...g6 4.Qf3 Nf6) (3...Qe7)",
            &["6 3... Qe7"],
        ),
    ] {
        assert!(text.contains(old), "{old}");
        let edited = read(&text.replace(old, new));
        assert_eq!(notes(&edited), kept);
        assert_eq!(notes(&read(&export(&edited))), kept);
    }
}

#[test]
fn what_the_frozen_exports_added_is_dropped() {
    let marked = include_str!("../../../tests/fixtures/export-v2.pgn");
    let once = include_str!("../../../tests/fixtures/export-v1.pgn");
    // Exported, given other scores, and exported again: it has the reasons of both reviews.
    let twice = include_str!("../../../tests/fixtures/export-v1-twice.pgn");
    // The `!` was ours too, but nothing shows that.
    let own = [
        "6 A known trap.",
        "8 $1",
        "9 <b>Greedy</b> & losing.",
        "9 5. Ng4 d5",
    ];
    let joined = once.replace("} {", "").replace("}\n{", "");
    for text in [once, twice, &joined, marked] {
        let game = read(text);
        assert_eq!(
            (notes(&game), game.source()),
            (own.map(String::from).into(), text.trim())
        );
    }
    let linked = SharedReview::read(include_str!("../../../tests/fixtures/link-v1-reasons.txt"));
    assert_eq!(notes(&linked.unwrap().game), [own[0], own[2]]);
}

#[test]
fn only_the_sentences_of_version_1_are_taken_for_its_reasons() {
    for reason in include_str!("../../../tests/fixtures/reasons-v1.txt").lines() {
        for clock in ["", " It was played at once, with 3 hours left."] {
            let mut comments = vec![format!("Mine. {reason}{clock} Mine too.")];
            assert_eq!(
                v1_sentences::take(&mut comments),
                [format!("{reason}{clock}")]
            );
            assert_eq!(comments, ["Mine. Mine too."]);
        }
    }
    for prose in [
        "This allows mate in 1.",
        "This allows mate in 1: 4.Qxf7#!",
        "This allows mate in 1: Qxf7#.",
        "This loses material: after 4...Qg5, White is worse.",
        "3...Nf6 was better: Black is fine.",
        "It was played at once, with 3 hours left.",
    ] {
        let mut comments = vec![prose.to_owned()];
        assert!(v1_sentences::take(&mut comments).is_empty() && comments == [prose]);
    }
}
