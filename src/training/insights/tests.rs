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
    assert_eq!(
        (four.costs.len(), nine.costs.len(), nine.trend.0.len()),
        (0, 1, 0)
    );
}

#[test]
fn one_habit_is_named_once_with_the_games_that_it_cost() {
    let mut games = games(10);
    let kinds = [
        ReasonKind::HangsPiece,
        ReasonKind::LosesExchange,
        ReasonKind::HangsPiece,
    ];
    for (game, kind) in games.iter_mut().zip(kinds) {
        game.sides[1].mistakes[0].reason = Some(kind);
    }
    games[0].sides[1].mistakes[0].is_decisive = false;
    games[9].sides[1].mistakes[0].reason = Some(ReasonKind::AllowsFork);
    let costs = insights(&games).costs;
    assert_eq!(
        Vec::from_iter(
            costs
                .iter()
                .map(|cost| format!("{} {}", cost.focus.key(), cost.games))
        ),
        ["king-safety 6", "loose-pieces 2", "time-trouble 9"]
    );
    assert!(
        costs[1]
            .evidence
            .starts_with("It happened 3 times, in 3 games. Work on ")
    );
    assert_eq!(
        costs[2].evidence,
        "25% of your moves go wrong there, against 0% elsewhere (40 moves in 10 games)."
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
        Focus::Rushed,
        Focus::Habit(super::habit::Habit::Endings),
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

#[test]
fn the_clock_names_rushed_mistakes_and_losses_on_time() {
    let game = |termination: &str, [eval, clock]: [&str; 2]| {
        Summary::of(&crate::training::library::tests::entry(&format!(
            "[Black \"Tobin\"][TimeControl \"300\"][Termination \"{termination}\"] \
             1. e4 {{[%eval 0.2] [%clk 0:05:00]}} e5 {{[%eval 0.2] [%clk 0:05:00]}} \
             2. Nf3 {{[%eval 0.2] [%clk 0:04:50]}} Qh4 {{[%eval {eval}] [%clk {clock}]}} 1-0"
        )))
    };
    let habits = insights(&[
        game("Normal", ["9", "0:04:58"]),
        game("Time forfeit", ["9", "0:04:00"]),
        game("Mara won on time", ["0.2", "0:04:59"]),
        game("timelord won by resignation", ["0.2", "0:04:59"]),
    ])
    .clock_habits;
    assert_eq!(
        [habits.rushing().unwrap(), habits.losses().unwrap()],
        [
            "You played 1 of your 2 mistakes within 3 seconds, with over 2 minutes left. That cost you 1 game.",
            "You lost 2 games on time, and stood no worse in 1 of them."
        ]
    );
}

#[test]
fn a_trend_and_a_gap_to_the_peers_are_named_only_beyond_chance() {
    let words = |accuracy: fn(u32) -> u32| {
        let mut games = games(10);
        for (game, nth) in games.iter_mut().zip(0..) {
            (game.sides[1].accuracy, game.sides[1].rating) =
                (Some(accuracy(nth)), Some("1300".to_owned()));
        }
        let own = Filter::default().own_games(games.iter(), &tobin(), Day::at(0));
        (super::trend::in_words(&own), insights(&games))
    };
    assert_eq!(
        words(|nth| 60 + nth).0,
        "Improving: 67% accuracy in the last 5 games, and 62% in the 5 before."
    );
    let (steady, found) = words(|nth| 50 + 30 * (nth % 2));
    assert!(steady.starts_with("Steady"), "{steady}");
    let compared = |blunder_rate| {
        let mut peers = found.peers.unwrap();
        (peers.all.blunder_rate, peers.phases[0].blunder_rate) = (blunder_rate, blunder_rate);
        super::peers::compare(&found.all, &found.phases, &peers).join(" ")
    };
    assert_eq!(
        compared(1.0),
        "You blunder more often than players of your rating: 2.5 times in 100 moves, against their 1.0. You are furthest behind them in the opening."
    );
    assert!(compared(3.5).contains("about as often") && compared(6.0).contains("less often"));
}
