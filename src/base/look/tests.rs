use proptest::prelude::*;

use super::{Look, board::BoardColours};
use crate::base::score::label::{Label, LabelStyle, Rgb, Special};

type Matrix = [[f64; 3]; 3];

/// Full sight, then Machado, Oliveira and Fernandes's protanopia, deuteranopia and tritanopia.
const SIGHTS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];

/// In OKLab, times 100, for the sight that sees the least difference. About 2 is just noticeable.
fn difference(one: Rgb, other: Rgb) -> f64 {
    let apply = |matrix: Matrix, to: [f64; 3]| {
        matrix.map(|row| (0..3).map(|at| row[at] * to[at]).sum::<f64>())
    };
    let cones = [
        [0.4122, 0.5363, 0.0514],
        [0.2119, 0.6807, 0.1074],
        [0.0883, 0.2817, 0.63],
    ];
    let axes = [
        [0.2105, 0.7936, -0.0041],
        [1.978, -2.4286, 0.4506],
        [0.0259, 0.7828, -0.8087],
    ];
    let distances = SIGHTS.map(|sight| {
        let [one, other] = [one, other].map(|colour| {
            let seen = apply(sight, colour.linear()).map(|it| it.clamp(0.0, 1.0));
            apply(axes, apply(cones, seen).map(f64::cbrt))
        });
        100.0
            * (0..3)
                .map(|at| (one[at] - other[at]).powi(2))
                .sum::<f64>()
                .sqrt()
    });
    distances.into_iter().fold(f64::MAX, f64::min)
}

fn labels() -> Vec<LabelStyle> {
    use Special::{Book, Brilliant, Forced, Great, Miss};
    let specials = [Book, Forced, Brilliant, Great, Miss].map(Special::style);
    [&Label::ALL.map(Label::style)[..], &specials].concat()
}

#[test]
fn a_colour_blind_reader_tells_every_label_from_every_other_and_from_the_ring_around_it() {
    for one in labels() {
        assert!(one.colour.contrast(one.ink) >= 4.5, "{}", one.key);
        assert!(
            difference(one.colour, Rgb::hex(0xffffff)) >= 15.0,
            "{}",
            one.key
        );
        for other in labels().iter().filter(|it| it.key != one.key) {
            assert!(
                difference(one.colour, other.colour) >= 7.5,
                "{} {}",
                one.key,
                other.key
            );
        }
    }
}

#[test]
fn every_board_shows_its_squares_and_the_ring() {
    for BoardColours {
        key,
        squares: [light, dark],
        ..
    } in BoardColours::ALL
    {
        assert!(difference(light, dark) >= 15.0, "{key}");
        assert!(dark.contrast(Rgb::hex(0xffffff)) >= 2.0, "{key}");
    }
}

fn colour(look: Look, name: &str) -> Option<Rgb> {
    look.properties()
        .into_iter()
        .find(|it| it.0 == name)
        .unwrap()
        .1
}

#[test]
fn a_readable_background_and_accent_stay_as_they_were_given() {
    let [background, accent] = ["FDF6e3", "8b1a1a"].map(Rgb::read);
    let look = Look {
        is_dark: false,
        background,
        accent,
        board: BoardColours::from_key(""),
    };
    assert_eq!(
        [colour(look, "--surface"), colour(look, "--accent")],
        [0xfdf6e3, 0x8b1a1a].map(|it| Some(Rgb::hex(it)))
    );
    assert_eq!(
        colour(
            Look {
                background: None,
                ..look
            },
            "--surface"
        ),
        None
    );
    assert_eq!(
        ["fff", "+12345", "12345g", "1234567890", "ééé"].map(Rgb::read),
        [None; 5]
    );
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn all_text_is_readable_whatever_is_given(background: u32, accent: u32, is_dark: bool) {
        let [background, accent] = [background, accent].map(|it| Some(Rgb::hex(it)));
        let look = Look { is_dark, background, accent, board: BoardColours::ALL[0] };
        let contrast = |one, other| colour(look, one).unwrap().contrast(colour(look, other).unwrap());
        for text in ["--text", "--muted", "--accent", "--danger"] {
            for ground in ["--surface", "--sunken", "--accent-soft", "--danger-soft"] {
                prop_assert!(contrast(text, ground) >= 4.5, "{} on {}", text, ground);
            }
        }
        prop_assert!(contrast("--on-accent", "--accent") >= 4.5 && contrast("--control-line", "--surface") >= 3.0);
    }
}
