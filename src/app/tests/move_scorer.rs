use super::fake::{Device, Tab};
use crate::{
    app::{move_scorer::Scoring, platform::engine_error::EngineError},
    chess::game::fen,
};

/// Black can take the queen or be mated.
const FEN: &str = "6k1/5ppp/8/3q4/8/8/5PPP/3R2K1 b - - 0 30";

fn play(tab: &Tab, san: &str) {
    let san: shakmaty::san::San = san.parse().unwrap();
    tab.act(|app| {
        app.scorer
            .play(&[san.to_move(&app.scorer.position()).unwrap()])
    });
}

fn filled(tab: &Tab) -> Option<String> {
    tab.app.scorer.inputs().map(|it| it.suffix())
}

#[test]
fn a_move_gets_its_evaluations_in_whites_view_its_side_and_its_stage() {
    let tab = Device::new().open("?tool=impact");
    tab.act(|app| app.scorer.set_up(fen::read(FEN).unwrap()));
    assert!(tab.app.scorer.status().starts_with("Black to move"));
    play(&tab, "Qa5");
    assert_eq!(
        filled(&tab).unwrap(),
        "?tool=classify&before=%23-1&after=-4.04&side=black&stage=1"
    );

    tab.act(|app| app.scorer.take_back());
    assert_eq!(filled(&tab), None);
    play(&tab, "Qxd1#");
    assert!(filled(&tab).unwrap().contains("top=1"));
}

#[test]
fn a_failed_search_fills_in_nothing_and_can_be_tried_again() {
    let device = Device::new();
    let tab = device.open("?tool=impact");
    tab.host.engine.error.set(Some(EngineError::Crash));
    play(&tab, "e4");
    assert_eq!(
        (tab.app.scorer.scoring.get(), filled(&tab)),
        (Scoring::Failed(EngineError::Crash), None)
    );
    tab.host.engine.error.set(None);
    tab.act(|app| app.scorer.score());
    assert!(tab.app.scorer.status().starts_with("1.e4: "));
}
