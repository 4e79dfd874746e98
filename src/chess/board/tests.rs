use shakmaty::{CastlingMode, Chess, Color, Move, Position, Role, Square, fen::Fen};

use super::{
    advantage::Advantage,
    arrow::Arrow,
    dests::Dests,
    diagram::{Diagram, placed},
    overlay::Overlay,
    place::Place,
    speech::{spoken_move, spoken_shapes},
    travel::travel,
    wheel::Wheel,
};
use crate::{base::score::eval::Eval, chess::game::shape::Shapes};

fn position(fen: &str) -> Chess {
    let fen: Fen = fen.parse().unwrap();
    fen.into_position(CastlingMode::Chess960).unwrap()
}

fn only_move(position: &Chess, from: Square, to: Square) -> Move {
    let moves = Dests::of(position).between(from, to);
    assert_eq!(moves.len(), 1, "{from}{to}");
    moves[0]
}

#[test]
fn a_square_is_found_again_from_either_side() {
    assert_eq!(Place::of(Square::A1, Color::White).centre(), (0.5, 7.5));
    assert_eq!(Place::of(Square::A1, Color::Black).centre(), (7.5, 0.5));
    for side in Color::ALL {
        for square in Square::ALL {
            let centre = Place::of(square, side).centre();
            assert_eq!(Place::under(centre).square(side), Some(square));
        }
        assert_eq!(Place::under((-0.1, 3.0)).square(side), None);
        assert_eq!(Place::under((3.0, 8.0)).square(side), None);
    }
}

#[test]
fn a_king_castles_by_its_own_square_or_the_rooks() {
    let start = position("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1");
    for to in [Square::A1, Square::C1, Square::G1, Square::H1] {
        assert!(only_move(&start, Square::E1, to).is_castle());
    }
    let short = only_move(&start, Square::E1, Square::H1);
    assert_eq!(travel(short), Some((Square::E1, Square::G1)));
}

#[test]
fn in_chess960_a_step_of_the_king_stays_a_step() {
    let beside = position("4k3/8/8/8/8/8/8/5K1R w H - 0 1");
    assert!(!only_move(&beside, Square::F1, Square::G1).is_castle());
    assert!(only_move(&beside, Square::F1, Square::H1).is_castle());

    let in_place = position("4k3/8/8/8/8/8/8/6KR w H - 0 1");
    let castle = only_move(&in_place, Square::G1, Square::H1);
    assert_eq!(travel(castle), Some((Square::G1, Square::H1)));
}

#[test]
fn a_promotion_offers_four_pieces() {
    let dests = Dests::of(&position("7k/P7/8/8/8/8/8/K7 w - - 0 1"));
    let moves = dests.between(Square::A7, Square::A8);
    let roles: Vec<_> = moves.iter().filter_map(|it| it.promotion()).collect();
    assert_eq!(roles, [Role::Queen, Role::Rook, Role::Bishop, Role::Knight]);
    assert_eq!(dests.between(Square::A7, Square::B8), []);
}

#[test]
fn castling_slides_king_and_rook_and_marks_the_check() {
    let before = position("5k2/8/8/8/8/8/8/R3K2R w KQ - 0 1");
    let castle = only_move(&before, Square::E1, Square::G1);
    let diagram = Diagram::of(&before.clone().play(castle).unwrap(), Some(castle));
    assert_eq!(diagram.check, Some(Square::F8));
    let slides: Vec<_> = placed(before.board(), &diagram.pieces)
        .iter()
        .map(|it| (it.came_from, it.square))
        .filter(|(from, to)| from != to)
        .collect();
    assert_eq!(slides, [(Square::H1, Square::F1), (Square::E1, Square::G1)]);
}

fn shapes(written: &str) -> Shapes {
    let mut shapes = Shapes::default();
    for shape in written.split_whitespace() {
        shapes.add(shape.parse().unwrap());
    }
    shapes
}

/// Where the heads are, with the review's arrow e2e4 first.
fn tips(drawn: &str, orientation: Color) -> Vec<(f64, f64)> {
    let pawn = only_move(&Chess::default(), Square::E2, Square::E4);
    let arrow = Arrow::along(pawn, Arrow::advice()).unwrap();
    let overlay = Overlay::of(&[arrow], shapes(drawn).iter(), orientation);
    let drawn = overlay.drawn_arrows.iter().map(|(_, outline)| outline[3]);
    let tips = [overlay.arrows[0].1[3]].into_iter().chain(drawn);
    let rounded = |at: f64| (at * 100.0).round() / 100.0;
    tips.map(|(x, y)| (rounded(x), rounded(y))).collect()
}

#[test]
fn an_arrow_ends_in_the_middle_of_its_square() {
    assert_eq!(tips("", Color::White), [(4.5, 4.5)]);
    assert_eq!(tips("", Color::Black), [(3.5, 3.5)]);
    let apart = tips("Ge4e6 Gd2d4 Gc3g3", Color::White);
    assert_eq!(apart, [(4.5, 4.5), (4.5, 2.5), (3.5, 4.5), (6.5, 5.5)]);
}

#[test]
fn arrows_on_one_line_lie_side_by_side() {
    assert_eq!(tips("Ge2e4", Color::White), [(4.66, 4.5), (4.34, 4.5)]);
    assert_eq!(tips("Re8e1", Color::White), [(4.34, 4.5), (4.66, 7.5)]);
    let crowd = tips("Ge1e8 Re1e8 Be8e1 Ye3e5 Ge5e2", Color::Black);
    let mut columns: Vec<_> = crowd.iter().map(|(x, _)| (x * 100.0) as i32).collect();
    columns.sort_unstable();
    columns.dedup();
    assert_eq!(columns.len(), 6);
    assert!(columns.iter().all(|x| (300..400).contains(x)));
    let diagonal = tips("Ga1d4 Rh8c3", Color::White);
    assert_eq!(diagonal[1..], [(3.39, 4.39), (2.61, 5.61)]);
}

#[test]
fn two_circles_on_a_square_both_show() {
    let overlay = Overlay::of(&[], shapes("Gf7 Rf7 Ra1").iter(), Color::White);
    let [outer, inner, alone] = [0, 1, 2].map(|at| overlay.circles[at].1);
    assert_eq!((outer.centre, inner.centre), ((5.5, 1.5), (5.5, 1.5)));
    assert!(inner.radius < outer.radius && outer.radius == alone.radius);
}

#[test]
fn shapes_are_said_in_words() {
    assert_eq!(spoken_shapes(&shapes("")), None);
    assert_eq!(
        spoken_shapes(&shapes("Ge2e4 Rf7")).unwrap(),
        "Drawn on the board: Green arrow from e2 to e4, Red circle on f7."
    );
}

/// The steps made by wheel events that are `gap` milliseconds apart.
fn steps(pixels: impl IntoIterator<Item = f64>, gap: f64) -> Vec<isize> {
    let mut wheel = Wheel::default();
    let events = pixels.into_iter().zip(1..);
    let steps = events.filter_map(|(pixels, at)| wheel.turn(pixels, f64::from(at) * gap));
    steps.collect()
}

#[test]
fn each_notch_of_a_wheel_is_a_step() {
    assert_eq!(steps([100.0, 100.0, 100.0, -100.0], 20.0), [1, 1, 1, -1]);
    assert_eq!(steps([-4.0, -4.0], 300.0), [-1, -1]);
}

#[test]
fn a_trackpad_does_not_race() {
    let flick = (0..60).map(|frame| 180.0 * 0.9_f64.powi(frame));
    assert_eq!(steps(flick, 16.0), [1; 5]);
    assert_eq!(steps([2.0; 70], 16.0), [1; 2]);
    assert_eq!(steps([1.0, -1.0, 2.0, -1.0], 16.0), [0; 0]);
}

#[test]
fn moves_are_said_in_words() {
    for (written, spoken) in [
        ("e4", "e4"),
        ("Nbxd7+", "knight b takes d7, check"),
        ("exf8=N#", "e takes f8 promotes to knight, checkmate"),
        ("O-O-O", "castles queenside"),
    ] {
        assert_eq!(spoken_move(written.parse().unwrap()), spoken);
    }
}

#[test]
fn an_advantage_names_the_leader() {
    let spoken = |eval| Advantage::Score(eval).spoken();
    assert_eq!(spoken(Eval::Cp(-125)), "Black is ahead by 1.3");
    assert_eq!(spoken(Eval::Cp(995)), "White is ahead by 10");
    assert_eq!(spoken(Eval::Cp(-4)), "The position is level");
    assert_eq!(spoken(Eval::mate(-3).unwrap()), "Black mates in 3");
    let mated = position("R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1");
    assert_eq!(
        Advantage::of(&mated, None),
        Some(Advantage::Won(Color::White))
    );
}
