use shakmaty::{Color, Position};

use super::{
    announcement::announcement,
    branch, heading,
    line::Line,
    links,
    move_list::{Part, Row, rows},
    player_bar,
    preview::PreviewKind,
    seek::{Direction, seek},
    verdict::{self, Verdict},
};
use crate::{
    base::{
        chart::{Chart, svg::svg},
        score::{eval::Eval, label::Label, scale::Scale},
    },
    chess::{
        analysis::Pv,
        board::advantage::Advantage,
        classics,
        game::{Game, cursor::Cursor},
        numbering::{PlyNumber, nth_ply, nth_position},
        pgn,
    },
    review::{
        chart::timeline::{TimeChart, WinChart},
        engine::{
            eval_cache::{EvalCache, MultiPv},
            query::Query,
        },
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
    let verdict = Verdict::of(&game, &game.analysis(), &review, nth_ply(18));
    let advantage = review.score(nth_position(18)).map(Advantage::Score);
    let cursor = Cursor::new(game.into(), &"18".parse().unwrap());
    assert_eq!(
        announcement(&cursor, None, verdict.as_ref(), advantage),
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

fn cursor(text: &str, path: &str) -> Cursor {
    Cursor::new(game(text).into(), &path.parse().unwrap())
}

const TREE: &str =
    "1. e4 {First.} e5 ({Or} 1... c5!? 2. Nf3 (2. c3 {Solid. [%csl Gd4]}) d6) (1... e6) 2. Nf3 Nc6";

#[test]
fn a_variation_is_listed_up_to_each_fork() {
    let text = |row: Row| match row {
        Row::Main(moves) => Vec::from_iter(moves.into_iter().map(|it| it.1.san)).join(" "),
        Row::Comment(_, text) => text,
        Row::Variation { nesting, parts, .. } => {
            let words = parts.into_iter().map(|part| match part {
                Part::Move(it) => format!("{}{}@{}", it.san, it.glyphs, it.path),
                Part::Comment(text) => text,
            });
            ">".repeat(nesting) + &words.collect::<Vec<_>>().join(" ")
        }
    };
    let listed: Vec<_> = rows(&game(TREE)).into_iter().map(text).collect();
    let expected =
        "e4|First.|e5|>Or c5!?@1.1.0 Nf3@1.1.1|>>c3@1.1.0.1.0 Solid.|>d6@1.1.2|>e6@1.2.0|Nf3 Nc6";
    assert_eq!(listed.join("|"), expected);
}

#[test]
fn a_huge_comment_is_folded_between_characters() {
    let listed = rows(&game(&format!("1. e4 {{a{}}}", "é".repeat(500_000))));
    assert!(
        matches!(&listed[1], Row::Comment(_, text) if text.len() < 1100 && text.ends_with("é…"))
    );
}

#[test]
fn a_screen_reader_hears_where_a_variation_starts_forks_and_ends() {
    let said = |path| announcement(&cursor(TREE, path), None, None, None);
    let first = "Start of a variation. Move 1, Black: c5. The author’s mark: Interesting move. Or \
                 Instead of it, by the down arrow: e6; e5.";
    assert_eq!(said("1.1.0"), first);
    assert_eq!(
        said("1.1.2"),
        "Variation. Move 2, Black: d6. End of the variation."
    );
    assert!(
        said("1.1.0.1.0").starts_with("Start of a variation, level 2. Move 2, White: c3. Solid.")
    );
    assert!(said("1.1.0.1.0").contains("d4"));
}

#[test]
fn lichesss_line_is_no_alternative() {
    let text = "1. g4? {Mistake. e4 was best.} (1. e4 e5) (1. d4)";
    let named = branch::named_alternatives(&cursor(text, "1"));
    assert_eq!(named, [("0.2.0".parse().unwrap(), "1.d4".to_owned())]);
}

const SCORED: &str = "{[%eval 0.2]} 1. e4 {[%eval 0.2] [%best e7e5 g1f3 b8c6]} \
    f6 {[%eval 1.9] [%best d2d4 e7e6]} (1... e5 2. Nf3 Qg5) (1... f6 2. d4) 2. h4 {[%eval 0]}";

fn verdict_in_line(path: &str, live: &EvalCache) -> Verdict {
    let cursor = cursor(SCORED, path);
    let line = Line::of(&cursor).unwrap();
    let analysis = line.analysis(&cursor.tree().analysis(), live);
    let review = Review::new(&line.game, &analysis, Scale::Lichess);
    let ply = cursor.path().index().last_ply().unwrap();
    Verdict::of(&line.game, &analysis, &review, ply).unwrap()
}

#[test]
fn the_reviews_own_line_is_best_at_once_and_never_loses_points() {
    let mut live = EvalCache::default();
    let label = |path, live: &EvalCache| verdict_in_line(path, live).judged.label;
    let labels = ["1.1.0", "1.1.1", "1.1.2"].map(|path| label(path, &live));
    assert_eq!(labels, [Some(Label::Best), Some(Label::Best), None]);

    // A live search that sees it otherwise does not turn the advice into a mistake.
    let lines = vec![Pv {
        eval: Eval::Cp(150),
        moves: Vec::new(),
    }];
    let after = Query::at(&game("1. e4 e5"), nth_position(2));
    assert!(live.offer(&after, MultiPv { depth: 20, lines }, true));
    let judged = verdict_in_line("1.1.0", &live).judged;
    assert_eq!(judged.label, Some(Label::Best));
    assert!(
        verdict::chances(&judged)
            .unwrap()
            .starts_with("Black’s chances are")
    );
}

#[test]
fn a_variation_that_repeats_the_game_shares_its_verdicts() {
    assert_eq!(
        Line::of(&cursor(SCORED, "1.2.0")).unwrap().shared,
        nth_position(2)
    );
    assert_eq!(Line::of(&cursor("1. e4 e5 (1... e5)", "1.1.0")), None);
}

#[test]
fn a_marked_move_offers_its_reply_and_the_better_line() {
    let played = game(SCORED);
    let verdict = Verdict::of(&played, &played.analysis(), &reviewed(&played), nth_ply(2)).unwrap();
    assert_eq!(
        played.uci(PreviewKind::Refutation.moves(&verdict).unwrap()[1]),
        "d2d4"
    );
    assert_eq!(
        played.uci(PreviewKind::BetterLine.moves(&verdict).unwrap()[0]),
        "e7e5"
    );
}
