use proptest::prelude::*;
use shakmaty::{Chess, Color, Position};

use super::{
    content::{SharedReview, Solutions, View},
    error::LinkError,
    link, pgn,
    short::PORTABLE_CHARACTERS,
};
use crate::{
    base::score::{eval::Eval, scale::Scale},
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{Game, fen, path::Path, ply::Ply, time::Time},
        numbering::nth_position,
        pgn::write::as_given,
    },
    review::{reason::tests::playout, scoring::Review},
};

pub(super) fn view() -> View {
    View {
        path: Path::main(nth_position(3)),
        orientation: Color::Black,
        scale: Scale::Chesscom,
    }
}

const STARTS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 0 40",
    "nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w GBgb - 0 1",
    "4k3/8/8/8/8/8/4P3/R3K3 b Q - 7 12",
];

/// A generator that the tests own, so that a library's update cannot change their games.
pub(super) struct Dice(pub(super) u64);

impl Dice {
    pub(super) fn roll(&mut self, sides: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 33) as usize % sides
    }

    fn line(&mut self, start: &Chess, plies: usize) -> Pv {
        let mut position = start.clone();
        let play = |_| {
            let legal = position.legal_moves();
            let m = *legal.get(self.roll(legal.len().max(1)))?;
            position.play_unchecked(m);
            Some(m)
        };
        let moves = (0..plies).map_while(play).collect();
        let mate = Eval::mate(self.roll(7) as i32 - 3).filter(|_| self.roll(20) == 0);
        let eval = mate.unwrap_or(Eval::Cp(self.roll(1200) as i32 - 600));
        Pv { eval, moves }
    }
}

/// Forty random moves with clocks and wild scores: nearly every move is next to a marked one.
fn random_review(seed: u64, start: &str) -> (Game, Analysis) {
    let (mut dice, start) = (Dice(seed), fen::read(start).unwrap());
    let mut millis = 600_000;
    let plies = dice.line(&start, 80).moves.into_iter().map(|m| {
        let mut ply = Ply::from(m);
        millis -= 100 * dice.roll(70) as u32;
        ply.clock = Some(Time::from_millis(millis));
        ply
    });
    let mut game = Game::new(start.clone(), plies);
    let tags = [
        ("White", "Ærø \"the Rook\""),
        ("Black", "b\\w"),
        ("TimeControl", "600+0"),
    ];
    game.tags = tags.into_iter().collect();
    let position_eval = |position: &Chess| {
        (!position.is_game_over() && dice.roll(30) > 0).then(|| PositionEval {
            best: dice.line(position, 30),
            second: (dice.roll(10) == 0).then(|| dice.line(position, 5)),
            is_line_added: dice.roll(10) == 0,
        })
    };
    let positions = game.positions().iter().map(position_eval).collect();
    (game, Analysis { positions })
}

pub(super) fn read_one(text: &str) -> Game {
    let (mut games, problems) = crate::chess::pgn::read(text);
    assert!(
        problems.is_empty() && games.len() == 1,
        "{problems:?} in {text}"
    );
    games.remove(0)
}

pub(super) fn export(game: &Game, analysis: &Analysis) -> String {
    pgn::write(game, analysis, &Review::new(game, analysis, Scale::Lichess))
}

fn link_of(text: &str) -> String {
    let game = read_one(text);
    SharedReview::new(&game, &game.analysis(), view())
        .write()
        .unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn a_link_and_a_pgn_give_the_same_review_on_every_scale(seed: u64, start in 0..STARTS.len()) {
        let (game, analysis) = random_review(seed, STARTS[start]);
        let shared = SharedReview::new(&game, &analysis, view());
        let fragment = shared.write().unwrap();
        let linked = SharedReview::read(&fragment).unwrap();
        prop_assert_eq!(&linked, &shared);

        let text = export(&game, &analysis);
        let filed = read_one(&text);
        prop_assert_eq!(export(&filed, &filed.analysis()), text);
        for scale in Scale::ALL {
            let review = Review::new(&game, &analysis, scale);
            prop_assert_eq!(&Review::new(&linked.game, &linked.analysis, scale), &review);
            prop_assert_eq!(&Review::new(&filed, &filed.analysis(), scale), &review);
        }
    }

    #[test]
    fn a_bare_review_of_forty_moves_leaves_room_for_any_sites_address(seed: u64, start in 0..STARTS.len()) {
        let (game, analysis) = random_review(seed, STARTS[start]);
        let length = SharedReview::new(&game, &analysis, view()).write().unwrap().len();
        prop_assert!(100 + length < PORTABLE_CHARACTERS, "{length} characters");
    }

    #[test]
    fn altered_contents_never_panic(seed: u64, start in 0..STARTS.len()) {
        let (game, analysis) = random_review(seed, STARTS[start]);
        let bytes = link::ENVELOPE.unseal(&SharedReview::new(&game, &analysis, view()).write().unwrap()).unwrap();
        let mut dice = Dice(seed);
        for _ in 0..12 {
            let mut altered = bytes.clone();
            altered[dice.roll(bytes.len())] = dice.roll(256) as u8;
            if let Ok(shared) = SharedReview::read(&link::ENVELOPE.seal(&altered)) {
                export(&shared.game, &shared.analysis);
            }
        }
    }
}

#[test]
fn a_link_cut_anywhere_is_truncated_and_an_altered_one_is_damaged() {
    let fragment = link_of("[White \"A\"] 1. e4 { [%eval 0.2] Good. } e5 { [%eval 0.3] } *");
    for end in 1..fragment.len() {
        assert_eq!(
            SharedReview::read(&fragment[..end]),
            Err(LinkError::Truncated)
        );
    }
    let whole = SharedReview::read(&fragment);
    for at in 3..fragment.len() - 2 {
        let mut altered = fragment.clone();
        altered.replace_range(at..=at, if &fragment[at..=at] == "A" { "B" } else { "A" });
        // The last bits of a compressed stream are padding.
        let read = SharedReview::read(&altered);
        assert!(
            read == Err(LinkError::Damaged) || read == whole,
            "{altered}"
        );
    }
    assert_eq!(SharedReview::read(&format!("#{fragment}).")), whole);
}

#[test]
fn newer_and_oversized_links_are_told_apart() {
    let fragment = link_of("1. e4 *");
    assert_eq!(
        SharedReview::read(&fragment.replacen("v2", "v3", 1)),
        Err(LinkError::Newer)
    );
    let with_section = |number| {
        let bytes = [
            link::ENVELOPE.unseal(&fragment).unwrap(),
            vec![number, 1, 0],
        ]
        .concat();
        SharedReview::read(&link::ENVELOPE.seal(&bytes))
    };
    assert_eq!(with_section(101), SharedReview::read(&fragment));
    assert_eq!(with_section(100), Err(LinkError::Newer));

    let inflates = link::ENVELOPE.seal(&vec![0; super::envelope::MAX_BYTES + 1]);
    assert_eq!(SharedReview::read(&inflates), Err(LinkError::Oversized));
    let long = format!("v1.{}.z", "A".repeat(super::envelope::MAX_CHARACTERS));
    assert_eq!(SharedReview::read(&long), Err(LinkError::Oversized));
}

pub(super) const SCHOLAR: &str = "[White \"A\"] [Annotator \"B\"] { [%eval 0.2] First. }
    1. e4 { [%eval 0.2] [%clk 0:05:00] [%cal Ge2e4] } e5 $10 { [%eval 0.2] } (1... c5 { Sharper. })
    2. Bc4 { [%eval 0] } Nc6 { [%eval 0] } 3. Qh5 { [%eval -0.3] [%best g7g6 h5f3 g8f6] }
    Nf6?! { [%eval #1] [%best h5f7] Oops. } 4. Qxf7# 1-0";

#[test]
fn pgn_keeps_the_files_own_notes_beside_the_reviews() {
    let game = read_one(SCHOLAR);
    let text = export(&game, &game.analysis());
    assert!(text.lines().all(|line| line.len() < 80));
    assert_eq!(
        text.split_whitespace().collect::<Vec<_>>().join(" "),
        "[Event \"?\"] [Site \"?\"] [Date \"????.??.??\"] [Round \"?\"] [White \"A\"] [Black \"?\"] \
         [Result \"1-0\"] [Annotator \"B\"] { [%eval 0.20] } { First. } \
         1. e4 { [%eval 0.20] [%cal Ge2e4] [%clk 0:05:00] } 1... e5 $10 { [%eval 0.20] } \
         ( 1... c5 { Sharper. } ) 2. Bc4 { [%eval 0.00] } 2... Nc6 { [%eval 0.00] } \
         3. Qh5 { [%eval -0.30] [%best g7g6 h5f3 g8f6] } 3... Nf6 $6 { [%eval #1] [%best h5f7] \
         [%blunderscope text=93:80e593b7 line=c974c82f] } \
         { Oops. } { This ignores the threat, and allows mate in 1: 4.Qxf7#. Instead, 3...g6 stops the mate on f7. } \
         ( 3... g6 4. Qf3 Nf6 ) 4. Qxf7# 1-0"
    );
}

#[test]
fn links_of_the_first_format_still_open() {
    let frozen = [
        (
            include_str!("../../../tests/fixtures/link-v1.txt"),
            include_str!("../../../tests/fixtures/link-v1.pgn"),
        ),
        (
            include_str!("../../../tests/fixtures/link-v1-960.txt"),
            include_str!("../../../tests/fixtures/link-v1-960.pgn"),
        ),
    ];
    let views = [
        View {
            path: Path::main(nth_position(9)),
            orientation: Color::White,
            scale: Scale::Lichess,
        },
        view(),
    ];
    for ((fragment, text), view) in frozen.into_iter().zip(views) {
        let game = read_one(text);
        let has_puzzle = view.orientation.is_white();
        let mut expected = SharedReview::new(&game, &game.analysis(), view);
        if has_puzzle {
            let moves = ["Nxd4", "O-O", "c3"]
                .map(|san| playout(&game.position(nth_position(6)), san).moves()[0]);
            expected.solutions.push(Solutions {
                path: Path::main(nth_position(7)),
                moves: moves.into(),
                line: Vec::new(),
            });
        }
        assert_eq!(SharedReview::read(fragment), Ok(expected));
    }
}

#[test]
fn every_sample_file_survives_being_exported() {
    let mut exported = 0;
    for entry in std::fs::read_dir("tests/fixtures/pgn/ordinary").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|it| it != "pgn") {
            continue;
        }
        for game in crate::chess::pgn::Reader::from_bytes(std::fs::read(&path).unwrap()) {
            let text = export(&game, &game.analysis());
            if game.is_cut_short() && game.plies().is_empty() {
                assert_eq!(text, as_given(&game), "{path:?}");
                continue;
            }
            let again = read_one(&text);
            assert!(again.moves().eq(game.moves()), "{path:?}");
            assert_eq!(export(&again, &again.analysis()), text, "{path:?}");
            exported += 1;
        }
    }
    assert!(exported >= 46);
}
