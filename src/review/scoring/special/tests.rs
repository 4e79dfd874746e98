use shakmaty::Chess;

use crate::{
    base::score::{
        label::{Label, Special},
        scale::Scale,
    },
    chess::{
        analysis::{Analysis, PositionEval, Pv},
        game::{Game, fen},
    },
    review::{
        reason::tests::{eval, playout},
        scoring::Review,
    },
};

const OPERA: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5";

/// A game with these scores for its last positions, and the first of them for all before.
fn scored(start: &Chess, moves: &str, scores: &[&str]) -> (Game, Analysis) {
    let game = Game::new(start.clone(), playout(start, moves).moves().to_vec());
    let early = game.plies().len() + 1 - scores.len();
    let all = std::iter::repeat_n(&scores[0], early).chain(scores);
    let positions = all
        .map(|text| Some(PositionEval::score_only(eval(text))))
        .collect();
    (game, Analysis { positions })
}

/// The special label of the last move, which is the engine's top move.
fn top_move(start: &str, moves: &str, reply: &str, score: &str, second: &str) -> Option<Special> {
    let start = if start.is_empty() {
        Chess::new()
    } else {
        fen::read(start).unwrap()
    };
    let (game, mut analysis) = scored(&start, moves, &[score]);
    let ply = game.end().last_ply().unwrap();
    let after = analysis.positions[ply.after().get()].as_mut().unwrap();
    after.best.moves = playout(&game.position(ply.after()), reply).moves().to_vec();
    let before = analysis.positions[ply.before().get()].as_mut().unwrap();
    before.best.moves = vec![game.plies()[ply.index()].played];

    let review = Review::new(&game, &analysis, Scale::Lichess);
    let is_wanted = review
        .wanted_second_lines(&game, &analysis, super::SecondSearch::Every)
        .contains(&ply.before());
    let second = Pv {
        eval: eval(second),
        moves: Vec::new(),
    };
    analysis.positions[ply.before().get()]
        .as_mut()
        .unwrap()
        .second = Some(second);
    let special = Review::new(&game, &analysis, Scale::Lichess).moves[ply.index()].special;
    assert!(
        is_wanted || special.is_none(),
        "{moves} needs a second line"
    );
    special
}

#[test]
fn morphys_knight_and_queen_sacrifices_are_brilliant() {
    assert_eq!(
        top_move("", OPERA, "cxb5", "300", "170"),
        Some(Special::Brilliant)
    );
    let finish = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k";
    assert_eq!(
        top_move(finish, "Qb8+", "Nxb8", "#2", "250"),
        Some(Special::Brilliant)
    );
}

#[test]
fn a_sacrifice_may_be_won_back_by_tactics_or_be_made_by_leaving_a_piece() {
    for (start, moves) in [
        ("3r2k1/5ppp/8/8/8/2N5/5PPP/4R1K1 w", "Nd5"),
        ("3q2k1/p4pp1/8/4N3/8/8/P4PP1/6KR w", "Rh8+"),
        ("6k1/6pp/8/4p3/8/5N2/6PP/6K1 b", "e4 h3"),
    ] {
        assert_eq!(
            top_move(start, moves, "", "200", "100"),
            Some(Special::Brilliant),
            "{moves}"
        );
    }
}

#[test]
fn a_lower_rating_may_miss_the_best_move_by_more() {
    let special = |rating: u16| {
        let text = format!(
            "[WhiteElo \"{rating}\"][FEN \"3r2k1/5ppp/8/8/8/2N5/5PPP/4R1K1 w - - 0 1\"] \
             {{[%eval 2] [%best h2h3]}} 1. Nd5 {{[%eval 1.55]}} *"
        );
        let game = crate::chess::pgn::read(&text).0.remove(0);
        Review::new(&game, &game.analysis(), Scale::Lichess).moves[0].special
    };
    assert_eq!([900, 2100].map(special), [Some(Special::Brilliant), None]);
}

#[test]
fn book_is_found_by_transposition() {
    let (game, analysis) = scored(&Chess::new(), "e4 e5 Bc4 Bc5 Nf3 Nc6 b4", &["20", "-45"]);
    assert_eq!(
        Review::new(&game, &analysis, Scale::Lichess).moves[6].special,
        Some(Special::Book)
    );
}

#[test]
fn a_sacrifice_is_not_brilliant_when_winning_anyway_or_worse_afterwards() {
    assert_eq!(top_move("", OPERA, "cxb5", "1000", "900"), None);
    assert_eq!(top_move("", OPERA, "cxb5", "-100", "-120"), None);
}

#[test]
fn what_only_looks_like_a_sacrifice_is_not_brilliant() {
    let cases = [
        // A promotion that can be taken.
        ("r5k1/4P1pp/8/8/8/8/6PP/6K1 w", "e8=Q+", "Rxe8"),
        // A recapture with a piece that is taken in turn.
        ("3r2k1/2b3pp/8/8/8/6P1/3P3P/3R2K1 b", "Rxd2 Rxd2", "Kf7"),
        // A trade.
        ("3rk3/6pp/8/8/8/8/6PP/3RK3 w", "Rxd8+", "Kxd8"),
        // The pawn that could take is pinned to its king.
        ("4k3/4p2p/8/8/4N3/8/7P/4R1K1 w", "Nd6+", "Kd7"),
        // Taking loses the queen.
        ("3q2k1/3p2pp/8/8/3N4/8/6PP/3R2K1 w", "Ne6", "Qe7"),
        // A knight for a knight, on two squares.
        ("6k1/5p1p/8/3N4/8/2q5/3n1PPP/3Q2K1 w", "Nf6+", "Qxf6"),
        // The knight is left for a bigger piece.
        ("6k1/6pp/2q5/8/3Pp3/5N2/6PP/3R2K1 w", "d5", "Qd6"),
        // It was left to be taken a move ago as well.
        ("6k1/6pp/8/8/4p3/5N2/6PP/6K1 b", "h6 h3", "exf3"),
    ];
    for (start, moves, reply) in cases {
        assert_eq!(top_move(start, moves, reply, "20", "10"), None, "{moves}");
    }
}

#[test]
fn the_only_good_move_is_great_unless_it_is_obvious() {
    let fork = "r3k3/7p/8/3N4/8/8/7P/4K3 w";
    assert_eq!(
        top_move(fork, "Nc7+", "Kd7", "300", "-200"),
        Some(Special::Great)
    );
    assert_eq!(top_move(fork, "Nc7+", "Kd7", "300", "200"), None);
    let obvious = [
        ("r3k3/7p/1N6/8/8/8/7P/4K3 w", "Nxa8"),
        ("4k3/P6p/8/8/8/8/7r/4K3 w", "a8=Q+"),
        ("3rk3/6pp/8/8/8/8/6PP/3RK3 b", "Rxd1+ Kxd1"),
    ];
    for (start, moves) in obvious {
        assert_eq!(top_move(start, moves, "", "300", "-200"), None, "{moves}");
    }
}

#[test]
fn a_miss_gives_back_a_gift_and_no_more() {
    let last = |scores: &[&str]| {
        let (game, analysis) = scored(&Chess::new(), "a3 h6 Ra2 Rh7 b3", scores);
        Review::new(&game, &analysis, Scale::Lichess).moves[4].special
    };
    assert_eq!(last(&["0", "300", "40"]), Some(Special::Miss));
    assert_eq!(last(&["0", "300", "200"]), None);
    assert_eq!(last(&["0", "300", "-40"]), None);
    assert_eq!(last(&["0", "90", "10"]), None);
}

#[test]
fn book_hides_an_inaccuracy_but_not_a_mistake_and_never_on_the_plain_scale() {
    let review = |after, scale| {
        let (game, analysis) = scored(&Chess::new(), "e4 e5 f4", &["20", after]);
        Review::new(&game, &analysis, scale)
    };
    let inaccurate = review("-50", Scale::Lichess);
    let gambit = inaccurate.moves[2];
    assert_eq!(
        (gambit.label, gambit.special),
        (Some(Label::Inaccuracy), Some(Special::Book))
    );
    assert_eq!(inaccurate.sides.white.counts[Label::Good], 1);
    assert_eq!(review("-120", Scale::Lichess).moves[2].special, None);
    assert_eq!(review("-50", Scale::Plain).moves[2].special, None);
}

#[test]
fn a_mate_is_best_though_the_opening_is_named_after_it() {
    let (game, analysis) = scored(&Chess::new(), "f3 e5 g4 Qh4#", &["-60", "#-1", "#-1"]);
    let review = Review::new(&game, &analysis, Scale::Lichess);
    assert_eq!(review.theory.book_end, game.end());
    let mate = review.moves[3];
    assert_eq!((mate.label, mate.special), (Some(Label::Best), None));
}
