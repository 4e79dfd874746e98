use std::hash::{DefaultHasher, Hash, Hasher};

use proptest::prelude::*;
use shakmaty::{Color, Position};

use super::{game, uci};
use crate::{
    base::score::{eval::Eval, scale::Scale},
    chess::{
        analysis::{Analysis, Pv},
        game::Game,
        numbering::nth_position,
    },
    review::{
        engine::{
            effort::Effort,
            findings::{Findings, Purpose, ScoreSource},
            query::Query,
            schedule::{Batch, Schedule},
        },
        scoring::Review,
    },
};

const SHORT: &str = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7";

/// Without White's long castling, so that no position has an opening's score.
fn set_up(moves: &str) -> Game {
    game(&format!(
        "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Kkq - 0 1\"] {moves}"
    ))
}

/// Like the real engine, it answers by everything that it was told since it was last cleared.
fn noisy(batch: &Batch) -> Vec<Pv> {
    let mut memory = DefaultHasher::new();
    let answer = |query: &Query| {
        query.commands().hash(&mut memory);
        let moves = query.position().legal_moves();
        Pv {
            eval: Eval::Cp((memory.finish() % 200) as i32),
            moves: vec![moves[memory.finish() as usize % moves.len()]],
        }
    };
    batch.queries.iter().map(answer).collect()
}

/// Runs it to its end with one worker, and gives every query.
fn finish(schedule: &mut Schedule, engine: impl Fn(&Batch) -> Vec<Pv>) -> Vec<Query> {
    let mut asked = Vec::new();
    while let Some(batch) = schedule.take() {
        let before = schedule.fraction();
        schedule.answer(batch.ticket, engine(&batch));
        assert!((before..=1.0).contains(&schedule.fraction()));
        asked.extend(batch.queries);
    }
    assert!(schedule.is_done() && schedule.is_scored());
    asked
}

fn fresh(game: &Game, effort: Effort) -> Schedule {
    Schedule::new(game, effort, Analysis::default())
}

fn positions_of(game: &Game, queries: &[Query]) -> Vec<usize> {
    let positions = game.positions();
    let index = |query: &Query| positions.iter().position(|it| it == query.position());
    let mut indices: Vec<_> = queries.iter().filter_map(index).collect();
    indices.sort_unstable();
    indices
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn neither_order_nor_lost_nor_repeated_answers_change_the_result(
        effort in prop::sample::select(&Effort::ALL[..]),
        workers in 2..6_usize,
        dests in prop::collection::vec((0..60_usize, 0..8_u8), 400),
    ) {
        let game = game(SHORT);
        let mut alone = fresh(&game, effort);
        finish(&mut alone, noisy);

        let mut schedule = fresh(&game, effort);
        let mut out = Vec::new();
        for (choice, luck) in dests {
            out.extend((out.len()..workers).map_while(|_| schedule.take()));
            if out.is_empty() {
                break;
            }
            let batch = out.swap_remove(choice % out.len());
            if luck == 0 {
                schedule.reclaim();
            } else {
                schedule.answer(batch.ticket, noisy(&batch));
            }
        }
        prop_assert!(schedule.is_done());
        prop_assert_eq!(schedule.analysis(), alone.analysis());
    }
}

#[test]
fn the_first_round_scores_every_move_and_the_rest_go_where_a_label_is_in_doubt() {
    let game = set_up(SHORT);
    let positions = game.positions();
    // Ply 6 loses 5.05 points, and no other loses any.
    let engine = |batch: &Batch| {
        let answer = |query: &Query| Pv {
            eval: Eval::Cp(55 * i32::from(positions[6..].contains(query.position()))),
            moves: vec![query.position().legal_moves()[0]],
        };
        batch.queries.iter().map(answer).collect()
    };
    let mut schedule = fresh(&game, Effort::Standard);
    while !schedule.is_scored() {
        let batch = schedule.take().unwrap();
        schedule.answer(batch.ticket, engine(&batch));
    }
    assert!(Review::new(&game, schedule.analysis(), Scale::Lichess).is_complete());
    let later = finish(&mut schedule, engine);
    assert_eq!(positions_of(&game, &later[..4]), [5, 5, 6, 6]);
    assert_eq!(later.len(), 8, "and two continuations of each line");
    assert_eq!(
        schedule
            .analysis()
            .at(nth_position(5))
            .unwrap()
            .best
            .moves
            .len(),
        3
    );
}

#[test]
fn a_common_opening_is_searched_only_by_the_reference() {
    let game = game("1. e4 e5 2. Nf3 Nc6 3. a4");
    let first_round = |effort| positions_of(&game, &fresh(&game, effort).take().unwrap().queries);
    assert_eq!(Effort::EVERYDAY.map(first_round), [[5]; 3]);
    assert_eq!(first_round(Effort::Reference), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn short_runs_share_a_batch() {
    let game = game("1. a3 {[%eval 0.2]} h6 2. Nf3 {[%eval 0.2]} a6 3. h3 {[%eval 0.2]}");
    let batches = |effort| {
        let mut schedule = Schedule::new(&game, effort, game.analysis());
        std::iter::from_fn(|| schedule.take()).count()
    };
    assert_eq!([Effort::Standard, Effort::Deep].map(batches), [1, 2]);
}

#[test]
fn a_huge_score_is_searched_again_for_the_mate_that_it_may_hide() {
    let game = set_up("1. e4");
    let searches = |cp| {
        let engine = |batch: &Batch| {
            let answer = |query: &Query| Pv {
                eval: Eval::Cp(cp),
                moves: vec![query.position().legal_moves()[0]],
            };
            batch.queries.iter().map(answer).collect()
        };
        finish(&mut fresh(&game, Effort::Standard), engine).len()
    };
    assert_eq!([900, 1500, -3000].map(searches), [2, 4, 6]);
}

#[test]
fn a_files_scores_and_labels_stand_and_only_its_marks_are_searched() {
    let game = game(
        "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Nf3 {[%eval 0.2]} f6 {[%eval 1.6]} \
         3. Nxe5 {[%eval 1.5]} Qe7 {[%eval 1.5]}",
    );
    // It agrees with every move played, which would make each one Best.
    let agreeing = |batch: &Batch| {
        let answer = |query: &Query| {
            let is_legal = |played: &_| query.position().is_legal(*played);
            let played = game.moves().skip(3).find(is_legal);
            Pv {
                eval: Eval::Cp(-700),
                moves: vec![played.unwrap_or(query.position().legal_moves()[0])],
            }
        };
        batch.queries.iter().map(answer).collect()
    };
    for effort in Effort::ALL {
        let mut schedule = Schedule::new(&game, effort, game.analysis());
        assert!(schedule.is_scored());
        let asked = finish(&mut schedule, agreeing);
        assert_eq!(positions_of(&game, &asked[..2]), [3, 4]);
        assert_eq!(asked.len(), 6, "and two continuations of each line");
        let [_, go] = asked[1].commands();
        assert!(go.contains("searchmoves") && !go.contains("f7f6"));

        let judged = |analysis: &Analysis| {
            let review = Review::new(&game, analysis, Scale::Lichess);
            let labels: Vec<_> = review.moves.iter().map(|it| it.label).collect();
            (review.scores, labels, review.sides)
        };
        assert_eq!(judged(schedule.analysis()), judged(&game.analysis()));
    }
}

#[test]
fn only_the_gaps_in_a_files_scores_are_filled() {
    let game = game("1. a3 {[%eval 0.2]} h6 2. Nf3 {[%eval 0.2]}");
    let mut schedule = Schedule::new(&game, Effort::Quick, game.analysis());
    assert_eq!(positions_of(&game, &schedule.take().unwrap().queries), [2]);
    assert!(schedule.take().is_none());
}

#[test]
fn the_end_of_a_game_is_not_searched() {
    for (text, last_score) in [
        ("1. f3 e5 2. g4 Qh4#", None),
        ("[FEN \"7k/8/5K2/6Q1/8/8/8/8 w - - 0 1\"] 1. Qg6", Some(0)),
        ("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8", Some(0)),
    ] {
        let game = game(text);
        let mut schedule = fresh(&game, Effort::Standard);
        finish(&mut schedule, noisy);
        let last = schedule.analysis().at(game.end());
        assert_eq!(last.map(|it| it.best.eval), last_score.map(Eval::Cp));
    }
}

#[test]
fn reference_searches_each_position_alone_to_depth_18() {
    let game = game("1. Nf3 Nf6");
    let mut schedule = fresh(&game, Effort::Reference);
    let sweep = schedule.take().unwrap();
    schedule.answer(sweep.ticket, noisy(&sweep));
    let batches: Vec<_> = std::iter::from_fn(|| schedule.take()).collect();
    assert_eq!(batches.len(), 3);
    for batch in batches {
        let [position, go] = batch.queries[0].commands();
        assert!(!position.contains("moves") && go == "go depth 18");
    }
}

#[test]
fn only_a_top_move_draws_the_scores_at_its_ends_together() {
    let game = game("1. e4 e5 2. Nf3 {[%eval 0.9]}");
    let positions = game.positions();
    let mut findings = Findings::new(&game, game.analysis());
    findings.sources[0] = ScoreSource::Engine(0);
    for (position, (cp, top)) in [(60, "e2e4"), (20, "c7c5"), (50, "g1f3")]
        .into_iter()
        .enumerate()
    {
        let (eval, moves) = (Eval::Cp(cp), vec![uci(&positions[position], top)]);
        let mover = game.mover(nth_position(position).next_ply());
        findings.record(
            nth_position(position),
            mover,
            Purpose::Best(400_000),
            Pv { eval, moves },
        );
    }
    // A second time changes nothing: each round starts from what the searches gave.
    for _ in 0..2 {
        findings.reconcile(&game);
        let eval = |position| {
            findings
                .analysis
                .at(nth_position(position))
                .unwrap()
                .best
                .eval
        };
        assert_eq!([0, 1, 2, 3].map(eval), [52, 41, 50, 90].map(Eval::Cp));
    }
}

#[test]
fn a_deeper_search_moves_its_shallower_neighbours_once() {
    let game = game("1. e4 e5 2. Nf3");
    let mut findings = Findings::new(&game, Analysis::default());
    findings.sources[0] = ScoreSource::Engine(0);
    let mut round = |positions: &[usize], cp, nodes| {
        for &position in positions {
            let (eval, moves) = (Eval::Cp(cp), Vec::new());
            let (mover, line) = (
                game.mover(nth_position(position).next_ply()),
                Pv { eval, moves },
            );
            findings.record(nth_position(position), mover, Purpose::Best(nodes), line);
        }
        findings.reconcile(&game);
        [0, 1, 2, 3].map(|position| {
            findings
                .analysis
                .at(nth_position(position))
                .unwrap()
                .best
                .eval
        })
    };
    round(&[0, 1, 2, 3], 100, 200_000);
    let corrected = [106, 132, 116, 100].map(Eval::Cp);
    assert_eq!(round(&[1], 140, 800_000), corrected);
    assert_eq!(round(&[], 0, 0), corrected);
}

#[test]
fn a_mate_spreads_to_the_positions_that_it_proves() {
    let game = game("[FEN \"8/7k/8/8/8/8/R7/KR6 w - - 0 1\"] 1. Rg1 Kh6 2. Ra3 Kh5");
    let positions = game.positions();
    let mut findings = Findings::new(&game, Analysis::default());
    let found = [
        (Eval::Cp(900), "a2a3"),
        (Eval::mate(1).unwrap(), "h7h8"),
        (Eval::Cp(900), "a2h2"),
        (Eval::Cp(900), "h6h7"),
    ];
    for (position, (eval, top)) in found.into_iter().enumerate() {
        let moves = vec![uci(&positions[position], top)];
        let mover = Color::from_white(position % 2 == 0);
        findings.record(
            nth_position(position),
            mover,
            Purpose::Best(400_000),
            Pv { eval, moves },
        );
    }
    findings.reconcile(&game);
    let eval = |position| {
        findings
            .analysis
            .at(nth_position(position))
            .unwrap()
            .best
            .eval
    };
    assert_eq!(Some(eval(0)), Eval::mate(2));
    assert_eq!(findings.moves(nth_position(0))[0], game.plies()[0].played);
    assert_eq!(Some(eval(2)), Eval::mate(1));
    assert_eq!(eval(3), Eval::Cp(900), "White left the mating line");
}
