//! A link holds all that the author wrote, and its reader holds to a game's limits.

use proptest::prelude::*;
use shakmaty::Chess;

use super::{
    bytes::ByteWriter,
    content::{Part, SharedReview, Solutions, View},
    error::LinkError,
    link,
    short::PORTABLE_CHARACTERS,
    tests::{Dice, export, read_one, view},
};
use crate::{
    chess::{
        game::{
            Game, null_move,
            path::Path,
            ply::{MAX_NESTING, MAX_PLIES, MAX_VARIATION_PLIES, Notes, Ply, Variation},
            tests::{any_edit, any_tree, every_path},
        },
        pgn::{self, write::as_given},
    },
    review::reason::tests::playout,
};

fn shared(game: &Game, path: Path) -> SharedReview {
    SharedReview::new(game, &game.analysis(), View { path, ..view() })
}

fn through_a_link(shared: &SharedReview) -> Result<SharedReview, LinkError> {
    SharedReview::read(&shared.write()?)
}

/// What `link-v2.txt` was made of. It has every section and every field.
fn frozen() -> SharedReview {
    let game = pgn::read(include_str!("../../../tests/fixtures/link-v2.pgn"))
        .0
        .remove(0);
    let path: Path = "6.1.2".parse().unwrap();
    let before = game.position_at(&path.parent().unwrap());
    let mut shared = shared(&game, "6.1.0".parse().unwrap());
    shared.solutions.push(Solutions {
        path,
        moves: ["d3", "O-O"]
            .map(|san| playout(&before, san).moves()[0])
            .into(),
        line: playout(&before, "d3 Nf6").moves().into(),
    });
    shared
}

#[test]
fn a_link_of_the_second_format_still_opens() {
    let linked = SharedReview::read(include_str!("../../../tests/fixtures/link-v2.txt")).unwrap();
    assert_eq!(linked, frozen());
    assert!(
        linked
            .game
            .unread()
            .unwrap()
            .starts_with("Qb7 and the rest")
    );
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn any_edited_tree_goes_through_a_link_and_back_to_pgn(
        game in any_tree(),
        edits in prop::collection::vec(any_edit(), 0..4),
        place: prop::sample::Index,
    ) {
        let mut game = game;
        for edit in edits.iter().map(Some).chain([None]) {
            let path = place.get(&every_path(&game)).clone();
            let linked = through_a_link(&shared(&game, path.clone())).unwrap();
            prop_assert_eq!(&linked.view.path, &path);
            prop_assert_eq!(as_given(&linked.game), as_given(&game));
            if !game.plies().is_empty() {
                let filed = read_one(&export(&linked.game, &linked.analysis));
                prop_assert_eq!((filed.plies(), &filed.intro), (game.plies(), &game.intro));
            }
            game = edit.into_iter().fold(linked.game, |game, edit| edit.applied_to(game));
        }
    }

    #[test]
    fn an_altered_tree_never_panics(seed: u64) {
        let (bytes, mut dice) = (link::ENVELOPE.unseal(&frozen().write().unwrap()).unwrap(), Dice(seed));
        for _ in 0..12 {
            let mut altered = bytes.clone();
            let sides = [4, 256][dice.roll(2)];
            altered[dice.roll(bytes.len())] = dice.roll(sides) as u8;
            if let Ok(shared) = SharedReview::read(&link::ENVELOPE.seal(&altered)) {
                prop_assert!(shared.game.is_within_limits());
                export(&shared.game, &shared.analysis);
            }
        }
    }
}

/// Both sides pass, from the start position or after any number of passes.
fn passes(after: usize, count: usize) -> Vec<Ply> {
    let mut position = Chess::new();
    let pass = |_| {
        let passed = null_move::of(&position).unwrap();
        null_move::play(&mut position, passed);
        Ply::from(passed)
    };
    (0..after + count)
        .map(pass)
        .collect::<Vec<_>>()
        .split_off(after)
}

/// Two plies, the second of which has these variations.
fn branching(after: usize, variations: impl IntoIterator<Item = Vec<Ply>>) -> Vec<Ply> {
    let mut plies = passes(after, 2);
    for line in variations {
        plies[1].add_variation(Variation::new(Notes::default(), line).unwrap());
    }
    plies
}

#[test]
fn a_tree_is_read_up_to_a_games_limits_and_no_further() {
    let nested = |depth| {
        (0..depth)
            .rev()
            .fold(passes(depth, 1), |line, after| branching(after, [line]))
    };
    let long = |plies| branching(0, [passes(1, plies - 1)]);
    let wide = |plies| branching(0, vec![passes(1, 1); plies]);
    let cases: [(&dyn Fn(usize) -> Vec<Ply>, _); 3] = [
        (&nested, MAX_NESTING),
        (&long, MAX_PLIES),
        (&wide, MAX_VARIATION_PLIES),
    ];
    for (make, limit) in cases {
        let error =
            |size| through_a_link(&shared(&Game::new(Chess::new(), make(size)), Path::START)).err();
        assert_eq!(
            [limit, limit + 1].map(error),
            [None, Some(LinkError::Damaged)],
            "{limit}"
        );
    }
}

#[test]
fn an_engines_line_cannot_pass() {
    let mut bytes = ByteWriter::default();
    bytes.plies(&Chess::new(), &passes(0, 1));
    let source = || super::bytes::ByteReader(&bytes.0);
    assert_eq!(source().plies(&Chess::new(), 1), Some(passes(0, 1)));
    assert_eq!(source().line(&Chess::new()), None);
}

#[test]
fn a_short_link_leaves_out_only_what_it_must_and_names_it() {
    let mut dice = Dice(1);
    let noise: String = (0..900)
        .map(|_| format!("{} ", dice.roll(1 << 30)))
        .collect();
    let short = |text: String| {
        let shared = shared(&read_one(&text), "0.1.0".parse().unwrap());
        assert_eq!(through_a_link(&shared).as_ref(), Ok(&shared));
        let link = shared.short_link(60).unwrap();
        assert!(60 + link.fragment.len() <= PORTABLE_CHARACTERS);
        let read = SharedReview::read(&link.fragment).unwrap();
        let text = as_given(&read.game);
        (
            link.omitted,
            text.split_once("\"*\"]").unwrap().1.trim().to_owned(),
        )
    };
    assert_eq!(
        short(format!("1. e4! {{ [%csl Ge4] {noise} }} (1. d4) *")),
        (
            vec![Part::Comments],
            "1. e4 $1 { [%csl Ge4] } ( 1. d4 ) *".into()
        )
    );
    assert_eq!(
        short(format!("1. e4 {{ Best. }} (1. d4 {{ {noise} }}) *")),
        (vec![Part::Variations], "1. e4 { Best. } *".into())
    );
    assert_eq!(
        short(format!(
            "[Note \"{noise}\"] 1. e4 {{ [%x {noise}] Best. }} (1. d4) *"
        )),
        (
            vec![Part::MinorTags, Part::Commands],
            "1. e4 { Best. } ( 1. d4 ) *".into()
        )
    );
}
