//! Trying moves and writing, on the review page.

use std::rc::Rc;

use proptest::prelude::*;

use super::fake::{Device, Tab, attempts};
use crate::{
    app::{
        platform::file::FileFormat,
        review::{
            game_review::{EditNotice, SaveState},
            session::Status,
        },
    },
    base::score::scale::Scale,
    chess::{
        game::{
            details::with_tag,
            edit::{Edit, EditError},
            tests::{any_edit, movetext},
        },
        pgn,
    },
    review::{scoring::Review, view::preview::PreviewKind},
};

const GAME: &str = "[White \"Mara\"]\n1. e4 {Old.} e5 (1... c5) 2. Ba6 Nxa6 0-1";

fn opened(device: &Device) -> Rc<Tab> {
    let tab = device.open("?tool=review");
    tab.paste(GAME);
    tab
}

fn shown(tab: &Tab) -> String {
    movetext(&tab.on_page().game())
}

fn saved(device: &Device) -> String {
    movetext(&device.only_game().1.game)
}

fn comment(text: &str) -> Edit {
    Edit::Comment(text.to_owned())
}

#[test]
fn tried_moves_are_variations_and_the_game_stays_as_it_was_played() {
    let device = Device::new();
    let tab = opened(&device);
    let scores = tab.review().viewer.analysis.get();
    tab.step_to("2");
    tab.play("Nf3 Nc6");
    tab.step_to("4");
    tab.play("d4");
    tab.step_to("4");
    tab.play("d3");
    let tried = "2. Ba6 ( 2. Nf3 Nc6 ) 2... Nxa6 ( 2... Nxa6 3. d4 ( 3. d3 ) ) 0-1";
    assert!(shown(&tab).ends_with(tried), "{}", shown(&tab));
    assert_eq!(saved(&device), shown(&tab));
    assert_eq!(tab.review().viewer.analysis.get(), scores);

    let tab = tab.reload();
    assert_eq!((tab.path(), tab.searches() > 0), ("3.1.0.1.0".into(), true));
    assert_eq!(tab.review().viewer.analysis.get(), scores);
    tab.step_to("3");
    tab.step_to("2.1.1");
    tab.act(|_| tab.review().viewer.leave_line());
    assert_eq!(tab.path(), "3");
}

#[test]
fn the_engine_rests_on_the_games_own_moves() {
    let tab = opened(&Device::new());
    let searches = tab.searches();
    tab.step_to("3");
    tab.edit(comment("Oops."));
    assert_eq!(tab.searches(), searches);
    tab.act(|app| app.live.toggle_lines(&tab.review()));
    assert!(tab.searches() > searches);
}

#[test]
fn a_preview_is_no_part_of_the_game_until_it_is_kept() {
    let device = Device::new();
    let tab = opened(&device);
    let (review, before) = (tab.review(), shown(&tab));
    tab.step_to("2");
    let line =
        pgn::typed::read_moves(&review.viewer.cursor.read().position(), "Ba6 bxa6 Nf3").unwrap();
    tab.step_to("3");
    tab.act(|_| review.viewer.start_preview(PreviewKind::Refutation, &line));
    tab.act(|_| review.viewer.step(1));
    assert_eq!((shown(&tab), tab.path()), (before.clone(), "2.1.1".into()));
    tab.act(|_| review.viewer.leave_line());
    assert_eq!((tab.path(), saved(&device)), ("3".into(), before));

    tab.act(|_| review.viewer.start_preview(PreviewKind::Refutation, &line));
    tab.act(|_| review.viewer.step(1));
    tab.act(|app| app.review.keep_preview(&review));
    assert!(saved(&device).ends_with("2. Ba6 Nxa6 ( 2... bxa6 3. Nf3 ) 0-1"));
    assert_eq!(tab.path(), "3.1.0");
}

#[test]
fn a_comment_that_is_typed_is_one_step_and_outlives_a_reload_before_it_is_saved() {
    let device = Device::new();
    let tab = opened(&device);
    tab.step_to("1");
    for typed in ["Ol", "N", "New."] {
        tab.edit(comment(typed));
    }
    tab.act(|app| app.review.undo(&tab.review()));
    assert!(saved(&device).starts_with("1. e4 { Old. } 1... e5"));
    tab.act(|app| app.review.redo(&tab.review()));
    assert!(saved(&device).starts_with("1. e4 { New. } 1... e5"));

    tab.app.review.edit(&tab.review(), comment("Last."));
    let tab = tab.reload();
    assert!(shown(&tab).starts_with("1. e4 { Last. } 1... e5"));
    assert_eq!(saved(&device), shown(&tab));
}

#[test]
fn the_first_text_given_again_opens_as_it_was_edited() {
    let device = Device::new();
    let tab = opened(&device);
    let link = tab.link();
    tab.step_to("1.1.0");
    tab.edit(Edit::Delete);
    assert_eq!(tab.review().notice.get(), Some(EditNotice::Deleted(1)));
    tab.edit(comment(""));
    let game = tab.review().game();
    let tags = with_tag(&game.tags, "White", "Velden, Mara").unwrap();
    tab.edit(Edit::Details(tags, game.result));

    let other = opened(&device);
    assert_eq!(shown(&other), "1. e4 e5 2. Ba6 Nxa6 0-1");
    assert_eq!(
        other.review().game().tags.get("White"),
        Some("Velden, Mara")
    );
    assert_eq!(other.searches(), 0);
    other.go(&link);
    other.act(|app| drop(app.review.save(&other.review())));
    assert_eq!(saved(&device), "1. e4 e5 2. Ba6 Nxa6 0-1");
}

#[test]
fn two_tabs_see_each_others_edits_and_keep_both() {
    let device = Device::new();
    let (one, other) = (opened(&device), opened(&device));
    one.step_to("1");
    other.step_to("3");
    one.app.review.edit(&one.review(), comment(""));
    other.edit(Edit::Glyph(4));
    let both = "1. e4 e5 ( 1... c5 ) 2. Ba6 $4 Nxa6 0-1";
    assert_eq!([shown(&one), shown(&other), saved(&device)], [both; 3]);
}

#[test]
fn a_new_main_line_is_reviewed_and_undo_brings_back_the_practice() {
    let device = Device::new();
    let tab = opened(&device);
    tab.practise();
    tab.go("?tool=review");
    tab.step_to("1.1.0");
    tab.edit(Edit::MakeMainLine);
    let (_, entry) = device.only_game();
    assert_eq!(entry.game.plies().len(), 2);
    assert!(entry.engine_run.is_some() && entry.review().is_complete());
    assert_eq!(tab.app.review.status(), Status::Done);

    tab.act(|app| app.review.undo(&tab.review()));
    let (_, entry) = device.only_game();
    assert_eq!((entry.game.plies().len(), attempts(&entry)), (4, 1));
}

#[test]
fn a_reviewed_game_keeps_a_move() {
    let tab = opened(&Device::new());
    tab.step_to("1");
    tab.edit(Edit::Delete);
    let refused = EditNotice::Refused(EditError::NoMovesLeft);
    assert_eq!(
        (tab.review().notice.get(), tab.path()),
        (Some(refused), "1".into())
    );
}

#[test]
fn someones_link_is_saved_by_writing_in_it_and_not_by_trying_moves() {
    let link = opened(&Device::new()).link();
    let device = Device::new();
    let tab = device.open(&link);
    tab.play("d4");
    let tab = tab.reload();
    assert_eq!(
        (tab.path(), tab.review().save.get()),
        ("0.1.0".into(), SaveState::Offered)
    );
    assert!(device.saved().is_empty());
    tab.edit(comment("Mine."));
    let tab = tab.reload();
    assert!(shown(&tab).contains("( 1. d4 { Mine. } )") && tab.review().is_saved());
    assert_eq!(saved(&device), shown(&tab));
}

#[test]
fn a_null_move_is_stepped_over_and_gets_no_label() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste("1. e4 e5 2. Qh5 Nc6 3. Bc4 Z0 4. Qxf7# 1-0");
    let (_, entry) = device.only_game();
    let review = Review::new(&entry.game, &entry.analysis, Scale::Lichess);
    let labelled: Vec<_> = review.moves.iter().map(|it| it.label.is_some()).collect();
    assert_eq!(labelled, [true, true, true, true, true, false, true]);
    assert!(review.is_complete() && review.moves[5].special.is_none());
    assert!(review.sides.black.accuracy > Some(90));
}

#[test]
fn the_frozen_bookmark_brings_back_an_unsaved_edit_and_the_board() {
    let fixture = include_str!("../../../tests/fixtures/bookmark-v3.json");
    let kept = serde_json::from_str(&fixture.replace("\"blunderscope.", "\"")).unwrap();
    let device = Device::new();
    let tab = device.start("?tool=review", Some(kept));
    device.settle();
    let edited = "1. d4 d5 2. c4 e6 ( 2... c6 { The Slav. } ) *";
    assert_eq!((&*shown(&tab), &*tab.path()), (edited, "3.1.0"));
    tab.add("1. d4 {Old.} d5 2. c4 e6 *");
    assert_eq!(saved(&device), edited);
    tab.go("?tool=analysis");
    assert_eq!(
        (&*shown(&tab), &*tab.path()),
        ("1. e4 e5 ( 1... c5 ) *", "1.1.0")
    );
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    /// 1 undoes the edit, 2 reloads, 3 reloads before it is saved, 4 gives the first text again.
    #[test]
    fn the_page_and_the_library_hold_just_what_was_last_done(
        steps in prop::collection::vec((any_edit(), 0..8_u8), 1..10),
    ) {
        let device = Device::new();
        let mut tab = opened(&device);
        for (edit, then) in steps {
            let (review, before) = (tab.review(), shown(&tab));
            let (path, edit) = edit.in_game(&review.game());
            review.viewer.go_to(&path);
            tab.app.review.end_typing(&review);
            tab.app.review.edit(&review, edit);
            let mut expected = shown(&tab);
            match then {
                1 if expected != before => {
                    tab.act(|app| app.review.undo(&review));
                    expected = before;
                }
                2 => {
                    device.settle();
                    tab = tab.reload();
                }
                3 => tab = tab.reload(),
                4 => {
                    device.settle();
                    tab.paste(GAME);
                }
                _ => device.settle(),
            }
            prop_assert_eq!(&shown(&tab), &expected);
            prop_assert_eq!(&saved(&device), &expected);
            prop_assert_eq!(tab.app.review.status(), Status::Done);
        }
    }
}

#[test]
fn a_download_has_the_edits_of_games_that_were_not_opened_again() {
    let device = Device::new();
    let tab = opened(&device);
    tab.step_to("1");
    tab.edit(comment("New."));
    let tab = device.open("?tool=review");
    tab.paste(&format!("1. d4 d5 *\n\n{GAME}"));
    let file = tab.download(|app| app.review.download(FileFormat::Pgn, drop));
    assert!(file.is_some_and(|it| it.contains("New.") && !it.contains("Old.")));
}

#[test]
fn a_tab_that_comes_back_shows_what_was_written_meanwhile() {
    let device = Device::new();
    let first = opened(&device);
    let second = opened(&device);
    second.step_to("1");
    second.edit(comment("New."));
    // As if it had been asleep.
    first.app.host.session_set("review.v3.edits", None);
    assert_eq!(shown(&first.reload()), shown(&second));
}
