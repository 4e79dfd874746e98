//! Playing a position out against the engine.

use shakmaty::Color;

use super::fake::{Device, Tab};
use crate::{
    app::{page::Page, platform::engine_error::EngineError},
    chess::{game::fen, pgn},
    training::{
        exercise::Grade,
        library::{filter::Filter, players::Player},
        play_out::PlayOut,
        practice::agenda,
    },
};

fn play(tab: &Tab, san: &str) {
    let position = tab.app.play.current().unwrap().play.position();
    tab.act(|app| {
        app.play
            .play(pgn::typed::read_moves(&position, san).unwrap()[0])
    });
}

fn plies(tab: &Tab) -> usize {
    tab.app.play.current().unwrap().play.line.plies().len()
}

#[test]
fn the_engine_answers_a_move_can_be_taken_back_and_the_game_is_reviewed() {
    let device = Device::new();
    let tab = device.open("?tool=play&side=black&strength=casual");
    play(&tab, "a6");
    let tab = tab.reload();
    assert_eq!(plies(&tab), 3);
    for _ in 0..2 {
        tab.act(|app| app.play.change(PlayOut::take_back));
        assert_eq!(plies(&tab), 1);
    }
    tab.host.engine.error.set(Some(EngineError::Download));
    play(&tab, "h6");
    assert!(plies(&tab) == 2 && tab.app.play.error.get().is_some());
    tab.host.engine.error.take();
    tab.act(|app| app.play.answer());
    tab.act(|app| app.play.change(|it| it.has_resigned = true));

    tab.act(|app| app.play.review());
    let game = tab.review().game();
    assert_eq!(
        (
            game.player(Color::White),
            game.result.winner(),
            game.plies().len()
        ),
        ("Stockfish (Casual)", Some(Color::White), 3)
    );
    assert_eq!(tab.review().own_side.get(), Some(Color::Black));
    tab.act(|app| app.review.save(&tab.review()));
    tab.go("?tool=library");
    assert_eq!(
        (device.saved().len(), tab.app.library.unknown_names()),
        (1, vec![])
    );
}

#[test]
fn a_won_position_that_was_not_won_is_an_exercise_with_a_schedule() {
    for (takes_back, grade, days) in [(false, Grade::Solved, 3), (true, Grade::Hinted, 2)] {
        let device = Device::new();
        let tab = device.open("?tool=review");
        for (name, result) in [
            ("Tobin", "3. Qg6 1/2-1/2"),
            ("Tobin", "3. Qg7# 1-0"),
            ("Other", "3. Qg6 1/2-1/2"),
        ] {
            tab.paste(&format!("[White \"{name}\"][FEN \"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1\"] 1. Qg2 Kh7 2. Qg1 Kh8 {result}"));
        }
        tab.go("?tool=practice");
        tab.act(|app| app.library.claim(Player::Owner, "Tobin".to_owned()));
        let today = tab.app.host.today();
        let won = || {
            tab.app.library.with_own_games(Filter::default(), |games| {
                let [(own, won)] = agenda::won_positions(games, today)[..] else {
                    panic!("one position")
                };
                (own.game.id, won.clone())
            })
        };
        let (id, position) = won();
        tab.go(&Page::play(fen::read(&position.fen).unwrap(), Some(id)).href());
        if takes_back {
            play(&tab, "Qg2");
            tab.act(|app| app.play.change(PlayOut::take_back));
        }
        play(&tab, "Qg7");
        tab.go(&tab.address());
        let attempts = device
            .saved()
            .into_iter()
            .flat_map(|it| it.1.conversions.white);
        assert_eq!(Vec::from_iter(attempts.map(|it| it.result)), [grade]);
        assert_eq!(won().1.practice.due().unwrap().days_since(today), days);
    }
}
