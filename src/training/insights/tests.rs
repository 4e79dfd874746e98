use super::{
    Insights,
    chart::{Measure, TrendChart},
    focus::Focus,
};
use crate::{
    base::chart::Chart,
    review::{reason::kind::ReasonKind, scoring::phases::Phase},
    training::{
        day::Day,
        library::{
            filter::Filter,
            summary::{GameResult, Summary},
            tests::{scholar, tobin},
        },
    },
};

/// Tobin makes 40 moves a game, 4 of them in time trouble, and allows mate with one of those.
fn games(count: usize) -> Vec<Summary> {
    let game = |nth: usize| {
        let mut game = Summary::of(&scholar(
            "Mara",
            "Tobin",
            &format!("2024.03.{:02}", nth + 1),
        ));
        let own = &mut game.sides[1];
        (own.phase_moves, own.clock_moves) = ([40, 0, 0], [36, 0, 0, 4]);
        (own.accuracy, own.mistakes[0].points) = (Some(60 + nth as u32), 50.0);
        game
    };
    (0..count).map(game).collect()
}

fn insights(games: &[Summary]) -> Insights {
    Insights::of(&Filter::default().own_games(games.iter().rev(), &tobin(), Day::at(0)))
}

#[test]
fn figures_are_over_the_users_own_moves() {
    let mut games = games(10);
    games.push(Summary::of(&scholar("Mara", "A stranger", "?")));
    for (nth, game) in games.iter_mut().take(5).enumerate() {
        game.sides[1].was_winning = true;
        game.sides[1].result = Some(if nth < 3 {
            GameResult::Won
        } else {
            GameResult::Drawn
        });
    }
    let found = insights(&games);
    assert_eq!((found.all.games, found.all.moves), (10, 400));
    assert_eq!(
        (found.all.accuracy(), found.all.blunder_rate()),
        (Some(64.5), Some(2.5))
    );
    assert_eq!(
        (found.all.score(), found.conversion()),
        (Some(40.0), Some(60.0))
    );
    assert_eq!(
        found.clock.map(|band| band.blunder_rate()),
        [Some(0.0), None, None, Some(25.0)]
    );
    assert_eq!(found.phases.map(|phase| phase.games), [10, 0, 0]);
    assert_eq!((found.openings.len(), found.openings[0].1), (1, found.all));
    assert_eq!(
        TrendChart(found.trend, Measure::Accuracy, None).description(),
        "Accuracy over time: 62.0 in the 5 games up to 5 Mar 2024; 67.0 in the 5 games up to 10 Mar 2024."
    );
}

#[test]
fn too_few_games_give_no_figure_and_no_conclusion() {
    let four = insights(&games(4));
    assert_eq!(
        [
            four.all.accuracy(),
            four.all.blunder_rate(),
            four.all.score(),
            four.conversion()
        ],
        [None; 4]
    );
    let nine = insights(&games(9));
    assert_eq!((nine.costs.len(), nine.trend.0.len()), (0, 0));
}

#[test]
fn a_motif_costs_its_points_and_a_situation_its_excess() {
    let mut games = games(10);
    for game in &mut games[..2] {
        let mut rare = game.sides[1].mistakes[0].clone();
        (rare.reason, rare.clock, rare.points) = (Some(ReasonKind::AllowsFork), None, 90.0);
        game.sides[1].mistakes.push(rare);
    }
    let costs = insights(&games).costs;
    let ranked: Vec<_> = costs
        .iter()
        .map(|cost| (cost.focus.key(), cost.points))
        .collect();
    assert_eq!(
        ranked,
        [
            ("allows-mate".to_owned(), 50.0),
            ("time-trouble".to_owned(), 48.0)
        ]
    );
    assert_eq!(
        costs[1].evidence,
        "25% of your moves go wrong there, against 1% elsewhere (40 moves in 10 games)."
    );
}

#[test]
fn a_difference_that_may_be_chance_is_not_named() {
    let mut games = games(10);
    for (nth, game) in games.iter_mut().enumerate() {
        let own = &mut game.sides[1];
        own.phase_moves = [20, 0, 20];
        (own.mistakes[0].reason, own.mistakes[0].clock) = (None, None);
        own.mistakes[0].phase = if nth < 7 {
            Phase::Endgame
        } else {
            Phase::Opening
        };
    }
    assert_eq!(insights(&games).costs, []);
}

#[test]
fn a_focus_survives_the_address() {
    let opening = Focus::Opening("King's Pawn Game".to_owned());
    for focus in [
        Focus::Motif(ReasonKind::HangsPiece),
        Focus::Phase(Phase::Opening),
        Focus::TimeTrouble,
        opening,
    ] {
        assert_eq!(Focus::from_key(&focus.key()), Some(focus));
    }
}

#[test]
fn peers_are_those_of_each_games_own_rating() {
    let peers = |ratings: [Option<&str>; 2]| {
        let mut games = games(2);
        for (game, rating) in games.iter_mut().zip(ratings) {
            game.sides[1].rating = rating.map(str::to_owned);
        }
        insights(&games).peers
    };
    assert_eq!(peers([None, Some("?")]), None);
    let [low, mixed] = [None, Some("2100")].map(|it| peers([Some("1100"), it]).unwrap());
    assert_eq!((low.rating, mixed.rating), (1100.0, 1600.0));
    assert!(low.all.accuracy < mixed.all.accuracy && low.all.blunder_rate > mixed.all.blunder_rate);
}
