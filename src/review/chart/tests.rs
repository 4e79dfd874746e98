use shakmaty::Color;

use super::{
    position::PositionPicture,
    report_card::ReportCard,
    timeline::{TimeChart, WinChart},
};
use crate::{
    base::{
        chart::{
            Chart,
            surface::{Font, Paint, Pixel, Surface},
        },
        score::scale::Scale,
    },
    chess::{
        board::diagram::Diagram,
        game::{Game, shape::Brush},
        pgn::Reader,
    },
    review::scoring::Review,
};

const OPERA: &str = include_str!("../../chess/classics/opera-depth18.pgn");

#[derive(Default)]
struct Record {
    texts: Vec<String>,
    lines: Vec<Paint>,
    polygons: Vec<Paint>,
    /// The top and the bottom of each.
    dots: Vec<(f64, f64)>,
}

impl Surface for Record {
    fn rect(&mut self, _: Pixel, _: Pixel, _: Paint) {}

    fn line(&mut self, _: &[Pixel], _: f64, paint: Paint) {
        self.lines.push(paint);
    }

    fn polygon(&mut self, _: &[Pixel], paint: Paint) {
        self.polygons.push(paint);
    }

    fn dot(&mut self, (_, y): Pixel, radius: f64, _: Paint) {
        self.dots.push((y - radius, y + radius));
    }

    fn text(&mut self, text: &str, _: Pixel, _: Font) {
        self.texts.push(text.to_owned());
    }
}

fn drawn(chart: &dyn Chart) -> Record {
    let mut record = Record::default();
    chart.draw(&mut record);
    record
}

fn reviewed(pgn: &str) -> (Game, Review) {
    let game = Reader::new(pgn.to_owned()).next().unwrap();
    let review = Review::new(&game, &game.analysis(), Scale::Lichess);
    (game, review)
}

#[test]
fn a_phase_has_its_whole_name_or_none() {
    let (_, review) = reviewed(OPERA);
    let names = |width| {
        let mut texts = drawn(&WinChart::new(&review, (width, 118.0))).texts;
        texts.retain(|text| text.starts_with(char::is_alphabetic));
        texts
    };
    assert_eq!(names(380.0), ["Opening", "Middlegame"]);
    assert_eq!(names(140.0), ["Opening"]);
}

#[test]
fn a_low_graph_keeps_its_marks_clear_of_its_words() {
    let (_, review) = reviewed(OPERA);
    let dots = drawn(&WinChart::new(&review, (380.0, 50.0))).dots;
    assert!(!dots.is_empty());
    assert!(
        dots.iter()
            .all(|&(top, bottom)| top >= 18.0 && bottom <= 50.0)
    );
}

#[test]
fn a_time_chart_has_the_words_that_fit() {
    let (_, review) = reviewed("1. e4 {[%emt 0:00:05]} e5 {[%emt 0:01:10]}");
    let words = |size| drawn(&TimeChart::new(&review, size).unwrap()).texts.len();
    assert_eq!(
        [(380.0, 58.0), (200.0, 58.0), (380.0, 20.0)].map(words),
        [2, 1, 0]
    );
}

#[test]
fn a_long_name_gives_way_to_the_rating() {
    for (name, shown) in [
        ("Velden, Mara", "Velden, Mara (2785)"),
        ("WWWWMMMMWWWWMMMMWWWW", "WWWWMMMMWW… (2785)"),
        (
            "王王王王王王王王王王王王王王王王王王",
            "王王王王王王王王… (2785)",
        ),
    ] {
        let (game, review) = reviewed(&format!("[White \"{name}\"][WhiteElo \"2785\"] 1. e4"));
        let texts = drawn(&ReportCard {
            game: &game,
            review: &review,
        })
        .texts;
        assert_eq!(
            texts.iter().find(|it| it.ends_with("(2785)")).unwrap(),
            shown
        );
    }
}

#[test]
fn a_diagram_has_the_authors_shapes() {
    let (game, _) = reviewed("[White \"A\"] {[%cal Be2e4] [%csl Rf7]} 1. e4");
    let picture = PositionPicture {
        board: crate::base::look::board::BoardColours::ALL[0],
        diagram: Diagram::of(game.start(), None).with_shapes(&game.intro.shapes),
        orientation: Color::White,
        title: String::new(),
        text: String::new(),
    };
    let mut record = Record::default();
    picture.draw_marks(&mut record);
    assert_eq!(record.polygons, [Paint::of(Brush::Blue.colour())]);
    assert!(record.lines.contains(&Paint::of(Brush::Red.colour())));
}

#[test]
fn a_long_name_leaves_the_other_in_the_title() {
    let (game, review) = reviewed(&format!(
        "[White \"{}\"][Black \"Okoru\"] 1. e4",
        "Long ".repeat(30)
    ));
    let texts = drawn(&ReportCard {
        game: &game,
        review: &review,
    })
    .texts;
    assert!(texts[0].ends_with("… – Okoru"), "{}", texts[0]);
}
