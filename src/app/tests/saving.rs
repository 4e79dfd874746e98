//! What saving keeps, replaces and tells apart.

use std::{cell::Cell, rc::Rc};

use super::{
    SCHOLAR, SCORED,
    fake::{Device, attempts},
    played,
};
use crate::{
    app::{
        platform::{
            database::{Access, StoreError, Table},
            file::FileFormat,
        },
        review::{game_review::SaveState, session::Status},
    },
    chess::game::Game,
    review::engine::effort::Effort,
};

const ANNOTATED: &str = "1. e4 e5 2. Qh5 {Too early.} (2. Nf3 Nc6) Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

fn notes(game: &Game) -> Vec<String> {
    let of_ply = |ply| {
        [
            game.ply(ply).unwrap().notes().comments.clone(),
            game.variations(ply),
        ]
    };
    (game.ply_numbers()).flat_map(of_ply).flatten().collect()
}

#[test]
fn ones_own_link_or_download_changes_nothing_that_was_saved() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(&played(1, ANNOTATED));
    let (before, link) = (device.only_game(), tab.link());
    let download = tab
        .download(|app| app.review.download(FileFormat::Pgn, drop))
        .unwrap();

    tab.go(&link);
    assert_eq!(tab.review().save.get(), SaveState::Offered);
    tab.act(|app| app.review.save(&tab.review()));
    assert!(tab.review().is_saved());
    assert_eq!(device.only_game(), before);

    tab.paste(&download);
    tab.act(|app| app.review.search_all(&tab.review()));
    for game in [&*tab.review().game(), &device.only_game().1.game] {
        assert_eq!(notes(game), ["Too early.", "2. Nf3 Nc6"]);
    }
}

#[test]
fn a_link_is_saved_only_on_request_and_with_no_reasons_among_its_notes() {
    let author = Device::new().open("?tool=review");
    author.paste(SCHOLAR);
    let device = Device::new();
    let tab = device.open(&author.link());
    assert_eq!((device.disk.version.get(), tab.searches()), (0, 0));
    tab.act(|app| app.review.search_all(&tab.review()));
    let tab = tab.reload();
    assert_eq!((device.saved(), tab.searches()), (vec![], 0));
    tab.act(|app| app.review.save(&tab.review()));
    let (_, saved) = device.only_game();
    assert!(notes(&saved.game).is_empty() && saved.review().is_complete());
}

#[test]
fn a_longer_game_takes_over_its_drafts_attempts_notes_and_address() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste("1. e4 e5 {Solid.} 2. Ba6 Nxa6 *");
    tab.practise();
    let (draft, _) = device.only_game();

    let tab = device.open("?tool=review");
    tab.paste("1. e4 e5 2. Ba6 Nxa6 3. Nf3 *");
    tab.paste("1. e4 e5 2. Ba6 Nxa6 3. Nf3 d");
    tab.paste("1. e4 e5 2. Ba6 Nxa6 3. Nf3 d6");
    tab.paste("1. e4 e5 2. Ba6 Nxa6 *");
    let (_, saved) = device.only_game();
    assert_eq!((saved.game.plies().len(), attempts(&saved)), (6, 1));
    assert_eq!(notes(&saved.game), ["Solid."]);
    tab.go_to_saved(draft);
    assert_eq!(tab.review().game().plies().len(), 6);
}

#[test]
fn a_finished_game_or_another_chapter_is_no_draft() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    for text in [
        "1. e4 e5 1-0",
        "[Event \"One\"] 1. e4 *",
        "[Event \"Two\"] 1. e4 e5 2. Nf3 *",
    ] {
        tab.paste(text);
    }
    tab.add("1. d4 *\n\n1. d4 d5 *");
    assert_eq!(device.saved().len(), 5);
}

#[test]
fn a_correction_replaces_the_game_with_the_illegal_move() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&played(1, &SCHOLAR.replace("Bc4", "Bc5")));
    assert_eq!(device.only_game().1.game.plies().len(), 4);
    tab.add(&played(1, SCHOLAR));
    assert_eq!(device.only_game().1.game.plies().len(), 7);
    assert_eq!(tab.app.library.found(), [device.only_game().0]);
    assert_eq!(
        tab.app.importer.count.get().to_string(),
        "Corrected 1 game that had a wrong move."
    );
    let corrected = device.only_game();
    tab.add(&played(1, &SCHOLAR.replace("Bc4", "Bc5")));
    assert_eq!(device.only_game(), corrected);
}

#[test]
fn ones_own_link_or_export_keeps_the_moves_after_an_illegal_one() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(&SCHOLAR.replace("Bc4", "Bc5"));
    tab.go(&tab.link());
    tab.act(|app| app.review.save(&tab.review()));
    tab.add(&tab.download(|app| app.backup.export_pgn()).unwrap());
    // As the first release exported it.
    tab.add("1. e4 e5 2. Qh5 Nc6 1-0");
    let (_, saved) = device.only_game();
    assert!(saved.game.source().contains("4. Qxf7#") && notes(&saved.game).is_empty());
    tab.add(SCHOLAR);
    assert_eq!(device.only_game().1.game.plies().len(), 7);
}

#[test]
fn games_that_differ_only_in_site_round_or_time_are_two() {
    for (tag, one, other) in [
        ("Site", "Oslo", "Bergen"),
        ("Round", "1", "10"),
        ("UTCTime", "10:00:00", "10:05:00"),
    ] {
        let device = Device::new();
        let tab = device.open("?tool=library");
        let texts =
            [one, other].map(|value| format!("[{tag} \"{value}\"]\n{}", played(1, SCHOLAR)));
        tab.add(&texts[0]);
        let (first, _) = device.only_game();
        tab.add(&(texts[1].clone() + &texts[0] + &texts[1] + &played(1, SCHOLAR)));
        let mut ids = tab.app.library.found();
        ids.sort();
        assert_eq!((ids.len(), ids[0]), (2, first));
        for (id, value) in ids.into_iter().zip([one, other]) {
            tab.go_to_saved(id);
            assert_eq!(tab.review().game().tags.get(tag), Some(value));
        }
        let both = device.saved();
        assert!(both.iter().all(|(_, it)| it.engine_run.is_some()));
        tab.act(|app| both.iter().for_each(|(id, _)| app.undo.delete(*id)));
        both.iter().for_each(|_| tab.act(|app| app.undo.undo()));
        assert_eq!(device.saved(), both);
    }
}

#[test]
fn the_later_text_is_right_where_two_disagree() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(&played(1, "1. e4 e5 {Mine.} 1-0"));
    let backup = tab.back_up();
    tab.add(&played(1, "1. e4 e5 0-1"));
    tab.restore(&backup);
    let (_, saved) = device.only_game();
    assert_eq!(
        (saved.game.result.as_str(), notes(&saved.game)),
        ("0-1", vec!["Mine.".to_owned()])
    );
}

#[test]
fn deleting_the_open_game_in_any_tab_offers_to_save_it_again() {
    let device = Device::new();
    let (tab, other) = (device.open("?tool=review"), device.open("?tool=library"));
    tab.paste(SCORED);
    other.act(|app| app.undo.delete(device.only_game().0));
    assert_eq!(tab.review().save.get(), SaveState::Offered);
    other.act(|app| app.undo.undo());
    assert!(tab.review().is_saved());

    tab.act(|app| app.undo.delete(device.only_game().0));
    tab.act(|app| app.review.search_all(&tab.review()));
    let tab = tab.reload();
    assert_eq!(
        (tab.review().save.get(), device.saved()),
        (SaveState::Offered, vec![])
    );
}

#[test]
fn undo_saves_what_was_earned_while_the_game_was_deleted() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(SCORED);
    tab.act(|app| app.undo.delete(device.only_game().0));
    tab.act(|app| app.review.search_all(&tab.review()));
    tab.practise();
    tab.act(|app| app.undo.undo());
    let (_, saved) = device.only_game();
    assert_eq!(
        (attempts(&saved), saved.engine_run.unwrap().kept_scores),
        (1, false)
    );
}

#[test]
fn a_reload_merges_no_link_into_ones_own_game() {
    let friend = Device::new().open("?tool=review");
    friend.paste(ANNOTATED);
    let device = Device::new();
    let tab = device.open("?tool=review&effort=quick");
    tab.paste(SCHOLAR);
    let before = device.saved();
    tab.go(&friend.link());
    tab.act(|app| app.review.choose_effort(&tab.review(), Effort::Deep));
    assert_eq!(
        (tab.reload().review().save.get(), device.saved()),
        (SaveState::Offered, before)
    );
}

#[test]
fn a_reload_keeps_the_deeper_scores_that_a_game_took_from_its_draft() {
    for (draft, longer) in [
        (Effort::Deep, Effort::Standard),
        (Effort::Standard, Effort::Quick),
    ] {
        let device = Device::new();
        device
            .open(&format!("?tool=review&effort={}", draft.key()))
            .paste("1. e4 e5 *");
        let drafted = device.only_game().1.analysis.positions;
        let tab = device.open(&format!("?tool=review&effort={}", longer.key()));
        tab.paste("1. e4 e5 2. Nf3 *");
        assert!(tab.review().has_replaced.get() && tab.reload().review().is_saved());
        assert_eq!(device.only_game().1.analysis.positions[..3], drafted);
    }
}

#[test]
fn a_line_with_no_players_is_a_draft_only_for_a_day() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste("1. e4 c5 {My plan.} *");
    tab.paste(&played(1, "1. e4 c5 *"));
    device.clock.now.update(|now| now + 86_400_000);
    tab.paste("1. e4 c5 2. Nf3 1-0");
    assert_eq!(device.saved().len(), 3);
    tab.paste(&played(1, "1. e4 c5 2. Nf3 1-0"));
    assert_eq!(device.saved().len(), 3);
}

#[test]
fn an_open_game_whose_record_becomes_unreadable_is_offered_to_be_saved() {
    let device = Device::new();
    let tab = device.open("?tool=review");
    tab.paste(SCHOLAR);
    let key = device.only_game().0.to_string();
    device.disk.plant(Table::Games, &key, "{");
    tab.act(|app| app.store.changed_elsewhere(&key));
    assert_eq!(tab.review().save.get(), SaveState::Offered);
}

#[test]
fn a_deleted_game_in_the_bookmark_leaves_the_empty_page() {
    let device = Device::new();
    let tab = device.open("?tool=library");
    tab.add(SCHOLAR);
    tab.go_to_saved(device.only_game().0);
    tab.go("?tool=library");
    tab.act(|app| app.undo.delete(device.only_game().0));
    let tab = tab.reload();
    tab.go("?tool=review");
    assert_eq!(tab.app.review.status(), Status::Idle);
}

#[test]
fn a_save_that_fails_is_said_and_can_be_made_later() {
    let device = Device::new();
    device
        .disk
        .fail_with(|access| (access == Access::Write).then_some(StoreError::Full));
    let tab = device.open("?tool=review");
    tab.paste(SCHOLAR);
    assert_eq!(tab.app.review.status(), Status::Done);
    assert_eq!(tab.review().save.get(), SaveState::Failed(StoreError::Full));
    assert!(device.disk.texts(Table::Summaries).is_empty());
    device.disk.mend();
    tab.act(|app| app.review.save(&tab.review()));
    assert!(device.only_game().1.engine_run.is_some());
}

#[test]
fn a_lost_connection_is_made_again_and_else_a_reload_is_asked_for() {
    let device = Device::new();
    let losses = Rc::new(Cell::new(1_u8));
    let left = losses.clone();
    device.disk.fail_with(move |access| {
        let later = left
            .get()
            .checked_sub(1)
            .filter(|_| access == Access::Write)?;
        left.set(later);
        Some(StoreError::Disconnected)
    });
    let tab = device.open("?tool=review");
    tab.paste(&played(1, SCHOLAR));
    assert!(tab.review().is_saved());
    losses.set(2);
    tab.paste(&played(2, SCHOLAR));
    assert_eq!(
        tab.review().save.get(),
        SaveState::Failed(StoreError::Disconnected)
    );
    assert!(StoreError::Disconnected.to_string().contains("reload"));
}
