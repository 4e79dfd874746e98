//! The opening tree, as the library changes under it.

use shakmaty::{Chess, Color};

use super::{SCHOLAR, fake::Device, played};
use crate::training::library::{filter::Filter, players::Player};

#[test]
fn the_tree_follows_the_games_the_names_and_the_address() {
    let tab = Device::new().open("?tool=openings");
    tab.add(
        &[
            played(1, SCHOLAR),
            played(2, "1. d4 d5 0-1"),
            played(3, "1. e4 c5 0-1").replace("Tobin", "tobin_c"),
        ]
        .concat(),
    );
    let first_moves = || {
        let tree = tab.app.openings.tree.get().unwrap();
        (
            tree.side,
            Vec::from_iter(tree.branches(&Chess::new()).iter().map(|it| it.games)),
        )
    };
    for (name, games) in [("Tobin", [1, 1]), ("tobin_c", [2, 1])] {
        tab.act(|app| app.library.claim(Player::Owner, name.to_owned()));
        assert_eq!(first_moves(), (Color::Black, games.to_vec()));
    }
    let e4 = tab.app.openings.tree.get().unwrap().branches(&Chess::new())[0].played;
    tab.act(|app| app.openings.show(vec![e4]));
    assert_eq!(tab.address(), "?tool=openings&moves=e2e4");
    tab.act(|app| {
        app.openings.narrow(Filter {
            side: Some(Color::White),
            ..Filter::default()
        })
    });
    assert_eq!(
        (tab.address(), first_moves()),
        (
            "?tool=openings&side=white".to_owned(),
            (Color::White, vec![])
        )
    );
}
