//! Downloading the open file.

use std::{cell::Cell, rc::Rc};

use super::{
    SCHOLAR, SCORED,
    fake::{Device, Tab},
    played,
};
use crate::{app::platform::file::FileFormat, base::text::share as text, chess::game::edit::Edit};

/// The file, and what the user is told about it.
fn download_pgn(tab: &Tab) -> (String, Vec<String>) {
    let warnings = Rc::new(Cell::new(None));
    let told = warnings.clone();
    let file = tab.download(|app| {
        let review = &app.review;
        review.download(FileFormat::Pgn, move |it| told.set(Some(it.warnings())));
    });
    (file.unwrap(), warnings.take().unwrap())
}

#[test]
fn a_download_counts_the_games_that_have_no_review() {
    let tab = Device::new().open("?tool=review");
    let bare: String = (1..=8).map(|day| played(day, SCHOLAR)).collect();
    tab.paste(&(bare + &played(9, SCORED)));
    assert_eq!(download_pgn(&tab).1, [text::some_unreviewed(7)]);
    tab.paste(SCHOLAR);
    assert_eq!(download_pgn(&tab).1, [""; 0]);
}

#[test]
fn a_game_of_another_variant_is_written_as_given() {
    let moves = "1. Nf3 f6 2. Ne5 {Boom.} fxe5 3. e4 1-0";
    let tab = Device::new().open("?tool=review");
    tab.paste(&format!(
        "{}[Variant \"Atomic\"]\n\n{moves}",
        played(1, SCHOLAR)
    ));
    let (file, warnings) = download_pgn(&tab);
    assert!(
        file.ends_with(&format!("[Variant \"Atomic\"]\n\n{moves}\n\n")),
        "{file}"
    );
    assert_eq!(warnings, [text::some_unreviewed(1)]);
}

#[test]
fn a_download_holds_the_edits_of_the_file_or_of_the_board() {
    let tab = Device::new().open("?tool=review");
    tab.paste(&(played(1, SCHOLAR) + &played(2, SCHOLAR)));
    let comment = |text: &str| {
        let edit = Edit::Comment(text.to_owned());
        tab.act(|app| app.review.edit(&app.review.on_page().unwrap(), edit));
    };
    comment("In the file.");
    tab.act(|app| app.review.choose_game(1));
    assert!(download_pgn(&tab).0.contains("{ In the file. }"));

    tab.go("?tool=analysis&moves=d2d4");
    comment("On the board.");
    let (file, _) = download_pgn(&tab);
    assert!(
        file.contains("{ On the board. }") && !file.contains("Rival"),
        "{file}"
    );
}
