use std::rc::Rc;

use shakmaty::{Color, san::San};

use super::{
    SCHOLAR,
    fake::{Device, Tab},
    played,
};
use crate::{
    app::review::walk::{Attempt, Stop},
    base::score::{label::Label, scale::Scale},
    chess::game::tests::movetext,
    review::scoring::Review,
};

fn walking(device: &Device) -> Rc<Tab> {
    let tab = device.open("?tool=review");
    tab.paste(&played(1, SCHOLAR));
    let review = tab.review();
    let scored = Review::new(
        &review.game(),
        &review.viewer.analysis.read(),
        Scale::Lichess,
    );
    tab.act(|app| app.walk.start(&review, &scored, Color::Black));
    while stop(&tab).is_some_and(|it| it.ply.get() < 6) {
        tab.act(|app| app.walk.go_on());
    }
    tab
}

fn stop(tab: &Tab) -> Option<Stop> {
    tab.app.walk.stop_in(&tab.review())
}

fn attempt(tab: &Tab, san: &str) -> Attempt {
    let position = stop(tab).unwrap().question.unwrap().position;
    let tried = san.parse::<San>().unwrap().to_move(&position).unwrap();
    tab.act(|app| app.walk.try_move(Some(tried)));
    stop(tab).unwrap().question.unwrap().tried.unwrap().1
}

#[test]
fn an_error_is_tried_again_before_its_answer_and_no_try_is_written_into_the_game() {
    let device = Device::new();
    let tab = walking(&device);
    assert_eq!(
        (tab.path(), tab.review().viewer.orientation.get()),
        ("5".to_owned(), Color::Black)
    );
    assert_eq!(attempt(&tab, "Nf6"), Attempt::Same);
    assert!(
        matches!(attempt(&tab, "a6"), Attempt::Marked(Label::Blunder, Some(reply)) if reply.is_capture())
    );
    assert!(matches!(
        attempt(&tab, "Qe7"),
        Attempt::AsGood | Attempt::Better
    ));

    tab.act(|app| app.walk.go_on());
    assert_eq!(
        (tab.path(), stop(&tab).unwrap().question),
        ("6".to_owned(), None)
    );
    tab.act(|app| app.walk.go_on());
    assert_eq!((tab.path(), stop(&tab)), ("0".to_owned(), None));
    assert_eq!(movetext(&device.only_game().1.game), SCHOLAR);
}

#[test]
fn the_question_waits_while_the_board_is_elsewhere_and_ends_with_its_game() {
    let tab = walking(&Device::new());
    tab.step_to("2");
    assert_eq!(stop(&tab).unwrap().question, None);
    tab.go("?tool=library");
    tab.go("?tool=review");
    tab.act(|app| app.walk.go_on());
    assert_eq!(tab.path(), "5");
    assert!(stop(&tab).unwrap().question.is_some());
    tab.paste("1. d4 d5 *");
    assert_eq!(stop(&tab), None);
}
