use shakmaty::{Color, Position};

use super::{
    cursor::{Cursor, Direction, LineKind, SideLine, seek},
    heading, links, player_bar, verdict,
};
use crate::{
    base::{
        chart::{Chart, svg::svg},
        score::scale::Scale,
    },
    chess::{
        classics,
        game::Game,
        numbering::{PlyNumber, nth_ply, nth_position},
        pgn,
    },
    review::{
        chart::timeline::{TimeChart, WinChart},
        scoring::{MoveReview, Review},
    },
};

fn game(text: &str) -> Game {
    pgn::read(text).0.remove(0)
}

fn reviewed(game: &Game) -> Review {
    Review::new(game, &game.analysis(), Scale::Plain)
}

fn opera() -> Game {
    classics::ALL[0].game().unwrap()
}

#[test]
fn a_side_line_is_stepped_through_without_losing_the_move() {
    let played = game("1. e4 e5 2. Nf3");
    let other: Vec<_> = game("1. e4 c5 2. c3").moves().collect();
    let mut cursor = Cursor::at(nth_position(2), &played);
    // The line's last move is not legal, and is dropped.
    let line = SideLine::new(
        LineKind::Best,
        &played,
        nth_position(1),
        &[other[1], other[2], other[2]],
    );
    let written: Vec<_> = line
        .sans()
        .iter()
        .map(|(n, san)| format!("{n}{san}"))
        .collect();
    assert_eq!(written, ["1…c5", "2.c3"]);

    cursor.detour = Some((line, 0));
    assert_eq!(cursor.shown(&played).1, played.position(nth_position(1)));
    cursor.step(isize::MAX, &played);
    assert_eq!(cursor.shown(&played).0, Some(other[2]));
    assert!(!cursor.can_step(1, &played));
    assert_eq!(cursor.position.get(), 2);
}

#[test]
fn the_cursor_stops_at_both_ends() {
    let played = game("1. e4 e5");
    let mut cursor = Cursor::at(nth_position(99), &played);
    assert_eq!(cursor.position.get(), 2);
    cursor.step(isize::MIN, &played);
    assert_eq!(cursor.position.get(), 0);
    assert!(!cursor.can_step(-1, &played) && cursor.can_step(1, &played));
}

#[test]
fn the_search_for_a_mistake_goes_round() {
    let review = reviewed(&game(
        "1. e4 {[%eval 0.2]} f6 {[%eval 2]} 2. h4 {[%eval 0]} e5 {[%eval 0]}",
    ));
    let next = |from, direction| {
        seek(&review, nth_position(from), direction, MoveReview::is_mark).map(PlyNumber::get)
    };
    assert_eq!(next(2, Direction::Forward), Some(3));
    assert_eq!(next(3, Direction::Forward), Some(2));
    assert_eq!(next(2, Direction::Back), Some(3));
    assert_eq!(
        seek(&review, nth_position(0), Direction::Forward, |_| false),
        None
    );
}

#[test]
fn a_clock_is_the_sides_own_last_and_is_never_invented() {
    let timed = game("[TimeControl \"300+0\"]\n1. e4 {[%clk 0:04:58]} e5 {[%clk 0:04:50]} 2. Nf3");
    let clocks = |game: &Game, ply| {
        [Color::White, Color::Black]
            .map(|side| Some(player_bar::clock(game, side, nth_position(ply))?.to_string()))
    };
    let shown = |time: &str| Some(time.to_owned());
    assert_eq!(clocks(&timed, 0), [shown("5:00"), shown("5:00")]);
    assert_eq!(clocks(&timed, 1), [shown("4:58"), shown("5:00")]);
    assert_eq!(clocks(&timed, 3), [None, shown("4:50")]);
    assert_eq!(
        clocks(&game("[TimeControl \"300+0\"]\n1. e4"), 0),
        [None, None]
    );
}

#[test]
fn only_the_side_that_is_ahead_has_a_material_lead() {
    let position = game("1. e4 d5 2. exd5").position(nth_position(3));
    assert_eq!(
        player_bar::material_lead(position.board(), Color::White),
        Some(1)
    );
    assert_eq!(
        player_bar::material_lead(position.board(), Color::Black),
        None
    );
}

#[test]
fn a_move_is_put_into_words() {
    let (game, review) = (opera(), reviewed(&opera()));
    assert_eq!(
        verdict::chances(review.ply(nth_ply(18)).unwrap()).unwrap(),
        "Black’s chances fall from 37.1% to 25.2%: 12.0 points lost."
    );
    assert_eq!(
        verdict::announcement(&game, &review, nth_position(18)),
        "Move 9, Black: b5. Mistake. White is ahead by 3.0."
    );
}

#[test]
fn each_calculator_gets_the_view_that_it_asks_for() {
    let review = reviewed(&opera());
    let b5 = review.ply(nth_ply(18)).unwrap();
    assert_eq!(
        links::classify(b5).unwrap().href(),
        "./?tool=classify&before=1.43&after=2.96&side=black"
    );
    assert_eq!(
        links::impact(b5, None, None).unwrap().href(),
        "./?tool=impact&before=-1.43&after=-2.96&stage=0.2&minutes=&rating="
    );
}

#[test]
fn a_game_is_named_by_what_is_known() {
    assert_eq!(heading::occasion(&opera()), "Opera Game · 1858");
    assert_eq!(heading::title(&game("1. e4")), "White – Black");
    assert_eq!(
        heading::file_stem(&game("[White \"../A, b\"]\n1. e4")),
        "a-b-vs-black"
    );
}

#[test]
fn the_graph_leaves_a_gap_where_scores_are_missing() {
    let text = "1. e4 {[%eval 0.2]} e5 2. Nf3 {[%eval 0.3]} f6 {[%eval 3]}";
    let review = reviewed(&game(text));
    let chart = WinChart::new(&review, (300.0, 100.0));
    assert_eq!(svg(&chart).matches("<polygon").count(), 2);
    assert!(
        chart
            .description()
            .starts_with("White’s winning chances go from 51% to 75%.")
    );
    assert!(TimeChart::new(&review, (300.0, 50.0)).is_none());
}
